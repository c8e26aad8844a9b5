// The parts of a call that stay in JavaScript while the solver runs: its callbacks and its path.
import { isObject } from './checks.js';
import { FRAME_SIZE, FRAMES, InFrame } from './generated/layout.js';
import { keepAt, placeOf, type Route } from './path.js';
import { type Solver, solver } from './solver.js';
import { readVec, type Vec3, writeVec } from './vectors.js';

interface Pending {
  target: ((time: number) => unknown) | undefined;
  blocked: ((a: Vec3, b: Vec3) => unknown) | undefined;
  route: Route | undefined;
  /** What a callback threw. The solver then gets answers that end its search. */
  failure: { error: unknown } | undefined;
}

const calls: Pending[] = Array.from({ length: FRAMES }, () => ({
  target: undefined,
  blocked: undefined,
  route: undefined,
  failure: undefined,
}));

/** For the frame that starts at `at`. */
export function pending(at: number): Pending {
  return calls[at / FRAME_SIZE];
}

/** Inputs are never kept. */
export function forget(frame: number): void {
  const call = calls[frame];
  call.target = call.blocked = call.route = call.failure = undefined;
}

/** Runs a solver function that may call back, and throws what a callback threw. */
export function runPending(run: Solver['aim'], frame: number, slot: number, flags: number): number {
  const { memory, bindings } = solver();
  const call = calls[frame];
  call.failure = undefined;
  if (call.route) memory[frame * FRAME_SIZE + InFrame.path] = placeOf(call.route);
  bindings.askTarget = askTarget;
  bindings.askBlocked = askBlocked;
  const result = run(frame, slot, flags);
  const { failure } = calls[frame];
  if (failure) throw failure.error;
  return result;
}

function askTarget(frame: number, time: number): void {
  const { memory } = solver();
  const call = calls[frame];
  const { target } = call;
  const at = frame * FRAME_SIZE + InFrame.sample;
  memory[at] = Number.NaN;
  if (call.failure || !Number.isFinite(time)) return;
  try {
    writeVec(memory, at, target?.(time), 'target(t)');
  } catch (error) {
    call.failure = { error };
  }
}

function askBlocked(frame: number): boolean {
  const { memory } = solver();
  const call = calls[frame];
  const { blocked, route } = call;
  const at = frame * FRAME_SIZE;
  if (call.failure) return true;
  try {
    return isBlocking(
      blocked?.(readVec(memory, at + InFrame.pieceStart), readVec(memory, at + InFrame.pieceEnd)),
    );
  } catch (error) {
    call.failure = { error };
    return true;
  } finally {
    if (route) keepAt(route, memory[at + InFrame.path]);
  }
}

/** A promise or a generator is truthy too, but its answer is yet to come. */
function isBlocking(answer: unknown): boolean {
  if (!isObject(answer)) return Boolean(answer);
  const tag = (answer as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag];
  const isGenerator = tag === 'Generator' || tag === 'AsyncGenerator';
  if (!isGenerator && typeof answer.then !== 'function') return true;
  const kind = isGenerator ? 'a generator' : 'a promise';
  throw new TypeError(`options.blocked must return its answer at once, got ${kind}`);
}

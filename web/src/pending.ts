// The parts of a call that stay in JavaScript while the solver runs: its callbacks and its path.
import { isObject, wrongType } from './checks.js';
import { enterFrame, calls as frames } from './frames.js';
import { Flag, FRAME_SIZE, FRAMES, InFrame } from './generated/layout.js';
import { keepAt, placeOf, type Route } from './path.js';
import type { Body, Physics } from './physics.js';
import { solver } from './solver.js';
import { readVec, type Vec3, writeVec } from './vectors.js';

interface Pending {
  target: ((time: number) => unknown) | undefined;
  blocked: ((a: Vec3, b: Vec3) => unknown) | undefined;
  step: Physics['ownStep'];
  /** Of the flight in progress. */
  body: Body | undefined;
  /** Whether any step has left a finite position. */
  hasMoved: boolean;
  route: Route | undefined;
  /** What a callback threw. The solver then gets answers that end its search. */
  failure: { error: unknown } | undefined;
}

const calls: Pending[] = Array.from({ length: FRAMES }, () => ({
  target: undefined,
  blocked: undefined,
  step: undefined,
  body: undefined,
  hasMoved: false,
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
  call.target = call.blocked = call.step = call.body = call.route = call.failure = undefined;
}

/** Leaves the game's own step waiting, if the physics has one. Returns the flag for it. */
export function withStep(frame: number, { ownStep }: Physics): number {
  calls[frame].step = ownStep;
  calls[frame].hasMoved = false;
  return ownStep ? Flag.hasStep : 0;
}

/** Runs a solver function that can call back only a step. It gets its frame, or else the depth. */
export function runWithStep<T>(physics: Physics, run: (frame: number) => T, route?: Route): T {
  if (!physics.ownStep) return run(frames.depth);
  const frame = enterFrame();
  try {
    withStep(frame, physics);
    calls[frame].route = route;
    return runPending(run, frame, 0, 0);
  } finally {
    frames.depth = frame;
    forget(frame);
  }
}

/** Runs a solver function that may call back, and throws what a callback threw. */
export function runPending<T>(
  run: (frame: number, slot: number, flags: number) => T,
  frame: number,
  slot: number,
  flags: number,
): T {
  const { memory, bindings } = solver();
  const call = calls[frame];
  call.failure = undefined;
  if (call.route) memory[frame * FRAME_SIZE + InFrame.path] = placeOf(call.route);
  bindings.askTarget = askTarget;
  bindings.askBlocked = askBlocked;
  bindings.askStep = askStep;
  const result = run(frame, slot, flags);
  const { failure, body, hasMoved } = calls[frame];
  if (failure) throw failure.error;
  if (body && !hasMoved)
    throw new RangeError('step must leave body.position finite, and never did');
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

/** A position that is not finite loses this flight alone: the next may miss the planet's centre. */
function askStep(frame: number): boolean {
  const { memory } = solver();
  const call = calls[frame];
  const { step, route } = call;
  const at = frame * FRAME_SIZE;
  const time = memory[at + InFrame.bodyTime];
  try {
    if (call.failure) return false;
    if (time === 0 || !call.body) {
      const position = readVec(memory, at + InFrame.bodyPosition);
      call.body = { position, velocity: readVec(memory, at + InFrame.bodyVelocity), time };
    }
    const { body } = call;
    body.time = time;
    const answer = step?.(body);
    if (isObject(answer)) checkAtOnce(answer, 'step');
    const { position } = body;
    if (!isObject(position)) throw wrongType('body.position', 'an object', position);
    const { x, y, z = 0 } = position as Partial<Vec3>;
    if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number')
      throw wrongType('body.position', 'left by step with numbers x, y and z', position);
    memory[at + InFrame.bodyPosition] = x;
    memory[at + InFrame.bodyPosition + 1] = y;
    memory[at + InFrame.bodyPosition + 2] = z;
    call.hasMoved ||= Number.isFinite(x + y + z);
    return answer !== false;
  } catch (error) {
    call.failure = { error };
    return false;
  } finally {
    if (route) keepAt(route, memory[at + InFrame.path]);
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

function isBlocking(answer: unknown): boolean {
  if (isObject(answer)) checkAtOnce(answer, 'options.blocked');
  return Boolean(answer);
}

/** A promise or a generator is truthy too, but its answer is yet to come. */
function checkAtOnce(answer: Record<string | symbol, unknown>, field: string): void {
  const tag = answer[Symbol.toStringTag];
  const isGenerator = tag === 'Generator' || tag === 'AsyncGenerator';
  if (!isGenerator && typeof answer.then !== 'function') return;
  const kind = isGenerator ? 'a generator' : 'a promise';
  throw new TypeError(`${field} must return its answer at once, got ${kind}`);
}

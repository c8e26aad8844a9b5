// Runs the game's function target, its ray test and its `accept` for the solver, and checks what they answer.
import { isObject } from './checks.js';
import { FRAME_SIZE, InFrame } from './generated/layout.js';
import { keepAt } from './path.js';
import { readShot } from './shot.js';
import { solver } from './solver.js';
import { ensureSurfaces } from './surface-room.js';
import { readVec, writeVec } from './vectors.js';
import { type Waiting, waiting } from './waiting.js';

/** Puts back what a call from the callback may have displaced. */
export function restore({ route, physics }: Waiting, at: number): void {
  if (route) keepAt(route, solver().memory[at + InFrame.path]);
  if (physics) ensureSurfaces(physics.collisions);
}

export function askTarget(frame: number, time: number): void {
  const { memory } = solver();
  const call = waiting[frame];
  const { target } = call;
  const at = frame * FRAME_SIZE;
  memory[at + InFrame.sample] = Number.NaN;
  if (call.failure || !Number.isFinite(time)) return;
  try {
    writeVec(memory, at + InFrame.sample, target?.(time), 'target(t)');
  } catch (error) {
    call.failure = { error };
  } finally {
    restore(call, at);
  }
}

export function askBlocked(frame: number): boolean {
  return askGame(frame, 'options.blocked', ({ blocked }, memory, at) =>
    blocked?.(
      readVec(memory, at + InFrame.pieceStart),
      readVec(memory, at + InFrame.pieceEnd),
      memory[at + InFrame.pieceStartTime],
      memory[at + InFrame.pieceEndTime],
    ),
  );
}

export function askAccept(frame: number): boolean {
  return askGame(frame, 'options.accept', ({ accept }, memory, at) =>
    accept?.(readShot(memory, at + InFrame.shots, 0)),
  );
}

/** After a failure, the answer is yes. */
function askGame(
  frame: number,
  field: string,
  ask: (call: Waiting, memory: Float64Array, at: number) => unknown,
): boolean {
  const call = waiting[frame];
  const at = frame * FRAME_SIZE;
  if (call.failure) return true;
  try {
    const answer = ask(call, solver().memory, at);
    if (isObject(answer)) checkAtOnce(answer, field);
    return Boolean(answer);
  } catch (error) {
    call.failure = { error };
    return true;
  } finally {
    restore(call, at);
  }
}

/** A promise or a generator is truthy too, but its answer is yet to come. */
export function checkAtOnce(answer: Record<string | symbol, unknown>, field: string): void {
  const tag = answer[Symbol.toStringTag];
  const isGenerator = tag === 'Generator' || tag === 'AsyncGenerator';
  if (!isGenerator && typeof answer.then !== 'function') return;
  const kind = isGenerator ? 'a generator' : 'a promise';
  throw new TypeError(`${field} must return its answer at once, got ${kind}`);
}

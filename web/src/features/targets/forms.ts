// Targets that turn, follow a path, or are a function or a Flight.
import { restore } from '../../callbacks.js';
import { checkNumber, type Fields, wrongType } from '../../checks.js';
import { Flag, FRAME_SIZE, InFrame } from '../../generated/layout.js';
import type { Solver } from '../../instance.js';
import { solver } from '../../solver.js';
import { type FunctionTarget, IS_FLIGHT } from '../../target.js';
import { isZero, type Vec, writeVec } from '../../vectors.js';
import { waiting, waitingAt } from '../../waiting.js';
import { checkRoute } from './path.js';

/** A motion that ends. */
export interface Course {
  readonly time: number;
  positionAt(time: number): Vec;
}

export function writeFlight(memory: Float64Array, at: number, flight: Fields): number {
  if (IS_FLIGHT in flight) return writeCourse(memory, at, flight as unknown as Course);
  throw new TypeError('target is a copy of a Flight: send its launch, and call fly() again');
}

export function writeCourse(memory: Float64Array, at: number, course: Course): number {
  const positionAt = (time: number): Vec =>
    course.positionAt(Math.min(Math.max(0, time), course.time));
  return writeFunction(memory, at, positionAt, course.time);
}

export function writeFunction(
  memory: Float64Array,
  at: number,
  target: unknown,
  until: number,
): number {
  waitingAt(at).target = target as FunctionTarget;
  memory[at + InFrame.until] = until;
  return Flag.isFunction;
}

export function writeRunner(
  memory: Float64Array,
  at: number,
  path: unknown,
  target: Fields,
): number {
  const route = checkRoute(path, 'target.path');
  memory[at + InFrame.distance] = checkNumber(target.distance, 'target.distance');
  memory[at + InFrame.speed] = checkNumber(target.speed, 'target.speed');
  waitingAt(at).route = route;
  return Flag.onPath;
}

export function writeTurn(memory: Float64Array, at: number, turn: unknown, flags: number): number {
  if (!(flags & Flag.hasVelocity))
    throw wrongType('target.velocity', 'given with target.turn', undefined);
  if (flags & Flag.hasAcceleration && !isZero(memory, at + InFrame.targetAcceleration)) {
    throw new TypeError('target.turn and target.acceleration exclude each other: use a function');
  }
  if (typeof turn === 'number') {
    memory[at + InFrame.targetAcceleration] = memory[at + InFrame.targetAcceleration + 1] = 0;
    memory[at + InFrame.targetAcceleration + 2] = checkNumber(turn, 'target.turn');
  } else {
    writeVec(memory, at + InFrame.targetAcceleration, turn, 'target.turn');
  }
  return flags | Flag.hasTurn;
}

export function bindTarget(bindings: Solver['bindings']): void {
  bindings.askTarget = askTarget;
}

function askTarget(frame: number, time: number): void {
  const call = waiting[frame];
  const { target } = call;
  const at = frame * FRAME_SIZE;
  solver().memory[at + InFrame.sample] = Number.NaN;
  if (call.failure || !Number.isFinite(time)) return;
  try {
    const position = target?.(time);
    writeVec(solver().memory, at + InFrame.sample, position, 'target(t)');
  } catch (error) {
    call.failure = { error };
  } finally {
    restore(call, at);
  }
}

import { checkNumber, type Fields, isObject, wrongType } from './checks.js';
import { Flag, InFrame } from './generated/layout.js';
import { checkRoute, type Path, routeOf } from './path.js';
import { pending } from './pending.js';
import { isZero, type Vec, writeVec } from './vectors.js';

/** Stands, runs straight or accelerates. An engine's body or entity often fits as it is. */
export interface MovingTarget {
  readonly position: Vec;
  readonly velocity?: Vec;
  readonly acceleration?: Vec;
}

/** Circles or turns: its velocity rotates. */
export interface TurningTarget {
  readonly position: Vec;
  readonly velocity: Vec;
  /** The angular velocity, or a number for a turn about +z. */
  readonly turn: Vec | number;
}

/** Follows a path, and stops at the end of an open one. */
export interface PathTarget {
  readonly path: Path;
  /** From the start of the path, now. */
  readonly distance: number;
  /** Negative to go backward. */
  readonly speed: number;
}

/** The position at a time that counts from now. It is sampled, so a brief pass can be missed. */
export type FunctionTarget = (time: number) => Vec;

/** A vector by itself is a target that stands still. */
export type Target = Vec | MovingTarget | TurningTarget | PathTarget | FunctionTarget;

/** Stores the target in the frame that starts at `at`, and returns its flags. */
export function writeTarget(memory: Float64Array, at: number, target: unknown): number {
  if (!isObject(target)) return writeFunction(at, target);
  const { position, path } = target;
  if (path !== undefined && (routeOf(path) || (position === undefined && target.x === undefined))) {
    return writeRunner(memory, at, path, target);
  }
  if (position === undefined) {
    writeVec(memory, at + InFrame.targetPosition, target, 'target');
    return 0;
  }
  writeVec(memory, at + InFrame.targetPosition, position, 'target.position');
  const { velocity, acceleration, turn } = target;
  let flags = 0;
  if (velocity !== undefined) {
    writeVec(memory, at + InFrame.targetVelocity, velocity, 'target.velocity');
    flags = Flag.hasVelocity;
  }
  if (acceleration !== undefined) {
    writeVec(memory, at + InFrame.targetAcceleration, acceleration, 'target.acceleration');
    flags |= Flag.hasAcceleration;
  }
  return turn === undefined ? flags : writeTurn(memory, at, turn, flags);
}

function writeFunction(at: number, target: unknown): number {
  if (typeof target !== 'function') {
    throw wrongType(
      'target',
      'a vector, { position }, { path, distance, speed } or a function',
      target,
    );
  }
  pending(at).target = target as FunctionTarget;
  return Flag.isFunction;
}

function writeRunner(memory: Float64Array, at: number, path: unknown, target: Fields): number {
  const route = checkRoute(path, 'target.path');
  memory[at + InFrame.distance] = checkNumber(target.distance, 'target.distance');
  memory[at + InFrame.speed] = checkNumber(target.speed, 'target.speed');
  pending(at).route = route;
  return Flag.onPath;
}

function writeTurn(memory: Float64Array, at: number, turn: unknown, flags: number): number {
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

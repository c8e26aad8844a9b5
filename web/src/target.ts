import { checkNumber, type Fields, isObject, wrongType } from './checks.js';

import { Flag, InFrame, VERSION } from './generated/layout.js';
import { checkRoute, type Path, routeOf } from './path.js';

import { badPart, isPart, isZero, looksLikeVec, type Vec, writeVec } from './vectors.js';
import { waitingAt } from './waiting.js';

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

/** The velocity is the first that is there of `velocity`, `vel`, `vx, vy, vz` and `body.velocity`. */
export interface EntityMotion {
  readonly velocity?: Vec | null | 0;
  readonly vel?: Vec | null | 0;
  readonly vx?: number | null;
  readonly vy?: number | null;
  readonly vz?: number | null;
  /** Only its `velocity` is read. */
  readonly body?: object | null;
  readonly acceleration?: Vec | number | null;
  /** As in a {@link TurningTarget}. */
  readonly turn?: Vec | number | null;
}

/** A game's sprite or entity as it is, at `position`, `pos` or its own `x, y, z`. */
export type EntityTarget =
  | (Omit<EntityMotion, keyof MovingTarget> & MovingTarget)
  | (EntityMotion & { readonly pos: Vec })
  | (EntityMotion & { readonly x: number; readonly y: number; readonly z?: number });

/** Follows a path, and stops at the end of an open one, or leaves by its `exit`. */
export interface PathTarget {
  readonly path: Path;
  /** From the start of the path, now. */
  readonly distance: number;
  /** Negative to go backward. */
  readonly speed: number;
}

/** The position at a time that counts from now. It is sampled, so a brief pass can be missed. */
export type FunctionTarget = (time: number) => Vec;

/** A vector by itself is a target that stands still. A Flight is one too, until it ends. */
export type Target =
  Vec | MovingTarget | TurningTarget | EntityTarget | PathTarget | FunctionTarget;

interface Flight {
  readonly time: number;
  positionAt(time: number): Vec;
}

/** Marks a Flight. It is registered, so that the ESM and CommonJS builds accept each other's. */
export const IS_FLIGHT = Symbol.for(`leadshot.flight ${VERSION}`);

const VELOCITY_PARTS = ['.vx', '.vy', '.vz'];

/** Stores the target in the frame that starts at `at`, and returns its flags. */
export function writeTarget(memory: Float64Array, at: number, target: unknown): number {
  if (!isObject(target)) return writeFunction(memory, at, target, Infinity);
  if (IS_FLIGHT in target) return writeFlight(memory, at, target as unknown as Flight);
  const { position, path } = target;
  if (path !== undefined && (routeOf(path) || (position === undefined && !hasPlace(target)))) {
    return writeRunner(memory, at, path, target);
  }
  if (position === undefined) return writeSprite(memory, at, target);
  writeVec(memory, at + InFrame.targetPosition, position, 'target.position');
  const { velocity, acceleration, turn } = target;
  let flags: number = Flag.hasVelocity;
  if (velocity === undefined) flags = writeOtherVelocity(memory, at, target);
  else writeVec(memory, at + InFrame.targetVelocity, velocity, 'target.velocity');
  if (acceleration !== undefined) flags |= writeAcceleration(memory, at, acceleration);
  return turn === undefined ? flags : writeTurn(memory, at, turn, flags);
}

/** With these, a `path` that is no Path is the entity's own business. */
function hasPlace(target: Fields): boolean {
  return target.x !== undefined || isObject(target.pos);
}

/** Games put null or 0 in a field that is not in use. */
function isThere(value: unknown): boolean {
  return value !== undefined && value !== null && value !== 0;
}

/** A vector, or an object with no `position`. Some of its fields may mean something else. */
function writeSprite(memory: Float64Array, at: number, target: Fields): number {
  const { pos, velocity, acceleration } = target;
  if (isThere(pos) && (looksLikeVec(pos) || target.x === undefined)) {
    writeVec(memory, at + InFrame.targetPosition, pos, 'target.pos');
  } else {
    writeVec(memory, at + InFrame.targetPosition, target, 'target');
  }
  let flags = isThere(velocity)
    ? writeVelocity(memory, at, velocity, 'target.velocity')
    : writeOtherVelocity(memory, at, target);
  // A number would be how hard it can speed up.
  if (isObject(acceleration)) flags |= writeAcceleration(memory, at, acceleration);
  if (!(flags & Flag.hasVelocity)) return flags;
  const { turn } = target;
  return isThere(turn) && typeof turn !== 'function' ? writeTurn(memory, at, turn, flags) : flags;
}

/** From `vel`, `vx, vy, vz` or `body.velocity`. Returns 0 if none is there. */
function writeOtherVelocity(memory: Float64Array, at: number, target: Fields): number {
  const { vel } = target;
  if (isThere(vel)) return writeVelocity(memory, at, vel, 'target.vel');
  const { vx, vy, vz } = target;
  if (vx != null || vy != null || vz != null) {
    const x = vx ?? 0;
    const y = vy ?? 0;
    const z = vz ?? 0;
    if (!(isPart(x) && isPart(y) && isPart(z))) throw badPart('target', VELOCITY_PARTS, [x, y, z]);
    memory[at + InFrame.targetVelocity] = x;
    memory[at + InFrame.targetVelocity + 1] = y;
    memory[at + InFrame.targetVelocity + 2] = z;
    return Flag.hasVelocity;
  }
  const { body } = target;
  const velocity = isObject(body) ? body.velocity : undefined;
  return isThere(velocity) ? writeVelocity(memory, at, velocity, 'target.body.velocity') : 0;
}

function writeVelocity(memory: Float64Array, at: number, value: unknown, field: string): number {
  writeVec(memory, at + InFrame.targetVelocity, value, field);
  return Flag.hasVelocity;
}

function writeAcceleration(memory: Float64Array, at: number, value: unknown): number {
  writeVec(memory, at + InFrame.targetAcceleration, value, 'target.acceleration');
  return Flag.hasAcceleration;
}

function writeFlight(memory: Float64Array, at: number, flight: Flight): number {
  const positionAt = (time: number): Vec =>
    flight.positionAt(Math.min(Math.max(0, time), flight.time));
  return writeFunction(memory, at, positionAt, flight.time);
}

function writeFunction(memory: Float64Array, at: number, target: unknown, until: number): number {
  if (typeof target !== 'function') {
    throw wrongType(
      'target',
      'a vector, { position }, { path, distance, speed } or a function',
      target,
    );
  }
  waitingAt(at).target = target as FunctionTarget;
  memory[at + InFrame.until] = until;
  return Flag.isFunction;
}

function writeRunner(memory: Float64Array, at: number, path: unknown, target: Fields): number {
  const route = checkRoute(path, 'target.path');
  memory[at + InFrame.distance] = checkNumber(target.distance, 'target.distance');
  memory[at + InFrame.speed] = checkNumber(target.speed, 'target.speed');
  waitingAt(at).route = route;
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

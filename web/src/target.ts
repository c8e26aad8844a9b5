import { checkNumber, type Fields, isObject, wrongType } from './checks.js';
import { motionOf } from './engine-motion.js';
import { isThere, velocityFields, writeVelocity } from './entity-velocity.js';
import { Flag, InFrame, VERSION } from './generated/layout.js';
import { isMoving } from './motion.js';
import { checkRoute, type Path, routeOf } from './path.js';
import { type EngineObject, mayBeEngineObject, placeOf } from './scene-graph.js';
import {
  addScaled,
  isNone,
  isZero,
  looksLikeVec,
  readVec,
  type Vec,
  writeVec,
  ZERO,
} from './vectors.js';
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
  /** An engine's body, or anything with a `velocity`. */
  readonly body?: object | null;
  readonly acceleration?: Vec | number | null;
  /** As in a {@link TurningTarget}. */
  readonly turn?: Vec | number | null;
}

/** A game's sprite or entity as it is, at `position`, `pos` or its own `x, y, z`. */
export type EntityTarget =
  | (Omit<EntityMotion, keyof MovingTarget> & MovingTarget)
  | EngineObject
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

/** A motion that ends. */
interface Course {
  readonly time: number;
  positionAt(time: number): Vec;
}

/** Marks a Flight. It is registered, so that the ESM and CommonJS builds accept each other's. */
export const IS_FLIGHT = Symbol.for(`leadshot.flight ${VERSION}`);

/** A tracker's own, which says whether it has a sample. */
export const HAS_SAMPLE = Symbol.for('leadshot.hasSample');

/** In seconds. No later hit is sought on a body that is followed step by step. */
const COURSE_TIME = 120;

const FIELDS = /* @__PURE__ */ velocityFields('target');

/** Stores the target in the frame that starts at `at`, and returns its flags. */
export function writeTarget(memory: Float64Array, at: number, target: unknown): number {
  if (!isObject(target)) return writeFunction(memory, at, target, Infinity);
  const { position, path } = target;
  if (path !== undefined && (routeOf(path) || (position === undefined && !hasPlace(target)))) {
    return writeRunner(memory, at, path, target);
  }
  if (position === undefined) return writeSprite(memory, at, target);
  if (target.end !== undefined && isFlightLike(target)) return writeFlight(memory, at, target);
  if ((target as { [HAS_SAMPLE]?: boolean })[HAS_SAMPLE] === false) throw noSamples();
  writeVec(memory, at + InFrame.targetPosition, position, 'target.position');
  const { velocity, acceleration, turn } = target;
  let flags: number = Flag.hasVelocity;
  if (velocity !== undefined)
    writeVec(memory, at + InFrame.targetVelocity, velocity, 'target.velocity');
  else if (!writeVelocity(memory, at + InFrame.targetVelocity, target, FIELDS)) flags = 0;
  if (acceleration !== undefined) flags |= writeAcceleration(memory, at, acceleration);
  if (turn !== undefined) flags = writeTurn(memory, at, turn, flags);
  return mayBeEngineObject(target) ? writeEngineObject(memory, at, target, flags) : flags;
}

function noSamples(): RangeError {
  return new RangeError('target is a tracker with no samples: call add() first');
}

/** A Flight, or a copy of one, whose `position` and `velocity` are those at its end. */
export function isFlightLike(value: Fields): boolean {
  return typeof value.end === 'string' && Array.isArray(value.contacts);
}

/** With these, a `path` that is no Path is the entity's own business. */
function hasPlace(target: Fields): boolean {
  return target.x !== undefined || isObject(target.pos);
}

/** A vector, or an object with no `position`. Some of its fields may mean something else. */
function writeSprite(memory: Float64Array, at: number, target: Fields): number {
  const { pos, acceleration } = target;
  if (isThere(pos) && (looksLikeVec(pos) || target.x === undefined)) {
    // An Excalibur body stands for its actor.
    if ((target.owner as Fields)?.body === target && 'oldAcc' in target)
      return writeTarget(memory, at, target.owner);
    writeVec(memory, at + InFrame.targetPosition, pos, 'target.pos');
  } else {
    writeVec(memory, at + InFrame.targetPosition, target, 'target');
  }
  let flags = writeVelocity(memory, at + InFrame.targetVelocity, target, FIELDS)
    ? Flag.hasVelocity
    : 0;
  // A number would be how hard it can speed up.
  if (isObject(acceleration)) flags |= writeAcceleration(memory, at, acceleration);
  const turn = flags & Flag.hasVelocity ? target.turn : undefined;
  if (isThere(turn) && typeof turn !== 'function') flags = writeTurn(memory, at, turn, flags);
  return mayBeEngineObject(target) ? writeEngineObject(memory, at, target, flags) : flags;
}

/** Replaces what its plain fields gave, which `flags` describe, with what its engine says. */
function writeEngineObject(
  memory: Float64Array,
  at: number,
  target: Fields,
  flags: number,
): number {
  const local = readVec(memory, at + InFrame.targetPosition);
  writeVec(memory, at + InFrame.targetPosition, placeOf(target, local), 'target');
  const { velocity, acceleration = ZERO, course, isUncertain } = motionOf(target, FIELDS);
  if (flags & Flag.hasTurn) {
    // The game steers it, so only a parent could change its circle.
    const own = readVec(memory, at + InFrame.targetVelocity);
    if (isMoving(addScaled(velocity, own, -1)))
      throw new TypeError(
        'target.turn and a parent that moves or is rotated exclude each other: use a function',
      );
    return flags;
  }
  if (isUncertain) {
    throw new TypeError(
      'target may be falling or slowing: pass fly(preset.from(world, body), { origin, velocity }, { maxTime }), or { position, velocity } if it keeps its velocity',
    );
  }
  if (course) {
    const start = readVec(memory, at + InFrame.targetPosition);
    const positionAt = (time: number): Vec => addScaled(start, course(time));
    return writeCourse(memory, at, { positionAt, time: COURSE_TIME });
  }
  writeVec(memory, at + InFrame.targetVelocity, velocity, FIELDS.velocity);
  return (
    Flag.hasVelocity | (isNone(acceleration) ? 0 : writeAcceleration(memory, at, acceleration))
  );
}

function writeAcceleration(memory: Float64Array, at: number, value: unknown): number {
  writeVec(memory, at + InFrame.targetAcceleration, value, 'target.acceleration');
  return Flag.hasAcceleration;
}

function writeFlight(memory: Float64Array, at: number, flight: Fields): number {
  if (IS_FLIGHT in flight) return writeCourse(memory, at, flight as unknown as Course);
  throw new TypeError('target is a copy of a Flight: send its launch, and call fly() again');
}

function writeCourse(memory: Float64Array, at: number, course: Course): number {
  const positionAt = (time: number): Vec =>
    course.positionAt(Math.min(Math.max(0, time), course.time));
  return writeFunction(memory, at, positionAt, course.time);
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

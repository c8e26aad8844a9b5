import { need } from './add-ons.js';
import { type Fields, isObject, wrongType } from './checks.js';
import { type EngineObject, mayBeEngineObject } from './engine-object.js';
import { isThere, velocityFields, writeVelocity } from './entity-velocity.js';
import { Flag, InFrame, VERSION } from './generated/layout.js';
import { type Path, routeOf } from './route.js';
import { looksLikeVec, type Vec, writeVec } from './vectors.js';

/** Stands, runs straight or accelerates. An engine's body or entity often fits as it is. */
export interface MovingTarget {
  /** Where the target is now. */
  readonly position: Vec;
  /** The target's velocity now. Default: zero. */
  readonly velocity?: Vec;
  /** The target's steady acceleration, such as gravity for one in the air. Default: zero. */
  readonly acceleration?: Vec;
}

/** Circles or turns: its velocity rotates. */
export interface TurningTarget {
  /** Where the target is now. */
  readonly position: Vec;
  /** The target's velocity now. */
  readonly velocity: Vec;
  /** The angular velocity, or a number for a turn about +z. */
  readonly turn: Vec | number;
}

/** The velocity is the first that is there of `velocity`, `vel`, `vx, vy, vz` and `body.velocity`. */
export interface EntityMotion {
  /** The entity's velocity. It is read first. */
  readonly velocity?: Vec | null | 0;
  /** The velocity, if there is no `velocity`. */
  readonly vel?: Vec | null | 0;
  /** The velocity along x, if there is neither `velocity` nor `vel`. */
  readonly vx?: number | null;
  /** The velocity along y, beside `vx`. */
  readonly vy?: number | null;
  /** The velocity along z, beside `vx`. */
  readonly vz?: number | null;
  /** An engine's body, or anything with a `velocity`. */
  readonly body?: object | null;
  /** The entity's acceleration. A plain number is ignored, since it has no direction. */
  readonly acceleration?: Vec | number | null;
  /** The angular velocity at which the velocity rotates, or a number for a turn about +z. */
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
  /** The path, as `path()` makes it. */
  readonly path: Path;
  /** How far the target is from the start of the path, now. */
  readonly distance: number;
  /** The speed along the path. A negative speed goes backward. */
  readonly speed: number;
}

/** The position at a time that counts from now. It is sampled, so a brief pass can be missed. */
export type FunctionTarget = (time: number) => Vec;

/** A vector by itself is a target that stands still. A Flight is one too, until it ends. */
export type Target =
  Vec | MovingTarget | TurningTarget | EntityTarget | PathTarget | FunctionTarget;

/** Marks a Flight. It is registered, so that the ESM and CommonJS builds accept each other's. */
export const IS_FLIGHT = /* @__PURE__ */ Symbol.for(`leadshot.flight ${VERSION}`);

/** A tracker's own, which says whether it has a sample. */
export const HAS_SAMPLE = /* @__PURE__ */ Symbol.for('leadshot.hasSample');

export const TARGET_FIELDS = /* @__PURE__ */ velocityFields('target');

/** Stores the target in the frame that starts at `at`, and returns its flags. */
export function writeTarget(memory: Float64Array, at: number, target: unknown): number {
  if (!isObject(target)) return writeNonObject(memory, at, target);
  const { position, path } = target;
  if (path !== undefined && (routeOf(path) || (position === undefined && !hasPlace(target)))) {
    return need('targets', 'target.path').writeRunner(memory, at, path, target);
  }
  if (position === undefined) return writeSprite(memory, at, target);
  if (target.end !== undefined && isFlightLike(target))
    return need('targets', 'a Flight as the target').writeFlight(memory, at, target);
  if ((target as { [HAS_SAMPLE]?: boolean })[HAS_SAMPLE] === false) throw noSamples();
  writeVec(memory, at + InFrame.targetPosition, position, 'target.position');
  const { velocity, acceleration, turn } = target;
  let flags: number = Flag.hasVelocity;
  if (velocity !== undefined)
    writeVec(memory, at + InFrame.targetVelocity, velocity, 'target.velocity');
  else if (!writeVelocity(memory, at + InFrame.targetVelocity, target, TARGET_FIELDS)) flags = 0;
  if (acceleration !== undefined) flags |= writeAcceleration(memory, at, acceleration);
  if (turn !== undefined) flags = need('targets', 'target.turn').writeTurn(memory, at, turn, flags);
  return mayBeEngineObject(target)
    ? need('objects', "an engine's object as the target").writeEngineObject(
        memory,
        at,
        target,
        flags,
      )
    : flags;
}

function writeNonObject(memory: Float64Array, at: number, target: unknown): number {
  if (typeof target === 'function')
    return need('targets', 'a function as the target').writeFunction(memory, at, target, Infinity);
  throw wrongType(
    'target',
    'a vector, { position }, { path, distance, speed } or a function',
    target,
  );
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
  let flags = writeVelocity(memory, at + InFrame.targetVelocity, target, TARGET_FIELDS)
    ? Flag.hasVelocity
    : 0;
  // A number would be how hard it can speed up.
  if (isObject(acceleration)) flags |= writeAcceleration(memory, at, acceleration);
  const turn = flags & Flag.hasVelocity ? target.turn : undefined;
  if (isThere(turn) && typeof turn !== 'function')
    flags = need('targets', 'target.turn').writeTurn(memory, at, turn, flags);
  return mayBeEngineObject(target)
    ? need('objects', "an engine's object as the target").writeEngineObject(
        memory,
        at,
        target,
        flags,
      )
    : flags;
}

export function writeAcceleration(memory: Float64Array, at: number, value: unknown): number {
  writeVec(memory, at + InFrame.targetAcceleration, value, 'target.acceleration');
  return Flag.hasAcceleration;
}

import own from 'parts:minecraft';
import { MINECRAFT_MOTION, type MinecraftMotionQuestion } from '../generated/records.js';
import { ask, checkBoolean, checkNumber, checkObject, checkVec, use } from '../internal.js';
import type { Vec, Vec3 } from '../vectors.js';
import { checkVelocityIsKnown, gaitOf, hasNoGravity, storedVelocity } from './mineflayer.js';

interface Entity {
  /** Where the feet are. */
  readonly position: Vec;
  /** The distance moved in a tick. {@link inMotion} gives that for mineflayer's entities. */
  readonly velocity?: Vec;
  /** The upward velocity that the game holds for the coming tick. Default: that of `velocity`. */
  readonly nextRise?: number;
}

/** An entity that shoots, as `aimAt` reads it. */
export interface Shooter extends Entity {
  /** The height of the eye above the feet. Default: 1.62, a standing player's. */
  readonly eyeHeight?: number;
  /** On the ground, the projectile inherits no vertical velocity. Default: true. */
  readonly onGround?: boolean;
}

/** An entity to shoot at, as `aimAt` reads it. */
export interface TargetEntity extends Entity {
  /** From the feet to the top of the head. The shot goes to half of this height. */
  readonly height: number;
  /** On the ground, a downward velocity is ignored. In the air, it falls unless it is `flying`. */
  readonly onGround?: boolean;
  /**
   * Whether it goes straight on, with no gravity. Default: false if there is a `targetFloor`, or if
   * it rises or falls and has `onGround: false` or a `nextRise`. Otherwise true.
   */
  readonly flying?: boolean;
  /** The game's, such as `'phantom'`. It says by which rule the entity moves. Default: a player. */
  readonly name?: string;
}

/** What `inMotion` makes of a mineflayer entity. */
export interface Motion {
  /** Where the feet are. */
  position: Vec3;
  /** The distance moved in a tick. */
  velocity: Vec3;
  /** Whether the entity stands on a block. */
  onGround: boolean;
  /** The upward velocity that the game holds for the coming tick. */
  nextRise: number;
  /** Whether the entity goes straight on, with no gravity. */
  flying: boolean;
  /** The game's name for the kind of entity, such as `'zombie'`. */
  name?: string;
}

export type CheckedEntity = MinecraftMotionQuestion;

const EYE_HEIGHT = 1.62;

function checkEntity(
  value: unknown,
  field: string,
  usuallyOnGround: boolean,
): Omit<CheckedEntity, 'height'> {
  const {
    position,
    velocity = [0, 0],
    onGround,
    nextRise,
    flying,
    name,
  } = checkObject(value, field);
  return {
    position: checkVec(position, `${field}.position`),
    velocity: checkVec(velocity, `${field}.velocity`),
    onGround: checkBoolean(onGround ?? usuallyOnGround, `${field}.onGround`),
    nextRise: nextRise === undefined ? nextRise : checkNumber(nextRise, `${field}.nextRise`),
    flying: checkBoolean(flying ?? false, `${field}.flying`),
    gait: gaitOf(name, `${field}.name`),
  };
}

export function checkShooter(shooter: Shooter): CheckedEntity {
  const entity = checkEntity(shooter, 'shooter', true);
  return {
    ...entity,
    height: checkNumber(shooter.eyeHeight ?? EYE_HEIGHT, 'shooter.eyeHeight', 0),
  };
}

export function checkTarget(target: TargetEntity, hasFloor: boolean): CheckedEntity {
  const entity = checkEntity(target, 'target', false);
  // A bare position and velocity, as from a tracker, do not say that anything falls.
  const rise = entity.nextRise ?? (target.onGround === false ? entity.velocity.y : 0);
  return {
    ...entity,
    height: checkNumber(target.height, 'target.height', 0),
    flying: target.flying ?? !(hasFloor || rise !== 0),
  };
}

/**
 * Turns an entity whose `velocity` is the game's stored one, as mineflayer has it, into one that
 * `aimAt` takes. The game stores a velocity after friction, so a walk reads 45% short. It refuses
 * entities whose velocity the server does not send, such as other players.
 */
export function inMotion<Given extends Shooter | TargetEntity>(
  entity: Given,
): Motion & Pick<Given, keyof Given & ('height' | 'eyeHeight')> {
  const stored = checkEntity(entity, 'entity', true);
  const fields = checkObject(entity, 'entity');
  checkVelocityIsKnown(fields, stored.velocity);
  use(own);
  const {
    position,
    velocity,
    onGround,
    nextRise = 0,
    flying,
  } = ask(MINECRAFT_MOTION, {
    ...stored,
    velocity: storedVelocity(fields, stored.velocity),
    flying: (entity as TargetEntity).flying ?? hasNoGravity(fields),
    gait: fields.isInWater === true ? 'diver' : stored.gait,
    height: 0,
  });
  const { height, eyeHeight, name } = fields;
  const unchanged = { height, eyeHeight, name } as unknown as Given;
  return { ...unchanged, position, velocity, onGround, nextRise, flying };
}

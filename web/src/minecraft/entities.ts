import { MINECRAFT_MOTION, type MinecraftMotionQuestion } from '../generated/records.js';
import { ask, checkBoolean, checkNumber, checkObject, checkVec } from '../internal.js';
import type { Vec, Vec3 } from '../vectors.js';

interface Entity {
  /** Of the feet. */
  readonly position: Vec;
  /** The distance moved in a tick. {@link inMotion} gives that for mineflayer's entities. */
  readonly velocity?: Vec;
  /** The upward velocity that the game holds for the coming tick. Default: that of `velocity`. */
  readonly nextRise?: number;
}

export interface Shooter extends Entity {
  /** Default: 1.62, a standing player's. */
  readonly eyeHeight?: number;
  /** On the ground, the projectile inherits no vertical velocity. Default: true. */
  readonly onGround?: boolean;
}

export interface TargetEntity extends Entity {
  readonly height: number;
  /** On the ground, a downward velocity is ignored. Default: false. */
  readonly onGround?: boolean;
}

export interface Motion {
  position: Vec3;
  velocity: Vec3;
  onGround: boolean;
  nextRise: number;
}

export type CheckedEntity = MinecraftMotionQuestion;

const EYE_HEIGHT = 1.62;

function checkEntity(
  value: unknown,
  field: string,
  usuallyOnGround: boolean,
): Omit<CheckedEntity, 'height'> {
  const { position, velocity = [0, 0], onGround, nextRise } = checkObject(value, field);
  return {
    position: checkVec(position, `${field}.position`),
    velocity: checkVec(velocity, `${field}.velocity`),
    onGround: checkBoolean(onGround ?? usuallyOnGround, `${field}.onGround`),
    nextRise: nextRise === undefined ? nextRise : checkNumber(nextRise, `${field}.nextRise`),
  };
}

export function checkShooter(shooter: Shooter): CheckedEntity {
  const entity = checkEntity(shooter, 'shooter', true);
  return {
    ...entity,
    height: checkNumber(shooter.eyeHeight ?? EYE_HEIGHT, 'shooter.eyeHeight', 0),
  };
}

export function checkTarget(target: TargetEntity): CheckedEntity {
  const entity = checkEntity(target, 'target', false);
  return { ...entity, height: checkNumber(target.height, 'target.height', 0) };
}

/**
 * Turns an entity whose `velocity` is the game's stored one, as mineflayer has it, into one that
 * `aimAt` takes. The game stores a velocity after friction, so a walk reads 45% short.
 */
export function inMotion<Given extends Shooter | TargetEntity>(
  entity: Given,
): Motion & Pick<Given, keyof Given & ('height' | 'eyeHeight')> {
  const {
    position,
    velocity,
    onGround,
    nextRise = 0,
  } = ask(MINECRAFT_MOTION, { ...checkEntity(entity, 'entity', true), height: 0 });
  const { height, eyeHeight } = entity as Shooter & TargetEntity;
  const sizes = { height, eyeHeight } as unknown as Given;
  return { ...sizes, position, velocity, onGround, nextRise };
}

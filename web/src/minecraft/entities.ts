import { MINECRAFT_ENCOUNTER, type MinecraftEncounterAnswer } from '../generated/records.js';
import { ask, checkBoolean, checkNumber, checkObject, checkVec, type Fields } from '../internal.js';
import type { Vec, Vec3 } from '../vectors.js';
import type { Item } from './items.js';

/** Mineflayer's `bot.entity` fits. */
export interface Shooter {
  /** Of the feet. */
  readonly position: Vec;
  readonly velocity?: Vec;
  /** Default: 1.62, a standing player's. */
  readonly eyeHeight?: number;
  /** On the ground, the projectile inherits no vertical velocity. Default: true. */
  readonly onGround?: boolean;
}

/** A mineflayer entity fits. */
export interface TargetEntity {
  /** Of the feet. */
  readonly position: Vec;
  readonly height: number;
  readonly velocity?: Vec;
  /** On the ground, a downward velocity is ignored. Default: false. */
  readonly onGround?: boolean;
}

const EYE_HEIGHT = 1.62;

function motionOf({ position, velocity = [0, 0] }: Fields, field: string): [Vec3, Vec3] {
  return [checkVec(position, `${field}.position`), checkVec(velocity, `${field}.velocity`)];
}

/** Turns two entities into the arguments of `aim`, whose target is the entity's middle. */
export function encounter(item: Item, shooter: unknown, target: unknown): MinecraftEncounterAnswer {
  const source = checkObject(shooter, 'shooter');
  const goal = checkObject(target, 'target');
  const [shooterPosition, shooterVelocity] = motionOf(source, 'shooter');
  const [position, velocity] = motionOf(goal, 'target');
  return ask(MINECRAFT_ENCOUNTER, {
    item,
    shooter: {
      position: shooterPosition,
      velocity: shooterVelocity,
      height: checkNumber(source.eyeHeight ?? EYE_HEIGHT, 'shooter.eyeHeight', 0),
      onGround: checkBoolean(source.onGround ?? true, 'shooter.onGround'),
    },
    target: {
      position,
      velocity,
      height: checkNumber(goal.height, 'target.height', 0),
      onGround: checkBoolean(goal.onGround ?? false, 'target.onGround'),
    },
  });
}

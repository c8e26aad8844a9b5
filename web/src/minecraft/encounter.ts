// From two entities to a shot.
import type { AimOptions } from '../aim-options.js';
import { MINECRAFT_ENCOUNTER, MINECRAFT_LEAP } from '../generated/records.js';
import { ask, checkNumber, checkObject, checkVec, isObject, type Launcher } from '../internal.js';
import type { Shot } from '../shot.js';
import type { Vec3 } from '../vectors.js';
import { checkShooter, checkTarget, type Shooter, type TargetEntity } from './entities.js';
import type { Item, Version } from './items.js';

export interface Weapon {
  item: Item;
  version: Version;
  /** The same launcher with an `inherit` of 1, for the versions that add only a shooter's rise. */
  airborne: Launcher | undefined;
}

/** A spawn point that depends on the aim gains two digits or so in each. */
const MOST_ROUNDS = 24;
const SETTLED = 1e-10;
/** In blocks. The direction of a near pass is found to five digits, so its spawn point jitters. */
const JITTER = 1e-4;
const UNSETTLED = { hit: false, status: 'unresolved' } as const;
const TOO_CLOSE = { hit: false, status: 'too-close' } as const;
/** Below any world. */
const NO_FLOOR = -1e9;

function checkFloor(floor: unknown): number | undefined {
  const field = 'options.targetFloor';
  if (floor === undefined) return floor;
  return isObject(floor) ? checkVec(floor, field).y : checkNumber(floor, field);
}

/** A point on the line of fire, as far from the shooter as the target is. */
function pointAimedAt(from: Vec3, shot: Shot): Vec3 {
  const { impact, origin, velocity, direction, speed, time } = shot;
  // As the shooter sees it, without what the shot inherits.
  const [x, z] = (['x', 'z'] as const).map(
    (axis) => impact[axis] - origin[axis] - (velocity[axis] - direction[axis] * speed) * time,
  );
  // Math.hypot would differ between JavaScript engines.
  const level = direction.x * direction.x + direction.z * direction.z;
  const way = level > 0 ? Math.sqrt((x * x + z * z) / level) : speed * time;
  return {
    x: from.x + direction.x * way,
    y: from.y + direction.y * way,
    z: from.z + direction.z * way,
  };
}

export function aimAtEntity(
  launcher: Launcher,
  { item, version, airborne }: Weapon,
  source: Shooter,
  goal: TargetEntity,
  options: AimOptions,
): Shot {
  const { targetFloor, ...rest } = checkObject(options, 'options') as AimOptions;
  const givenFloor = checkFloor(targetFloor);
  const shooter = checkShooter(source);
  const entity = checkTarget(goal, givenFloor !== undefined);
  const question = { item, version, shooter, target: entity };
  const { target: middle, inheritedRise, ...start } = ask(MINECRAFT_ENCOUNTER, question);
  const floor = givenFloor ?? start.takeOffHeight ?? NO_FLOOR;
  const leaps = entity.flying
    ? givenFloor !== undefined && middle.velocity.y < 0
    : !entity.onGround || middle.velocity.y > 0;
  const target = leaps
    ? (time: number): Vec3 => ask(MINECRAFT_LEAP, { entity, floor, time })
    : middle;

  const { shooterVelocity = start.shooterVelocity } = rest;
  const rises = airborne && inheritedRise !== 0 && rest.shooterVelocity === undefined;
  const aimFrom = (from: Vec3): Shot => {
    if (!rises) return launcher.aim(from, target, { ...rest, shooterVelocity });
    // The solver moves the shooter only by what the shot inherits.
    const delay = checkNumber(rest.delay ?? 0, 'options.delay', 0);
    const { x, z } = start.shooterVelocity;
    const later = [from.x + x * delay, from.y, from.z + z * delay];
    return airborne.aim(later, target, { ...rest, shooterVelocity: [0, inheritedRise] });
  };

  let { from } = start;
  for (let round = 1; ; round++) {
    const shot = aimFrom(from);
    const toward = pointAimedAt(from, shot);
    const { from: next, isTooClose } = ask(MINECRAFT_ENCOUNTER, { ...question, toward });
    const rounding = 2e-15 * (Math.abs(from.x) + Math.abs(from.z));
    const moved = Math.abs(next.x - from.x) + Math.abs(next.y - from.y) + Math.abs(next.z - from.z);
    const isSettled = moved < SETTLED + rounding;
    if (isSettled || round === MOST_ROUNDS) {
      if (isTooClose) return Object.assign(shot, TOO_CLOSE);
      // On a floor that is not known, it may have landed anywhere below where it is now.
      const mayHaveLanded = leaps && floor === NO_FLOOR && shot.impact.y < middle.position.y;
      // Near the vertical, the spawn point can swing to and fro, and no look gives this shot.
      const stillHits = moved < Math.min(JITTER, (rest.radius ?? 0) - shot.miss);
      const isDoubtful = mayHaveLanded || !(isSettled || stillHits);
      return shot.hit && isDoubtful ? Object.assign(shot, UNSETTLED) : shot;
    }
    from = next;
  }
}

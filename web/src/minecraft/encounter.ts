// From two entities to a shot.
import type { AimOptions } from '../aim-options.js';
import { MINECRAFT_ENCOUNTER, MINECRAFT_LEAP } from '../generated/records.js';
import { ask, checkNumber, checkObject, type Launcher } from '../internal.js';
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
const UNSETTLED = { hit: false, status: 'unresolved' } as const;

export function aimAtEntity(
  launcher: Launcher,
  { item, version, airborne }: Weapon,
  source: Shooter,
  goal: TargetEntity,
  options: AimOptions,
): Shot {
  const question = { item, version, shooter: checkShooter(source), target: checkTarget(goal) };
  const { targetFloor, ...rest } = checkObject(options, 'options') as AimOptions;
  const { target: middle, inheritedRise, ...start } = ask(MINECRAFT_ENCOUNTER, question);
  const floor =
    targetFloor === undefined ? targetFloor : checkNumber(targetFloor, 'options.targetFloor');
  const entity = question.target;
  const leaps = floor !== undefined && (!entity.onGround || middle.velocity.y > 0);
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
    const { impact, origin, velocity, direction, speed, time } = shot;
    // As the shooter sees it, without what the shot inherits.
    const [x, y, z] = (['x', 'y', 'z'] as const).map(
      (axis) =>
        from[axis] +
        impact[axis] -
        origin[axis] -
        (velocity[axis] - direction[axis] * speed) * time,
    );
    const toward = { x, y, z };
    const next = ask(MINECRAFT_ENCOUNTER, { ...question, toward }).from;
    // Math.hypot would differ between JavaScript engines.
    const rounding = 2e-15 * (Math.abs(from.x) + Math.abs(from.z));
    const moved = Math.abs(next.x - from.x) + Math.abs(next.y - from.y) + Math.abs(next.z - from.z);
    if (moved < SETTLED + rounding) return shot;
    // Near the vertical, the spawn point can swing to and fro, and no look gives this shot.
    if (round === MOST_ROUNDS) return shot.hit ? Object.assign(shot, UNSETTLED) : shot;
    from = next;
  }
}

// Checks a turret that sits on a hull, and that hull.
import {
  checkNumber,
  checkOptions,
  checkPositive,
  checkRange,
  isObject,
  wrongType,
  wrongValue,
} from '../../checks.js';
import { Flag, InFrame } from '../../generated/layout.js';
import type { LauncherRecord } from '../../generated/records.js';
import { checkDirection, checkVec, storeVec, type Vec, type Vec3, ZERO } from '../../vectors.js';

/** The hull that carries a turret, as it is now. */
export interface Mount {
  /** Where the hull points. Yaws count from its part across `up`. */
  forward: Vec;
  /** The axis that the turret turns round. In a top-down game it is `[0, 0, 1]`. */
  up: Vec;
  /** The hull's angular velocity: a vector, or a number for a turn about +z. Default: none. */
  turn?: Vec | number;
}

export const MOUNT_NAMES = ['forward', 'up', 'turn'];
const WHOLE_TURN = 2 * Math.PI;
/** Angles this near to each other, in radians, differ only by rounding. */
const SAME_ANGLE = 1e-9;

/** For a launcher with a `yawRange` or two motors. */
export function checkTurret(yawRange: unknown, turnRate: unknown): LauncherRecord['turret'] {
  const [minYaw, maxYaw] =
    yawRange === undefined ? [-Infinity, Infinity] : checkRange(yawRange, 'yawRange', checkYaw);
  if (yawRange && maxYaw - minYaw > WHOLE_TURN + SAME_ANGLE)
    throw wrongValue('yawRange[1]', `at most a whole turn past yawRange[0] (${minYaw})`, maxYaw);
  const turret = { minYaw, maxYaw, yawRate: Infinity, pitchRate: Infinity };
  if (isObject(turnRate)) {
    const { yaw, pitch } = checkOptions(turnRate, 'turnRate', ['yaw', 'pitch']);
    turret.yawRate = checkPositive(yaw, 'turnRate.yaw');
    turret.pitchRate = checkPositive(pitch, 'turnRate.pitch');
  }
  return turret;
}

function checkYaw(value: unknown, field: string): number {
  const yaw = checkNumber(value, field);
  if (Math.abs(yaw) <= WHOLE_TURN) return yaw;
  throw wrongValue(field, 'in radians, from -2 * Math.PI to 2 * Math.PI', value);
}

/** For a launcher that needs a mount, or options that have one. `field` is that of the options. */
export function checkMounted(
  { turret, velocity }: LauncherRecord,
  flags: number,
  field: string,
): void {
  if (velocity)
    throw new TypeError(
      `${field}.mount and velocity exclude each other: a given launch is not aimed`,
    );
  if (!turret || flags & Flag.hasMount) return;
  const cause = turret.maxYaw < Infinity ? 'yawRange' : 'a turnRate with two motors';
  throw wrongType(`${field}.mount`, `given with ${cause}, as { forward, up }`, undefined);
}

export function writeMount(memory: Float64Array, at: number, mount: unknown): number {
  const fields = checkOptions(mount, 'options.mount', MOUNT_NAMES);
  const forward = checkDirection(fields.forward, 'options.mount.forward');
  const up = checkDirection(fields.up, 'options.mount.up');
  checkAcross(forward, up, 'options.mount');
  const turn = checkTurn(fields.turn, 'options.mount.turn');
  storeVec(memory, at + InFrame.mountForward, forward);
  storeVec(memory, at + InFrame.mountUp, up);
  storeVec(memory, at + InFrame.mountTurn, turn);
  return Flag.hasMount;
}

export function checkTurn(value: unknown, field: string): Vec3 {
  if (value === undefined) return ZERO;
  return typeof value === 'number'
    ? { x: 0, y: 0, z: checkNumber(value, field) }
    : checkVec(value, field);
}

export function checkAcross(forward: Vec3, up: Vec3, field: string): void {
  const [a, b] = [unitOf(forward), unitOf(up)];
  const sine = Math.hypot(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  if (!(sine > SAME_ANGLE)) throw new RangeError(`${field}.forward must not lie along ${field}.up`);
}

function unitOf({ x, y, z }: Vec3): Vec3 {
  const length = Math.hypot(x, y, z);
  return { x: x / length, y: y / length, z: z / length };
}

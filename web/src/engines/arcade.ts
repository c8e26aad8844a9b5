import {
  checkBoolean,
  checkNumber,
  checkPositive,
  checkVec,
  type Fields,
  wrongType,
  wrongValue,
} from '../internal.js';
import type { Vec, Vec3 } from '../vectors.js';
import { type EngineOptions, type Live, type Preset, present, preset } from './preset.js';

/** The settings of a Phaser Arcade world and body. */
export interface ArcadeOptions extends Omit<EngineOptions, 'damping'> {
  /** The body's `drag`, for both axes or as `[x, y]`. Default: 0. */
  damping?: number | readonly [number, number];
  /** Whether drag is the share kept per second, and not a deceleration. Default: false. */
  useDamping?: boolean;
  /** The body's clamp on each axis. */
  maxVelocity?: Vec;
  /** The body's clamp on the speed. Default: -1, for none. */
  maxSpeed?: number;
  /** The body's `acceleration`. It turns off the drag on its axis. */
  acceleration?: Vec;
  /** The world's `timeScale`, of which 2 is half speed. Default: 1. */
  timeScale?: number;
}

function dragOf(damping: unknown, most: number | undefined): number[] {
  if (typeof damping === 'number') return Array(2).fill(checkNumber(damping, 'damping', 0, most));
  if (!Array.isArray(damping) || damping.length !== 2) {
    throw wrongType('damping', 'a number or [x, y]', damping);
  }
  return [0, 1].map((axis) => checkNumber(damping[axis], `damping[${axis}]`, 0, most));
}

function checkClamps(value: unknown): Vec3 {
  const clamps = checkVec(value, 'maxVelocity');
  for (const axis of ['x', 'y'] as const) checkNumber(clamps[axis], `maxVelocity.${axis}`, 0);
  return clamps;
}

/** A game may lift a clamp with Infinity. */
const finite = (clamp: number): number => Math.min(clamp, 1e12);

/** Older versions of Phaser test the last step's speed. That is no flight that can be solved, so it is a cap. */
function speedClampOf(world: Live, { maxSpeed, maxVelocity }: Live): Fields {
  if (!(maxSpeed > 0)) return maxSpeed === 0 ? { maxSpeed } : {};
  const [zero, velocity] = [{ x: 0, y: 0 }, new maxVelocity.constructor(2, 0)];
  const probe = {
    velocity,
    acceleration: zero,
    drag: zero,
    maxVelocity: { x: 2, y: 2 },
    speed: 0,
    maxSpeed: 1,
  };
  world.computeVelocity?.(probe, 0);
  const most = finite(maxSpeed);
  return velocity.x === 1
    ? { maxSpeed: most }
    : { speedCap: Math.min(most, Math.max(maxVelocity.x, maxVelocity.y, 10_000)), roundCap: true };
}

/** Phaser's Arcade physics. `from` takes `scene.physics.world` and a sprite's `body`. */
export const arcade: Preset<ArcadeOptions> = /* @__PURE__ */ preset({
  name: 'arcade',
  objects: 'a Phaser Arcade World and Body',
  capSetting: "raise the body's maxVelocity or maxSpeed, and give it as speedCap",
  optionNames: ['useDamping', 'maxVelocity', 'maxSpeed', 'acceleration', 'timeScale'],
  translate({
    damping = 0,
    useDamping = false,
    maxVelocity,
    maxSpeed = -1,
    acceleration = [0, 0],
    timeScale = 1,
    ...options
  }) {
    const shares = checkBoolean(useDamping, 'useDamping');
    const [x, y] = dragOf(damping, shares ? 1 : undefined);
    const push = checkVec(acceleration, 'acceleration');
    const extras = {
      useDamping: shares,
      dampingY: push.y ? 0 : y,
      maxVelocity: maxVelocity === undefined ? maxVelocity : checkClamps(maxVelocity),
      maxSpeed: maxSpeed === -1 ? undefined : checkPositive(maxSpeed, 'maxSpeed'),
      acceleration: push,
      timeScale: checkPositive(timeScale, 'timeScale'),
    };
    return { ...options, damping: push.x ? 0 : x, extras };
  },
  read(world, body, given) {
    if (world.fixedStep === false && given.dt === undefined)
      throw wrongValue('world.fixedStep', 'true for exact aim', false);
    const pull = (axis: string): number =>
      body.allowGravity ? world.gravity[axis] + body.gravity[axis] : 0;
    return {
      gravity: [pull('x'), pull('y')],
      // A gravity that is given is all that the body feels.
      acceleration: given.gravity === undefined ? body.acceleration : undefined,
      dt: 1 / present<number>(world.fps),
      timeScale: world.fixedStep === false ? 1 : world.timeScale,
      damping: ['x', 'y'].map((axis) =>
        body.allowDrag && !body.acceleration[axis] ? body.drag[axis] : 0,
      ),
      useDamping: body.useDamping,
      maxVelocity: [body.maxVelocity.x, body.maxVelocity.y].map(finite),
      ...speedClampOf(world, body),
    };
  },
});

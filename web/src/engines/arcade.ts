import { checkBoolean, checkNumber, wrongType, wrongValue } from '../internal.js';
import { type EngineOptions, type Live, type Preset, present, preset } from './preset.js';

export interface ArcadeOptions extends Omit<EngineOptions, 'damping'> {
  /** The body's `drag`, for both axes or as `[x, y]`. Default: 0. */
  damping?: number | readonly [number, number];
  /** Whether drag is the share kept per second, and not a deceleration. Default: false. */
  useDamping?: boolean;
}

function dragOf(damping: unknown, most: number | undefined): number[] {
  if (typeof damping === 'number') return Array(2).fill(checkNumber(damping, 'damping', 0, most));
  if (!Array.isArray(damping) || damping.length !== 2) {
    throw wrongType('damping', 'a number or [x, y]', damping);
  }
  return [0, 1].map((axis) => checkNumber(damping[axis], `damping[${axis}]`, 0, most));
}

/** A physics has one cap, so this is the largest that keeps within all three of a body's. */
function capOf({ maxVelocity, maxSpeed }: Live): { speedCap: number; roundCap: boolean } {
  const perAxis = Math.min(maxVelocity.x, maxVelocity.y);
  const roundCap = maxSpeed > -1 && maxSpeed < perAxis * Math.SQRT2;
  return { speedCap: roundCap ? Math.min(maxSpeed, perAxis) : perAxis, roundCap };
}

/** Phaser's Arcade physics. `from` takes `scene.physics.world` and a sprite's `body`. */
export const arcade: Preset<ArcadeOptions> = /* @__PURE__ */ preset({
  name: 'arcade',
  objects: 'a Phaser Arcade World and Body',
  capSetting: "raise the body's maxVelocity or maxSpeed, and give it as speedCap",
  optionNames: ['useDamping'],
  translate({ damping = 0, useDamping = false, ...options }) {
    const shares = checkBoolean(useDamping, 'useDamping');
    const [x, y] = dragOf(damping, shares ? 1 : undefined);
    return { ...options, damping: x, extras: { useDamping: shares, dampingY: y } };
  },
  read(world, body) {
    if (world.fixedStep === false) throw wrongValue('world.fixedStep', 'true for exact aim', false);
    const { acceleration } = body;
    const pull = (axis: string): number =>
      (body.allowGravity ? world.gravity[axis] + body.gravity[axis] : 0) + acceleration[axis];
    // An acceleration turns off the drag on its axis.
    const drag = (axis: string): number =>
      body.allowDrag && !acceleration[axis] ? body.drag[axis] : 0;
    return {
      gravity: [pull('x'), pull('y')],
      dt: 1 / present<number>(world.fps),
      damping: [drag('x'), drag('y')],
      useDamping: body.useDamping,
      ...capOf(body),
    };
  },
});

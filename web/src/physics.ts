import {
  checkBoolean,
  checkChoice,
  checkNumber,
  checkObject,
  checkOptions,
  checkPositive,
  type Fields,
  isObject,
  wrongType,
} from './checks.js';
import { STEP_ORDERS } from './generated/names.js';
import { checkVec, isNone, type Vec, type Vec3 } from './vectors.js';

/** The order of gravity (`v += gravity*dt`), drag and the move (`p += v*dt`) in one step. */
export type StepOrder = (typeof STEP_ORDERS)[number];

/** Any linear engine step: `v' = keep*v + kick*gravity` and `p' = p + move*v + drop*gravity`. */
export interface LinearStep {
  readonly keep: number;
  readonly kick: number;
  readonly move: number;
  readonly drop: number;
}

/** Drag that treats each axis by itself, as in Phaser Arcade. */
export interface AxisDrag {
  /** The share of the velocity that is left after a step. */
  readonly keep: Readonly<Vec3>;
  /** The speed that is lost per unit of time, until the axis stops. */
  readonly slowdown: Readonly<Vec3>;
}

/** The speed at which an engine clamps a body. */
export interface SpeedCap {
  readonly speed: number;
  readonly perAxis: boolean;
  /** How to lift it, for error messages. */
  readonly setting: string;
}

/**
 * How a projectile moves. It comes from {@link continuous}, {@link stepped}, `calibrate` or an
 * engine preset. It is frozen plain data, so it can be sent to a worker.
 */
export interface Physics {
  readonly kind: 'continuous' | 'stepped';
  readonly gravity: Readonly<Vec3>;
  readonly wind: Readonly<Vec3>;
  readonly quadraticDrag: number;
  /** 0 in stepped physics. */
  readonly drag: number;
  /** 0 in continuous physics. */
  readonly dt: number;
  /** 1 in continuous physics. */
  readonly keep: number;
  readonly order: StepOrder;
  /** An engine's own step, which then replaces `keep` and `order`. */
  readonly step?: LinearStep;
  readonly axisDrag?: AxisDrag;
  readonly speedCap?: SpeedCap;
}

/** With `u = velocity - wind`, the acceleration is `gravity - drag*u - quadraticDrag*|u|*u`. */
export interface ContinuousOptions {
  /** Default: (0, -9.81, 0). Up is its opposite. */
  gravity?: Vec;
  drag?: number;
  quadraticDrag?: number;
  /** It acts through drag alone. */
  wind?: Vec;
}

/** With `u = velocity - wind`, drag is `u *= keep * max(0, 1 - quadraticDrag*|u|*dt)`. */
export interface SteppedOptions {
  /** The length of a step. */
  dt: number;
  /** Default: (0, -9.81, 0). Up is its opposite. */
  gravity?: Vec;
  /** The share of the velocity that is left after a step, in (0, 1]. Default: 1. */
  keep?: number;
  /** Default: `'gravity-drag-move'`. */
  order?: StepOrder;
  quadraticDrag?: number;
  /** It acts through drag alone. */
  wind?: Vec;
}

/** The step of a stepped physics must be at least this long, so that steps can be counted. */
export const MIN_DT = 1e-12;
const AXES = ['x', 'y', 'z'] as const;

/** Smooth motion, as in a textbook. */
export function continuous(options: ContinuousOptions = {}): Physics {
  const names = ['gravity', 'drag', 'quadraticDrag', 'wind'];
  return physicsOf('continuous', checkOptions(options, 'continuous()', names), '');
}

/** Motion in fixed steps, as in a game loop. Between steps, the projectile moves straight. */
export function stepped(options: SteppedOptions): Physics {
  const names = ['dt', 'gravity', 'keep', 'order', 'quadraticDrag', 'wind'];
  return physicsOf('stepped', checkOptions(options, 'stepped()', names), '');
}

/** A checked and frozen copy. */
export function checkPhysics(value: unknown, field: string): Physics {
  const kind = isObject(value) ? value.kind : undefined;
  if (kind === 'continuous' || kind === 'stepped') {
    const fields = value as Fields;
    const prefix = `${field}.`;
    const physics = { ...physicsOf(kind, fields, prefix), ...engineParts(fields, prefix) };
    checkAllApplied(physics, fields, prefix);
    return Object.freeze(physics);
  }
  throw wrongType(field, 'the result of continuous(), stepped() or an engine preset', value);
}

function frozenVec(value: unknown, field: string): Readonly<Vec3> {
  return Object.freeze(checkVec(value, field));
}

function frozenShares(value: unknown, field: string, most?: number): Readonly<Vec3> {
  const shares = frozenVec(value, field);
  for (const [axis, share] of Object.entries(shares))
    checkNumber(share, `${field}.${axis}`, 0, most);
  return shares;
}

function physicsOf(kind: Physics['kind'], fields: Fields, prefix: string): Physics {
  const { gravity = [0, -9.81], wind = [0, 0], drag = 0, quadraticDrag = 0 } = fields;
  const { dt, keep = 1, order = STEP_ORDERS[0] } = fields;
  const inSteps = kind === 'stepped';
  return Object.freeze({
    kind,
    gravity: frozenVec(gravity, `${prefix}gravity`),
    wind: frozenVec(wind, `${prefix}wind`),
    quadraticDrag: checkNumber(quadraticDrag, `${prefix}quadraticDrag`, 0),
    drag: inSteps ? 0 : checkNumber(drag, `${prefix}drag`, 0),
    dt: inSteps ? checkNumber(dt, `${prefix}dt`, MIN_DT) : 0,
    keep: checkPositive(keep, `${prefix}keep`, 1),
    order: checkChoice(order, `${prefix}order`, STEP_ORDERS),
  });
}

function engineParts({ step, axisDrag, speedCap }: Fields, prefix: string): Partial<Physics> {
  const parts: { step?: LinearStep; axisDrag?: AxisDrag; speedCap?: SpeedCap } = {};
  if (step != null) {
    const { keep, kick, move, drop } = checkObject(step, `${prefix}step`);
    parts.step = Object.freeze({
      keep: checkPositive(keep, `${prefix}step.keep`, 1),
      kick: checkNumber(kick, `${prefix}step.kick`),
      move: checkPositive(move, `${prefix}step.move`),
      drop: checkNumber(drop, `${prefix}step.drop`, -1e24, 1e24),
    });
  }
  if (axisDrag != null) {
    const { keep, slowdown } = checkObject(axisDrag, `${prefix}axisDrag`);
    parts.axisDrag = Object.freeze({
      keep: frozenShares(keep, `${prefix}axisDrag.keep`, 1),
      slowdown: frozenShares(slowdown, `${prefix}axisDrag.slowdown`),
    });
  }
  if (speedCap != null) {
    const { speed, perAxis, setting } = checkObject(speedCap, `${prefix}speedCap`);
    parts.speedCap = Object.freeze({
      speed: checkPositive(speed, `${prefix}speedCap.speed`, Number.MAX_VALUE),
      perAxis: checkBoolean(perAxis, `${prefix}speedCap.perAxis`),
      setting: String(setting),
    });
  }
  return parts;
}

/** A Physics that is spread with further fields could hold some that no flight applies together. */
function checkAllApplied(physics: Physics, { drag, dt }: Fields, prefix: string): void {
  const { kind, keep, order, quadraticDrag, step, axisDrag } = physics;
  const exclude = (conflict: unknown, first: string, second: string): void => {
    if (conflict)
      throw new TypeError(`${prefix}${first} and ${prefix}${second} exclude each other`);
  };
  const byAxis = axisDrag && (!isNone(axisDrag.slowdown) || AXES.some((a) => axisDrag.keep[a] < 1));
  if (kind === 'continuous') {
    const other = "kind 'continuous'";
    exclude((dt ?? 0) !== 0, 'dt', other);
    exclude(keep !== 1, 'keep', other);
    exclude(step, 'step', other);
    exclude(byAxis, 'axisDrag', other);
    return;
  }
  exclude((drag ?? 0) !== 0, 'drag', "kind 'stepped'");
  exclude(step && keep !== 1 && keep !== step.keep, 'step', 'keep');
  if (!byAxis) return;
  exclude(quadraticDrag > 0, 'axisDrag', 'quadraticDrag');
  exclude(keep < 1, 'axisDrag', 'keep');
  exclude(step && step.keep < 1, 'axisDrag', 'step.keep');
  exclude(order !== STEP_ORDERS[0], 'axisDrag', 'order');
  exclude(step && !isPlainStep(step, physics), 'axisDrag', 'step');
  for (const axis of AXES) {
    const both = axisDrag.keep[axis] < 1 && axisDrag.slowdown[axis] > 0;
    exclude(both, `axisDrag.keep.${axis}`, `axisDrag.slowdown.${axis}`);
  }
}

/** Whether it is gravity and then the move, up to rounding, as the step with drag by axis is. */
function isPlainStep({ kick, move, drop }: LinearStep, { dt, gravity }: Physics): boolean {
  const ratios = isNone(gravity) ? [move / dt] : [move / dt, kick / dt, drop / (dt * dt)];
  return ratios.every((ratio) => Math.abs(ratio - 1) < 1e-9);
}

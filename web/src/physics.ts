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
import { checkVec, type Vec, type Vec3 } from './vectors.js';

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
    const engine = kind === 'stepped' ? engineParts(fields, `${field}.`) : {};
    return Object.freeze({ ...physicsOf(kind, fields, `${field}.`), ...engine });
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
  if (step !== undefined) {
    const { keep, kick, move, drop } = checkObject(step, `${prefix}step`);
    parts.step = Object.freeze({
      keep: checkPositive(keep, `${prefix}step.keep`, 1),
      kick: checkNumber(kick, `${prefix}step.kick`),
      move: checkPositive(move, `${prefix}step.move`),
      drop: checkNumber(drop, `${prefix}step.drop`, -1e24, 1e24),
    });
  }
  if (axisDrag !== undefined) {
    const { keep, slowdown } = checkObject(axisDrag, `${prefix}axisDrag`);
    parts.axisDrag = Object.freeze({
      keep: frozenShares(keep, `${prefix}axisDrag.keep`, 1),
      slowdown: frozenShares(slowdown, `${prefix}axisDrag.slowdown`),
    });
  }
  if (speedCap !== undefined) {
    const { speed, perAxis, setting } = checkObject(speedCap, `${prefix}speedCap`);
    parts.speedCap = Object.freeze({
      speed: checkPositive(speed, `${prefix}speedCap.speed`, Number.MAX_VALUE),
      perAxis: checkBoolean(perAxis, `${prefix}speedCap.perAxis`),
      setting: String(setting),
    });
  }
  return parts;
}

// What a Physics holds, and the options that make one.

import type { Collisions } from './features/surfaces/surfaces.js';
import type { STEP_ORDERS } from './generated/names.js';
import type { Vec, Vec3 } from './vectors.js';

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
 * How a projectile moves. It comes from {@link continuous}, {@link stepped}, {@link custom},
 * {@link colliding}, `calibrate` or an engine preset. It is frozen. Unless it has a `step` or a
 * `cast` of yours, it is plain data, which can be sent to a worker.
 */
export interface Physics {
  readonly kind: 'continuous' | 'stepped' | 'custom';
  readonly gravity: Readonly<Vec3>;
  readonly wind: Readonly<Vec3>;
  readonly quadraticDrag: number;
  /** 0 in stepped physics. */
  readonly drag: number;
  /** 0 in continuous physics. */
  readonly dt: number;
  /** 1 in continuous physics, and beside `keepByAxis`. */
  readonly keep: number;
  readonly order: StepOrder;
  /** An engine's own step, which then replaces `keep` and `order`. */
  readonly step?: LinearStep;
  readonly axisDrag?: AxisDrag;
  readonly speedCap?: SpeedCap;
  /** Phaser Arcade's clamp on each part of the velocity. */
  readonly maxVelocity?: Readonly<Vec3>;
  readonly acceleration?: Readonly<Vec3>;
  readonly fallGravity?: number;
  readonly maxFallSpeed?: number;
  readonly thrust?: number;
  readonly topSpeed?: number;
  /** A `keep` that was given as a Vec. */
  readonly keepByAxis?: Readonly<Vec3>;
  /** What the first step after the launch keeps, in place of `keep`. Minecraft's `water` sets it. */
  readonly firstKeep?: number;
  /** The `step` of {@link custom}. */
  readonly ownStep?: CustomOptions['step'];
  /** The `controls` of {@link custom}. */
  readonly controls?: ControlRanges;
  readonly maxFlights?: number;
  /** What {@link colliding} adds. */
  readonly collisions?: Collisions;
}

/**
 * What acts with gravity. A step adds gravity and `acceleration`, then `thrust`, and then clamps to
 * `maxFallSpeed` and `topSpeed`. Continuous physics is the limit of that.
 */
export interface Forces {
  /** It acts besides gravity, needs no drag, and leaves up as it is: an artillery game's wind. */
  acceleration?: Vec;
  /** A factor on gravity while the projectile moves downward. Default: 1. */
  fallGravity?: number;
  /** A clamp on the downward part of the velocity. */
  maxFallSpeed?: number;
  /** Acceleration along the velocity. Negative is friction, which stops and never reverses. */
  thrust?: number;
  /** A clamp on the speed. */
  topSpeed?: number;
}

/** With `u = velocity - wind`, the acceleration is `gravity - drag*u - quadraticDrag*|u|*u`. */
export interface ContinuousOptions extends Forces {
  /** Default: (0, -9.81, 0). Up is its opposite. */
  gravity?: Vec;
  drag?: number;
  quadraticDrag?: number;
  /** It acts through drag alone. Without drag, use `acceleration`. */
  wind?: Vec;
}

/** With `u = velocity - wind`, drag is `u *= keep * max(0, 1 - quadraticDrag*|u|*dt)`. */
export interface SteppedOptions extends Forces {
  /** The length of a step. */
  dt: number;
  /** Default: (0, -9.81, 0). Up is its opposite. */
  gravity?: Vec;
  /**
   * The share of the velocity that is left after a step, in (0, 1]. A Vec has a share for each
   * axis, and a missing z takes x's. Default: 1.
   */
  keep?: number | Vec;
  /** Default: `'gravity-drag-move'`. */
  order?: StepOrder;
  quadraticDrag?: number;
  /** It acts through drag alone. Without drag, use `acceleration`. */
  wind?: Vec;
}

/** For each control, by its name, the least and the greatest value. */
export type ControlRanges<Name extends string = string> = Readonly<
  Record<Name, readonly [number, number]>
>;

/** For each control, by its name, the value that the solver has chosen. */
export type Controls<Name extends string = string> = Record<Name, number>;

/** What a game's own step moves, in world coordinates. */
export interface Body {
  position: Vec3;
  velocity: Vec3;
  /** From launch to the start of the step. */
  time: number;
}

/** What a step gets when its physics has `controls`. */
export interface ControlledBody<Name extends string = string> extends Body {
  /** They stay the same for the whole flight. */
  readonly controls: Readonly<Controls<Name>>;
}

export interface CustomOptions {
  /** The length of a step. */
  dt: number;
  /**
   * Moves `body` on by one step, in place. `false` ends the flight there. Flights are flown one at
   * a time, from `time === 0`, so it may keep state of its own and reset it then.
   */
  step: (body: Body) => unknown;
  /** It says which way is up, and seeds the search. It is not applied. Default: (0, -9.81, 0). */
  gravity?: Vec;
  /** The most flights that one aim may try. Default: 2,000. */
  maxFlights?: number;
}

export interface ControlledOptions<Name extends string = string>
  extends Omit<CustomOptions, 'step'> {
  /** As without controls. It reads them from `body.controls`. */
  step: (body: ControlledBody<Name>) => unknown;
  /**
   * Up to three more numbers for the solver to choose, each with its `[min, max]`: a spin, or how long
   * a button is held. The Shot has the chosen values as `controls`.
   */
  controls: ControlRanges<Name>;
}

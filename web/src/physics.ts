// What a Physics holds, and the options that make one.

import type { Collisions } from './features/surfaces/surfaces.js';
import type { STEP_ORDERS } from './generated/names.js';
import type { Vec, Vec3 } from './vectors.js';

/** The order of gravity (`v += gravity*dt`), drag and the move (`p += v*dt`) in one step. */
export type StepOrder = (typeof STEP_ORDERS)[number];

/** Any linear engine step: `v' = keep*v + kick*gravity` and `p' = p + move*v + drop*gravity`. */
export interface LinearStep {
  /** The share of the velocity that is left after a step. */
  readonly keep: number;
  /** The factor on gravity in the new velocity. */
  readonly kick: number;
  /** The factor on the old velocity in the new position. */
  readonly move: number;
  /** The factor on gravity in the new position. */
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
  /** The greatest speed that the engine leaves alone. */
  readonly speed: number;
  /** Whether the cap holds for each part of the velocity by itself. */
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
  /** Whether the flight is a smooth curve, is made of steps, or comes from the game's own step. */
  readonly kind: 'continuous' | 'stepped' | 'custom';
  /** The acceleration of gravity. */
  readonly gravity: Readonly<Vec3>;
  /** The velocity of the air. */
  readonly wind: Readonly<Vec3>;
  /** Drag that grows with the square of the speed through the air. */
  readonly quadraticDrag: number;
  /** Linear drag, per unit of time. It is 0 in stepped physics. */
  readonly drag: number;
  /** The length of a step. It is 0 in continuous physics. */
  readonly dt: number;
  /**
   * The share of the velocity that is left after a step. It is 1 in continuous physics, and beside
   * `keepByAxis`.
   */
  readonly keep: number;
  /** The order in which a step applies gravity, drag and the move. */
  readonly order: StepOrder;
  /** An engine's own step, which then replaces `keep` and `order`. */
  readonly step?: LinearStep;
  /** Phaser Arcade's drag, which treats each axis by itself. */
  readonly axisDrag?: AxisDrag;
  /** The speed at which the engine clamps a body. */
  readonly speedCap?: SpeedCap;
  /** Phaser Arcade's clamp on each part of the velocity. */
  readonly maxVelocity?: Readonly<Vec3>;
  /** A steady push besides gravity. */
  readonly acceleration?: Readonly<Vec3>;
  /** A factor on gravity while the projectile moves downward. */
  readonly fallGravity?: number;
  /** A clamp on the downward part of the velocity. */
  readonly maxFallSpeed?: number;
  /** Acceleration along the velocity. Negative is friction. */
  readonly thrust?: number;
  /** A clamp on the speed. */
  readonly topSpeed?: number;
  /** A `keep` that was given as a Vec. */
  readonly keepByAxis?: Readonly<Vec3>;
  /** What the first step after the launch keeps, in place of `keep`. Minecraft's `water` sets it. */
  readonly firstKeep?: number;
  /** The `step` of {@link custom}. */
  readonly ownStep?: CustomOptions['step'];
  /** The `controls` of {@link custom}. */
  readonly controls?: ControlRanges;
  /** The most flights that one aim may try, in `custom` and `colliding`. */
  readonly maxFlights?: number;
  /** What {@link colliding} adds. */
  readonly collisions?: Collisions;
}

/**
 * What acts with gravity. A step adds gravity and `acceleration`, then `thrust`, and then clamps to
 * `maxFallSpeed` and `topSpeed`. Continuous physics is the limit of that.
 */
export interface Forces {
  /**
   * A steady push besides gravity, such as an artillery game's wind. It needs no drag, and does not
   * change which way is up.
   */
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
  /** The acceleration of gravity. Up is its opposite. Default: (0, -9.81, 0). */
  gravity?: Vec;
  /**
   * Linear drag, per unit of time: the projectile slows by `drag` times its velocity through the air.
   * Default: 0.
   */
  drag?: number;
  /** Drag that grows with the square of the speed through the air, per unit of length. Default: 0. */
  quadraticDrag?: number;
  /** The velocity of the air. It acts through drag alone, so without drag, use `acceleration`. */
  wind?: Vec;
}

/** With `u = velocity - wind`, drag is `u *= keep * max(0, 1 - quadraticDrag*|u|*dt)`. */
export interface SteppedOptions extends Forces {
  /** The length of a step. */
  dt: number;
  /** The acceleration of gravity. Up is its opposite. Default: (0, -9.81, 0). */
  gravity?: Vec;
  /**
   * The share of the velocity that is left after a step, in (0, 1]. A Vec has a share for each
   * axis, and a missing z takes x's. Default: 1.
   */
  keep?: number | Vec;
  /** The order in which a step applies gravity, drag and the move. Default: `'gravity-drag-move'`. */
  order?: StepOrder;
  /** Drag that grows with the square of the speed through the air, per unit of length. Default: 0. */
  quadraticDrag?: number;
  /** The velocity of the air. It acts through drag alone, so without drag, use `acceleration`. */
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
  /** Where the projectile is. The step changes it in place. */
  position: Vec3;
  /** The projectile's velocity. The step changes it in place. */
  velocity: Vec3;
  /** From launch to the start of the step. */
  time: number;
}

/** What a step gets when its physics has `controls`. */
export interface ControlledBody<Name extends string = string> extends Body {
  /** The values to fly with. They stay the same for the whole flight. */
  readonly controls: Readonly<Controls<Name>>;
}

/** The options of `custom`. */
export interface CustomOptions {
  /** The length of a step. */
  dt: number;
  /**
   * Moves `body` on by one step, in place. `false` ends the flight there. Flights are flown one at
   * a time, from `time === 0`, so it may keep state of its own and reset it then.
   */
  step: (body: Body) => unknown;
  /**
   * Says which way is up, and where the search starts. Only your step applies gravity. Default: (0,
   * -9.81, 0).
   */
  gravity?: Vec;
  /** The most flights that one aim may try. Default: 2,000. */
  maxFlights?: number;
}

/** The options of `custom`, for a step with controls. */
export interface ControlledOptions<Name extends string = string>
  extends Omit<CustomOptions, 'step'> {
  /**
   * Moves `body` on by one step, in place, and reads the controls from `body.controls`. `false` ends
   * the flight there.
   */
  step: (body: ControlledBody<Name>) => unknown;
  /**
   * Up to three more numbers for the solver to choose, each with its `[min, max]`: a spin, or how long
   * a button is held. The Shot has the chosen values as `controls`.
   */
  controls: ControlRanges<Name>;
}

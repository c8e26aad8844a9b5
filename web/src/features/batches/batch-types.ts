import type { NumberArray } from '../../checks.js';
import type { Path } from '../../route.js';
import type { Vec } from '../../vectors.js';
import type { Level } from '../level/level-types.js';

/** An array for each part, as an ECS stores vectors. */
export interface SplitColumn {
  /** The x of each row. */
  readonly x: NumberArray;
  /** The y of each row. */
  readonly y: NumberArray;
  /** The z of each row. A 2D game leaves it out. */
  readonly z?: NumberArray;
}

/** A vector for each row: interleaved, with `dimensions` numbers a row, or split. */
export type VectorColumn = Float64Array | Float32Array | SplitColumn;

/** The shooters' hulls. Each field is a column with a row for each shooter, or one Vec for all. */
export interface MountColumns {
  /** Where each hull points now. */
  forward: VectorColumn | Vec;
  /** The axis that each turret turns round. In a top-down game, give `[0, 0, 1]` for all. */
  up: VectorColumn | Vec;
  /** Each hull's angular velocity. With `dimensions: 2`, a column has one number a row: the turn about +z. */
  turn?: VectorColumn | Vec | number;
}

/** The shooters' side of a batch. */
export interface BatchBase<Vectors extends VectorColumn = Float64Array | Float32Array> {
  /** The launch points: one row for all, or one each. */
  from: Vectors;
  /** The shooters' own velocities. Each projectile gets the launcher's `inherit` share. */
  shooterVelocity?: Vectors;
  /** How many numbers a vector has. Default: 3, or 2 if there are split columns and none has a z. */
  dimensions?: 2 | 3;
  /** How many rows to use, if the columns are longer than that. */
  rows?: number;
  /** The time from now until each launch: one number a row, or one number for all. */
  delay?: NumberArray | number;
  /**
   * Where each launcher points now. With the launcher's `turnRate`, the time to turn is added to the
   * delay.
   */
  facing?: Vectors;
  /** The hulls that carry the turrets. `yawRange` and two motors need them. */
  mount?: MountColumns;
  /** What each flight must stay clear of. */
  blocked?: Level | readonly Level[];
  /** How far each flight must stay from the Levels in `blocked`. Default: 0. */
  clearance?: number;
}

export interface MovingBatch<Vectors extends VectorColumn = Float64Array | Float32Array>
  extends BatchBase<Vectors> {
  /** Where each target is now. */
  position: Vectors;
  /** Each target's velocity. Default: zero. */
  velocity?: Vectors;
  /** Each target's acceleration. Default: zero. */
  acceleration?: Vectors;
}

export interface PathBatch<Vectors extends VectorColumn = Float64Array | Float32Array>
  extends BatchBase<Vectors> {
  /** The path that all the targets follow. */
  path: Path;
  /** How far along the path each target is now. */
  distance: Float64Array | Float32Array;
  /** The speed along the path: one number a row, or one number for all. */
  speed: Float64Array | Float32Array | number;
}

/** What `aimMany` takes: a row for each shot, at targets that move freely or follow a path. */
export type Batch<Vectors extends VectorColumn = Float64Array | Float32Array> =
  MovingBatch<Vectors> | PathBatch<Vectors>;

/** `from` has a row for each shooter. The targets' columns have a count of rows of their own. */
export type Crowd = Batch<VectorColumn> & {
  /** Only targets that are now so near count. One number for all shooters, or one each. */
  range?: NumberArray | number;
  /** One number for each target: the highest is chosen. Default: the soonest hit is. */
  priority?: NumberArray;
  /** How many targets to use, if their columns are longer than that. */
  targetRows?: number;
};

/** What `aimMany` gives: a row for each shot. */
export interface BatchResult {
  /** The launch velocities, with `dimensions` numbers a row. */
  velocity: Float64Array;
  /** The flight times. */
  time: Float64Array;
  /** For each row, the index of its status in `STATUS`. 0 is a hit. */
  status: Uint8Array;
  /** From now until each launch. Only a batch with `facing` makes or fills it. */
  delay?: Float64Array;
}

/** What `pick` gives: a row for each shooter. */
export interface PickResult extends BatchResult {
  /** The row of each shooter's target, or -1. */
  target: Int32Array;
}

import type { NumberArray } from '../../checks.js';
import type { Path } from '../../route.js';
import type { Vec } from '../../vectors.js';
import type { Level } from '../level/level-types.js';

/** An array for each part, as an ECS stores vectors. */
export interface SplitColumn {
  readonly x: NumberArray;
  readonly y: NumberArray;
  readonly z?: NumberArray;
}

/** A vector for each row: interleaved, with `dimensions` numbers a row, or split. */
export type VectorColumn = Float64Array | Float32Array | SplitColumn;

/** The shooters' hulls. Each field is a column with a row for each shooter, or one Vec for all. */
export interface MountColumns {
  forward: VectorColumn | Vec;
  /** In a top-down game, give `[0, 0, 1]` for all. */
  up: VectorColumn | Vec;
  /** With `dimensions: 2`, a column has one number a row: the turn about +z. */
  turn?: VectorColumn | Vec | number;
}

/** The shooters' side of a batch. */
export interface BatchBase<Vectors extends VectorColumn = Float64Array | Float32Array> {
  /** One row for all, or one each. */
  from: Vectors;
  shooterVelocity?: Vectors;
  /** Default: 3, or 2 if there are split columns and none has a z. */
  dimensions?: 2 | 3;
  /** Only the first so many are used, so the columns may be longer. */
  rows?: number;
  /** One number a row, or one number for all. */
  delay?: NumberArray | number;
  /** With the launcher's `turnRate`, the time to turn is added to the delay. */
  facing?: Vectors;
  /** As in an aim. `yawRange` and two motors need it. */
  mount?: MountColumns;
  /** What each flight must stay clear of. */
  blocked?: Level | readonly Level[];
  /** How far from those. Default: 0. */
  clearance?: number;
}

export interface MovingBatch<Vectors extends VectorColumn = Float64Array | Float32Array>
  extends BatchBase<Vectors> {
  position: Vectors;
  velocity?: Vectors;
  acceleration?: Vectors;
}

export interface PathBatch<Vectors extends VectorColumn = Float64Array | Float32Array>
  extends BatchBase<Vectors> {
  path: Path;
  /** One number a row. */
  distance: Float64Array | Float32Array;
  /** One number a row, or one number for all. */
  speed: Float64Array | Float32Array | number;
}

export type Batch<Vectors extends VectorColumn = Float64Array | Float32Array> =
  MovingBatch<Vectors> | PathBatch<Vectors>;

/** `from` has a row for each shooter. The targets' columns have a count of rows of their own. */
export type Crowd = Batch<VectorColumn> & {
  /** Only targets that are now so near count. One number for all shooters, or one each. */
  range?: NumberArray | number;
  /** One number for each target: the highest is chosen. Default: the soonest hit is. */
  priority?: NumberArray;
  /** As `rows`, for the targets. */
  targetRows?: number;
};

export interface BatchResult {
  /** `dimensions` numbers a row. */
  velocity: Float64Array;
  time: Float64Array;
  /** Places in `STATUS`. 0 is a hit. */
  status: Uint8Array;
  /** From now until each launch. Only a batch with `facing` makes or fills it. */
  delay?: Float64Array;
}

export interface PickResult extends BatchResult {
  /** The row of each shooter's target, or -1. */
  target: Int32Array;
}

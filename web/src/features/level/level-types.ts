import type { Vec, Vec3 } from '../../vectors.js';
import type { Material } from '../surfaces/material.js';

/** The first thing on a straight way. It fits as the answer of a `cast`. */
export interface LevelHit extends Material {
  /** How far along the way the contact is, from 0 to 1. */
  readonly fraction: number;
  /** The surface's normal. It has length 1, and points toward what was cast. */
  readonly normal: Vec3;
  /** The index of the shape. */
  readonly surface: number;
}

/** Shapes to fly among, from {@link level}. It is frozen, needs no freeing, and can be sent to a worker. */
export interface Level {
  /** @internal */
  readonly version: string;
  /** @internal */
  readonly bytes: Uint8Array;
  /** @internal The index of the first shape that a projectile with an extent cannot meet, or -1. */
  readonly firstRound: number;
  /** The first shape that a ball meets on the straight way from `a` to `b`. Moving shapes are where they are now. */
  cast(a: Vec, b: Vec, radius?: number): LevelHit | null;
}

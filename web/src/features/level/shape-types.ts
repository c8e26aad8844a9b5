import type { NumberArray } from '../../checks.js';
import type { Vec } from '../../vectors.js';
import type { Material } from '../surfaces/material.js';

/** `{x, y, z, w}`, or an array in that order. */
export type Quaternion =
  | { readonly x: number; readonly y: number; readonly z: number; readonly w: number }
  | ArrayLike<number>;

export interface BoxShape extends Material {
  /** The kind of shape. */
  readonly type: 'box';
  /** The middle of the box. */
  readonly center: Vec;
  /** The whole lengths of its sides. With no z it is a 2D shape, which has no end along z. */
  readonly size: Vec;
  /** A quaternion, or an angle about +z in radians. */
  readonly rotation?: number | Quaternion;
  /** With a velocity, the box moves on from now, and ends any flight that meets it. */
  readonly velocity?: Vec;
}

export interface SphereShape extends Material {
  /** The kind of shape. */
  readonly type: 'sphere';
  /** The middle of the sphere. */
  readonly center: Vec;
  /** The distance from the middle to the surface. */
  readonly radius: number;
  /** With a velocity, the sphere moves on from now, and ends any flight that meets it. */
  readonly velocity?: Vec;
}

/** Lines between points. It has two sides, and no end along z. */
export interface PolylineShape extends Material {
  /** The kind of shape. */
  readonly type: 'polyline';
  /** The corners, in order. */
  readonly points: readonly Vec[];
  /** Whether a line leads from the last point back to the first. Default: false. */
  readonly loop?: boolean;
  /** Points to the side from which the lines are solid: upward, for a platform that one can jump through. */
  readonly oneWay?: Vec;
}

/** A tile map, a mask of pixels or voxels. */
export interface GridShape extends Material {
  /** The kind of shape. */
  readonly type: 'grid';
  /** Cell (x, y, z) is `cells[x + nx * (y + ny * z)]`, and is solid if above 0. */
  readonly cells: NumberArray;
  /** The counts of cells, as `[nx, ny, nz]`. With no nz it is a 2D shape, which has no end along z. */
  readonly size: readonly number[];
  /** The length of a cell's side. */
  readonly cellSize: number;
  /** The corner with the least coordinates. Default: zero. */
  readonly origin?: Vec;
}

/** Triangles, each with two sides. */
export interface MeshShape extends Material {
  /** The kind of shape. */
  readonly type: 'mesh';
  /** The x, y and z of each point. */
  readonly positions: Float32Array | Float64Array;
  /** Three for each triangle. Without them, each three points are one. */
  readonly indices?: NumberArray;
  /** 16 numbers by column, as three.js, Babylon and PlayCanvas keep them. */
  readonly matrix?: ArrayLike<number>;
}

/** One piece of a Level. */
export type Shape = BoxShape | SphereShape | PolylineShape | GridShape | MeshShape;

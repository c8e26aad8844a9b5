import type { NumberArray } from '../../checks.js';
import type { Vec } from '../../vectors.js';
import type { Material } from '../surfaces/material.js';

/** `{x, y, z, w}`, or an array in that order. */
export type Quaternion =
  | { readonly x: number; readonly y: number; readonly z: number; readonly w: number }
  | ArrayLike<number>;

export interface BoxShape extends Material {
  readonly type: 'box';
  readonly center: Vec;
  /** The whole lengths of its sides. With no z it is a 2D shape, which has no end along z. */
  readonly size: Vec;
  /** A number is an angle about +z, in radians. */
  readonly rotation?: number | Quaternion;
  /** With one, it moves on from now, and ends any flight that meets it. */
  readonly velocity?: Vec;
}

export interface SphereShape extends Material {
  readonly type: 'sphere';
  readonly center: Vec;
  readonly radius: number;
  /** With one, it moves on from now, and ends any flight that meets it. */
  readonly velocity?: Vec;
}

/** Lines between points. It has two sides, and no end along z. */
export interface PolylineShape extends Material {
  readonly type: 'polyline';
  readonly points: readonly Vec[];
  /** Whether a line leads from the last point back to the first. Default: false. */
  readonly loop?: boolean;
  /** It points to the side from which the lines are solid, as up does for a platform. */
  readonly oneWay?: Vec;
}

/** A tile map, a mask of pixels or voxels. */
export interface GridShape extends Material {
  readonly type: 'grid';
  /** Cell (x, y, z) is `cells[x + nx * (y + ny * z)]`, and is solid if above 0. */
  readonly cells: NumberArray;
  /** `[nx, ny, nz]`. With no nz it is a 2D shape, which has no end along z. */
  readonly size: readonly number[];
  readonly cellSize: number;
  /** The corner with the least coordinates. Default: zero. */
  readonly origin?: Vec;
}

/** Triangles, each with two sides. */
export interface MeshShape extends Material {
  readonly type: 'mesh';
  /** The x, y and z of each point. */
  readonly positions: Float32Array | Float64Array;
  /** Three for each triangle. Without them, each three points are one. */
  readonly indices?: NumberArray;
  /** 16 numbers by column, as three.js, Babylon and PlayCanvas keep them. */
  readonly matrix?: ArrayLike<number>;
}

export type Shape = BoxShape | SphereShape | PolylineShape | GridShape | MeshShape;

// A path as the core knows it. features/targets makes it.
import { isObject } from './checks.js';
import { VERSION } from './generated/layout.js';
import type { Vec3 } from './vectors.js';

/** Straight legs between points, for targets to follow. It needs no freeing. */
export interface Path {
  /** The length from start to end. A loop includes its closing leg. */
  readonly length: number;
  /** Whether a leg leads from the last point back to the first. */
  readonly loop: boolean;
  /** Whether a target is gone once it reaches the end that it heads for. */
  readonly exit?: boolean;
  /** The point this far from the start. An open path clamps the distance, and a loop wraps it. */
  at(distance: number): Vec3;
}

/** The points live in JavaScript. The solver's memory only caches the paths in use. */
export interface Route {
  readonly points: Float64Array;
  readonly loop: boolean;
  readonly exit: boolean;
  /** Whether every z is 0. */
  readonly flat: boolean;
}

/** Registered, so that the ESM and CommonJS builds of one release accept each other's paths. */
export const ROUTE = /* @__PURE__ */ Symbol.for(`leadshot.route ${VERSION}`);

export function routeOf(value: unknown): Route | undefined {
  return isObject(value) ? (value as { [ROUTE]?: () => Route })[ROUTE]?.() : undefined;
}

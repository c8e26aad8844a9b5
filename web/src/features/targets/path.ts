import { need } from '../../add-ons.js';
import { checkBoolean, checkNumber, checkOptions, wrongType, wrongValue } from '../../checks.js';
import { calls } from '../../frames.js';
import {
  InFrame,
  InShared,
  InWaypoint,
  PATH_HEADER,
  WAYPOINT_SIZE,
  WAYPOINTS,
} from '../../generated/layout.js';
import { inFrame } from '../../pending.js';
import { type Path, ROUTE, type Route, routeOf } from '../../route.js';
import { solver } from '../../solver.js';
import { readVec, type Vec, type Vec3, writeVec } from '../../vectors.js';

/** The options of `path`. */
export interface PathOptions {
  /** Whether a leg leads from the last point back to the first. Default: false. */
  loop?: boolean;
  /** Whether a target that reaches an end of the open path is gone, and cannot be hit. Default: false. */
  exit?: boolean;
}

const MAX_POINTS = 100_000;

let cached = /* @__PURE__ */ new WeakMap<Route, { place: number; length: number }>();
let firstFree = 0;

/** Makes a path through up to 100,000 points. */
export function path(points: readonly Vec[], options: PathOptions = {}): Path {
  if (!Array.isArray(points)) throw wrongType('points', 'an array of vectors', points);
  const count = points.length;
  if (count < 1 || count > MAX_POINTS) {
    throw wrongValue('points.length', `between 1 and ${MAX_POINTS}`, count);
  }
  const { loop = false, exit = false } = checkOptions(options, 'path()', ['loop', 'exit']);
  const copy = new Float64Array(count * WAYPOINT_SIZE);
  let flat = true;
  for (let i = 0; i < count; i++) {
    const at = i * WAYPOINT_SIZE + InWaypoint.position;
    writeVec(copy, at, points[i], `points[${i}]`);
    flat &&= copy[at + 2] === 0;
  }
  const route: Route = {
    points: copy,
    loop: checkBoolean(loop, 'loop'),
    exit: checkBoolean(exit, 'exit'),
    flat,
  };
  if (route.loop && route.exit)
    throw new TypeError('loop and exit exclude each other: a loop has no end');

  return Object.freeze({
    // A function, which a deep Proxy hands on as it is.
    [ROUTE]: () => route,
    loop: route.loop,
    exit: route.exit,
    get length(): number {
      return load(route).length;
    },
    at: (distance: number): Vec3 => pointAt(route, checkNumber(distance, 'distance')),
  });
}

export function checkRoute(value: unknown, field: string): Route {
  const route = routeOf(value);
  if (route) return route;
  throw wrongType(field, 'the result of path()', value);
}

/** Where the route is in the solver's memory. */
export function placeOfRoute(route: Route): number {
  return load(route).place;
}

/** Puts a route back where a call in progress expects it, if a nested call has displaced it. */
export function keepAt(route: Route, place: number): void {
  if (cached.get(route)?.place === place) return;
  clearFrom(place);
  load(route);
}

function clearFrom(place: number): void {
  cached = new WeakMap();
  firstFree = place;
}

function load(route: Route): { place: number; length: number } {
  const known = cached.get(route);
  if (known) return known;
  need('targets', 'a path');
  const { memory, bindings } = solver();
  const count = route.points.length / WAYPOINT_SIZE;
  // One more, for the leg that closes a loop.
  const room = PATH_HEADER + count + 1;
  if (firstFree + room > WAYPOINTS) clearFrom(0);
  memory.set(route.points, InShared.waypoints + (firstFree + PATH_HEADER) * WAYPOINT_SIZE);
  const loaded = {
    place: firstFree,
    length: bindings.loadPath(calls.depth, firstFree, count, route.loop, route.exit),
  };
  cached.set(route, loaded);
  firstFree += room;
  return loaded;
}

function pointAt(route: Route, distance: number): Vec3 {
  const { memory, bindings } = solver();
  return inFrame((frame, at) => {
    bindings.pathPosition(frame, placeOfRoute(route), distance);
    return readVec(memory, at + InFrame.targetPosition);
  });
}

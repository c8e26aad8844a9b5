import { type BatchResult, checkApart, newResult, resultColumn } from './batch-result.js';
import {
  checkFloatArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkOptions,
  type FloatArray,
  wrongValue,
} from './checks.js';
import { chunkOf, solvedRows } from './chunks.js';
import { calls, checkChunkFree } from './frames.js';
import { CHUNK_ROWS, Flag, InShared } from './generated/layout.js';
import { checkRoute, type Path, placeOf, type Route } from './path.js';
import { runInPhysics } from './pending.js';
import type { Physics } from './physics.js';
import type { LauncherSlot } from './slots.js';
import { solver } from './solver.js';

/** Vectors are interleaved, with `dimensions` numbers a row. */
export interface BatchBase {
  /** One row for all, or one each. */
  from: Float64Array | Float32Array;
  shooterVelocity?: Float64Array | Float32Array;
  /** Default: 3. */
  dimensions?: 2 | 3;
}

export interface MovingBatch extends BatchBase {
  position: Float64Array | Float32Array;
  velocity?: Float64Array | Float32Array;
  acceleration?: Float64Array | Float32Array;
}

export interface PathBatch extends BatchBase {
  path: Path;
  /** One number a row. */
  distance: Float64Array | Float32Array;
  /** One number a row, or one number for all. */
  speed: Float64Array | Float32Array | number;
}

export type Batch = MovingBatch | PathBatch;

const MAX_ROWS = 10_000_000;
const SHARED_NAMES = ['from', 'shooterVelocity', 'dimensions'];
const MOVING_NAMES = [...SHARED_NAMES, 'position', 'velocity', 'acceleration'];
const PATH_NAMES = [...SHARED_NAMES, 'path', 'distance', 'speed'];

export function solveBatch(slot: LauncherSlot, value: unknown, reuse: unknown): BatchResult {
  checkChunkFree('aimMany');
  const { path } = checkObject(value, 'batch');
  const batch = checkOptions(value, 'batch', path === undefined ? MOVING_NAMES : PATH_NAMES);
  const route = path === undefined ? undefined : checkRoute(path, 'batch.path');
  const { dimensions = 3, speed: givenSpeed } = batch;
  const width = checkInteger(dimensions, 'batch.dimensions', 2, 3);
  if (width === 2) checkFlat(slot.record.physics, route);
  const targets = route
    ? checkFloatArray(batch.distance, 'batch.distance')
    : checkFloatArray(batch.position, 'batch.position');
  const rows = countRows(
    targets.length,
    route ? 1 : width,
    route ? 'batch.distance' : 'batch.position',
  );
  const size = rows * width;

  const from = checkFloatArray(batch.from, 'batch.from');
  const sharedFrom = from.length === width;
  if (!sharedFrom && from.length !== size) {
    throw wrongValue('batch.from.length', `${width} (one row for all) or ${size}`, from.length);
  }
  const velocity = optionalColumn(batch.velocity, 'batch.velocity', size);
  const acceleration = optionalColumn(batch.acceleration, 'batch.acceleration', size);
  const shooterVelocity = optionalColumn(batch.shooterVelocity, 'batch.shooterVelocity', size);
  const oneSpeed = typeof givenSpeed === 'number';
  if (oneSpeed) checkNumber(givenSpeed, 'batch.speed');
  const speed = route && !oneSpeed ? column(givenSpeed, 'batch.speed', rows) : undefined;

  const result = reuse === undefined ? newResult(rows, width) : checkObject(reuse, 'out');
  const launches = resultColumn(result.velocity, 'out.velocity', 'Float64Array', size);
  const times = resultColumn(result.time, 'out.time', 'Float64Array', rows);
  const codes = resultColumn(result.status, 'out.status', 'Uint8Array', rows);
  if (reuse !== undefined) {
    checkApart(launches, times, 'out.time');
    checkApart(launches, codes, 'out.status');
    checkApart(times, codes, 'out.status');
    for (let i = 0; i < 3; i++) {
      const output = i === 0 ? launches : i === 1 ? times : codes;
      checkApart(output, from, 'batch.from');
      checkApart(output, targets, route ? 'batch.distance' : 'batch.position');
      checkApart(output, velocity, 'batch.velocity');
      checkApart(output, acceleration, 'batch.acceleration');
      checkApart(output, shooterVelocity, 'batch.shooterVelocity');
      checkApart(output, speed, 'batch.speed');
    }
  }

  const flags =
    (width === 2 ? Flag.flat : 0) |
    (sharedFrom ? Flag.sharedFrom : 0) |
    (route ? Flag.onPath : 0) |
    (velocity ? Flag.hasVelocity : 0) |
    (acceleration ? Flag.hasAcceleration : 0) |
    (shooterVelocity ? Flag.hasShooterVelocity : 0);
  const { memory, aimMany } = solver();
  const index = slot.ensureLoaded();
  const place = route ? placeOf(route) : 0;
  if (sharedFrom) memory.set(from, InShared.chunkFrom);
  if (oneSpeed) memory.fill(givenSpeed, InShared.chunkSpeed, InShared.chunkSpeed + CHUNK_ROWS);

  for (let chunk = 0; chunk * CHUNK_ROWS < rows; chunk++) {
    if (route) memory.set(chunkOf(targets, chunk, 1), InShared.chunkDistance);
    else memory.set(chunkOf(targets, chunk, width), InShared.chunkPosition);
    if (speed) memory.set(chunkOf(speed, chunk, 1), InShared.chunkSpeed);
    if (!sharedFrom) memory.set(chunkOf(from, chunk, width), InShared.chunkFrom);
    if (velocity) memory.set(chunkOf(velocity, chunk, width), InShared.chunkVelocity);
    if (acceleration) memory.set(chunkOf(acceleration, chunk, width), InShared.chunkAcceleration);
    if (shooterVelocity)
      memory.set(chunkOf(shooterVelocity, chunk, width), InShared.chunkShooterVelocity);

    const first = chunk * CHUNK_ROWS;
    const count = Math.min(CHUNK_ROWS, rows - first);
    if (slot.isOpaque) aimAmongCallbacks(slot, count, flags, route);
    else aimMany(calls.depth, index, count, flags, place);
    const solved = solvedRows(count, width);
    launches.set(solved.velocity, first * width);
    times.set(solved.time, first);
    codes.set(solved.status, first);
  }
  return result as unknown as BatchResult;
}

/** A step or a cast may load other launchers and paths, so each chunk looks for its own anew. */
function aimAmongCallbacks(slot: LauncherSlot, rows: number, flags: number, route?: Route): void {
  const index = slot.ensureLoaded();
  const run = (frame: number): void =>
    solver().aimMany(frame, index, rows, flags, route ? placeOf(route) : 0);
  try {
    calls.holdsChunk = true;
    runInPhysics(slot.record.physics, run, route);
  } finally {
    calls.holdsChunk = false;
  }
}

/** Two numbers a row cannot hold a velocity that leaves the plane. */
function checkFlat({ gravity, wind, acceleration }: Physics, route: Route | undefined): void {
  if (acceleration?.z)
    throw wrongValue('batch.dimensions', '3 when physics.acceleration has a z', 2);
  if (gravity.z === 0 && wind.z === 0 && (!route || route.flat)) return;
  throw wrongValue('batch.dimensions', '3 when gravity, wind or the path has a z', 2);
}

function countRows(length: number, width: number, field: string): number {
  if (length % width !== 0) throw wrongValue(`${field}.length`, `a multiple of ${width}`, length);
  if (length / width <= MAX_ROWS) return length / width;
  throw wrongValue(`the rows of ${field}`, `at most ${MAX_ROWS}`, length / width);
}

function column(value: unknown, field: string, length: number): FloatArray {
  const array = checkFloatArray(value, field);
  if (array.length === length) return array;
  throw wrongValue(`${field}.length`, `${length}`, array.length);
}

function optionalColumn(value: unknown, field: string, length: number): FloatArray | undefined {
  return value === undefined ? undefined : column(value, field, length);
}

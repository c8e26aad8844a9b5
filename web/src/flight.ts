// Following a projectile that has been launched.
import {
  checkFloatArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkOptions,
  type Fields,
  type FloatArray,
  wrongValue,
} from './checks.js';
import { calls, checkChunkFree, enterFrame } from './frames.js';
import { FRAME_SIZE, InFrame, InShared } from './generated/layout.js';
import { forget, runPending, withStep } from './pending.js';
import type { Physics } from './physics.js';
import type { LauncherSlot } from './slots.js';
import { solver } from './solver.js';
import { readVec, type Vec, type Vec3, writeVec } from './vectors.js';

/** A Shot fits. */
export interface Launch {
  readonly origin: Vec;
  readonly velocity: Vec;
}

export interface TraceOptions<Points extends Float64Array | Float32Array = Float64Array> {
  /** Default: as many as `out` holds, or else 32. */
  segments?: number;
  /** An array to fill and return. */
  out?: Points;
}

const MAX_SEGMENTS = 1_000_000;
const TRACE_NAMES = ['segments', 'out'];

export function positionAt(slot: LauncherSlot, launch: unknown, value: unknown): Vec3 {
  const { memory, bindings } = solver();
  const frame = enterFrame();
  try {
    writeLaunch(frame, checkObject(launch, 'shot'));
    const time = checkNumber(value, 't', 0);
    const index = slot.ensureLoaded();
    if (withStep(frame, slot.record.physics)) runPending(bindings.positionAt, frame, index, time);
    else bindings.positionAt(frame, index, time);
    const position = readVec(memory, frame * FRAME_SIZE + InFrame.targetPosition);
    if (Number.isFinite(position.x + position.y + position.z)) return position;
    throw tooLong('t', time, slot.record.physics);
  } finally {
    calls.depth = frame;
    forget(frame);
  }
}

export function trace(slot: LauncherSlot, value: unknown, options: unknown): FloatArray {
  const { memory, bindings } = solver();
  checkChunkFree('trace');
  const frame = enterFrame();
  try {
    const launch = checkObject(value, 'shot');
    writeLaunch(frame, launch);
    const time = checkNumber(launch.time, 'shot.time', 0);
    const { points, segments } = checkTraceOptions(options);
    const index = slot.ensureLoaded();
    let filled = 0;
    bindings.takePoints = (count: number): void => {
      for (let i = 0; i < count; i++) points[filled++] = memory[InShared.chunkLaunch + i];
    };
    calls.holdsChunk = withStep(frame, slot.record.physics) !== 0;
    if (runPending(() => bindings.trace(frame, index, time, segments), frame, 0, 0)) return points;
    throw tooLong('shot.time', time, slot.record.physics);
  } finally {
    calls.depth = frame;
    calls.holdsChunk = false;
    forget(frame);
    bindings.takePoints = undefined;
  }
}

function writeLaunch(frame: number, launch: Fields): void {
  const { memory } = solver();
  writeVec(memory, frame * FRAME_SIZE + InFrame.from, launch.origin, 'shot.origin');
  writeVec(memory, frame * FRAME_SIZE + InFrame.targetVelocity, launch.velocity, 'shot.velocity');
}

function checkTraceOptions(value: unknown): { points: FloatArray; segments: number } {
  const options = checkOptions(value, 'options', TRACE_NAMES);
  const { out } = options;
  const given = out === undefined ? undefined : checkFloatArray(out, 'options.out');
  const { segments: wanted = given ? Math.max(Math.floor(given.length / 3) - 1, 1) : 32 } = options;
  const segments = checkInteger(wanted, 'options.segments', 1, MAX_SEGMENTS);
  const length = 3 * (segments + 1);
  const points = given ?? new Float64Array(length);
  if (points.length >= length) return { points, segments };
  throw wrongValue('options.out.length', `at least ${length}`, points.length);
}

function tooLong(field: string, time: number, { ownStep }: Physics): RangeError {
  const proviso = ownStep ? ', and before step leaves body.position not finite' : '';
  return wrongValue(field, `within 4 million steps of a simulated flight${proviso}`, time);
}

// A launcher's `positionAt` and `trace`, and what a Flight shares with them.
import { need } from '../../add-ons.js';
import {
  checkFloatArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkOptions,
  type Fields,
  type FloatArray,
  wrongValue,
} from '../../checks.js';
import { calls, checkChunkFree } from '../../frames.js';
import { FRAME_SIZE, InFrame, InShared } from '../../generated/layout.js';
import { inFrame, runPending, withPhysics } from '../../pending.js';
import type { Controls, Physics } from '../../physics.js';
import type { LauncherSlot } from '../../slots.js';
import { solver } from '../../solver.js';
import { readVec, type Vec, type Vec3, writeVec } from '../../vectors.js';

/** A Shot fits. */
export interface Launch {
  /** Where the projectile starts. */
  readonly origin: Vec;
  /** The projectile's velocity at the start. */
  readonly velocity: Vec;
  /** From now until the launch. Only the moving shapes of a level depend on it. Default: 0. */
  readonly delay?: number;
  /** A value for each of the `controls` of `custom`, if the physics has any. */
  readonly controls?: Readonly<Controls>;
}

/** The options of `trace`. */
export interface TraceOptions<Points extends Float64Array | Float32Array = Float64Array> {
  /**
   * How many pieces the line has, which is one less than its points. Default: as many as `out` holds,
   * or else 32.
   */
  segments?: number;
  /** An array to fill and return. */
  out?: Points;
}

export const USUAL_SEGMENTS = 32;
const MAX_SEGMENTS = 1_000_000;
const TRACE_NAMES = ['segments', 'out'];

export function positionAt(slot: LauncherSlot, launch: unknown, value: unknown): Vec3 {
  const { bindings } = solver();
  return inFrame((frame, at) => {
    writeLaunch(frame, checkObject(launch, 'shot'), 'shot', slot.record.physics);
    const time = checkNumber(value, 't', 0);
    const index = slot.ensureLoaded();
    withPhysics(frame, slot.record.physics);
    runPending(bindings.positionAt, frame, index, time);
    const position = readVec(solver().memory, at + InFrame.targetPosition);
    if (Number.isFinite(position.x + position.y + position.z)) return position;
    throw tooLong('t', time, slot.record.physics);
  });
}

export function trace(slot: LauncherSlot, value: unknown, options: unknown): FloatArray {
  const { bindings } = solver();
  checkChunkFree('trace');
  return inFrame((frame) => {
    try {
      const launch = checkObject(value, 'shot');
      writeLaunch(frame, launch, 'shot', slot.record.physics);
      const time = checkNumber(launch.time, 'shot.time', 0);
      const { points, segments } = checkTraceOptions(options);
      const index = slot.ensureLoaded();
      collectPoints(points);
      calls.holdsChunk = withPhysics(frame, slot.record.physics) !== 0;
      if (runPending(() => bindings.trace(frame, index, time, segments), frame, 0, 0))
        return points;
      throw tooLong('shot.time', time, slot.record.physics);
    } finally {
      calls.holdsChunk = false;
      bindings.takePoints = undefined;
    }
  });
}

export function writeLaunch(
  frame: number,
  launch: Fields,
  field: 'shot' | 'launch',
  physics: Physics,
): void {
  const { memory } = solver();
  const at = frame * FRAME_SIZE;
  writeVec(memory, at + InFrame.from, launch.origin, `${field}.origin`);
  writeVec(memory, at + InFrame.targetVelocity, launch.velocity, `${field}.velocity`);
  const delay = physics.collisions?.level ? launch.delay : 0;
  memory[at + InFrame.delay] = delay === undefined ? 0 : checkNumber(delay, `${field}.delay`, 0);
  if (physics.controls)
    need('custom').writeControls(
      physics.controls,
      at + InFrame.controls,
      launch.controls,
      `${field}.controls`,
    );
}

/** Has the next trace fill `points`. */
export function collectPoints(points: FloatArray): void {
  let filled = 0;
  solver().bindings.takePoints = (count: number): void => {
    const { memory } = solver();
    for (let i = 0; i < count; i++) points[filled++] = memory[InShared.chunkLaunch + i];
  };
}

/** Without `out`, `segmentsFor` may raise the count that is asked for, or choose one. */
export function checkTraceOptions(
  value: unknown,
  segmentsFor: (asked?: number) => number = (asked: number = USUAL_SEGMENTS): number => asked,
): { points: FloatArray; segments: number } {
  const options = checkOptions(value, 'options', TRACE_NAMES);
  const { out } = options;
  const given = out === undefined ? undefined : checkFloatArray(out, 'options.out');
  const room = given ? Math.max(Math.floor(given.length / 3) - 1, 1) : undefined;
  const { segments: wanted = room } = options;
  const asked =
    wanted === undefined ? wanted : checkInteger(wanted, 'options.segments', 1, MAX_SEGMENTS);
  const segments = Math.max(asked ?? 1, Math.min(segmentsFor(asked), room ?? Infinity));
  const length = 3 * (segments + 1);
  const points = given ?? new Float64Array(length);
  if (points.length >= length) return { points, segments };
  throw wrongValue('options.out.length', `at least ${length}`, points.length);
}

function tooLong(field: string, time: number, { ownStep }: Physics): RangeError {
  const proviso = ownStep ? ', and before step leaves body.position not finite' : '';
  return wrongValue(field, `within 4 million steps of a simulated flight${proviso}`, time);
}

// The game's own geometry.
import { need } from '../../add-ons.js';
import { checkNumber, isObject, typedArrayName, wrongType } from '../../checks.js';
import { InFrame, SHAPE_SIZE, VERSION } from '../../generated/layout.js';
import { inFrame } from '../../pending.js';
import { solver } from '../../solver.js';
import { readVec, type Vec, writeVec } from '../../vectors.js';
import type { Level, LevelHit } from './level-types.js';
import { addressOf, reserve, settle } from './room.js';
import type { Shape } from './shape-types.js';
import { type Attachment, type CheckedShapes, checkShapes } from './shapes.js';

const CELLS_IN_BRICK = 64;

class BuiltLevel implements Level {
  readonly version: string = VERSION;

  constructor(
    readonly bytes: Uint8Array,
    readonly firstRound: number,
  ) {
    Object.freeze(this);
  }

  cast(a: Vec, b: Vec, radius: number = 0): LevelHit | null {
    return inFrame((frame, at) => {
      writeVec(solver().memory, at + InFrame.pieceStart, a, 'a');
      writeVec(solver().memory, at + InFrame.pieceEnd, b, 'b');
      checkNumber(radius, 'radius', 0);
      const surface = solver().bindings.castLevel(frame, addressOf(this), radius);
      if (surface < 0) return null;
      const { memory } = solver();
      const fraction = memory[at + InFrame.castFraction];
      const normal = readVec(memory, at + InFrame.castNormal);
      const restitution = memory[at + InFrame.castRestitution];
      const friction = memory[at + InFrame.castFriction];
      return restitution < 0
        ? { fraction, normal, surface }
        : { fraction, normal, surface, restitution, friction };
    });
  }
}

/**
 * Builds a Level. It copies what it needs, so later changes to the shapes do not reach it.
 * @param shapes Or a Level that has come from another thread, which has lost its `cast` on the way.
 */
export function level(shapes: readonly Shape[] | Level): Level {
  need('level');
  if (isObject(shapes) && 'bytes' in shapes) {
    const { bytes, firstRound } = checkLevel(shapes, 'shapes');
    return new BuiltLevel(bytes, firstRound);
  }
  const checked = checkShapes(shapes);
  return inFrame((frame) => new BuiltLevel(build(frame, checked), checked.firstRound));
}

/** A copy that has been through `structuredClone` will do. */
export function checkLevel(value: unknown, field: string): Level {
  const { bytes, version } = value as Level;
  if (version === VERSION && typedArrayName(bytes) === 'Uint8Array' && bytes.length > 0)
    return value as Level;
  throw wrongType(field, 'from level() of this release, and not from JSON', value);
}

/** A multiple of 8, as each address is. */
function bytesFor({ values, as }: Attachment): number {
  return 8 * Math.ceil((values.length * as.BYTES_PER_ELEMENT) / 8);
}

/** The records and their arrays go behind the room in which it is built. */
function build(frame: number, { records, attachments, counts }: CheckedShapes): Uint8Array {
  const { bindings } = solver();
  const count = records.length / SHAPE_SIZE;
  const room = bindings.roomForLevel(
    frame,
    count,
    counts.points,
    counts['triangles and segments'],
    counts.cells / CELLS_IN_BRICK,
  );
  const block = reserve(
    attachments.reduce((sum, one) => sum + bytesFor(one), room + records.byteLength),
  );
  const buffer = solver().memory.buffer as ArrayBuffer;
  let next = block.start + room + records.byteLength;
  for (const attachment of attachments) {
    const { at, values, as } = attachment;
    const copy = new as(buffer, next, values.length);
    // A clamp keeps each whole number above 0 so, but would round a small share to 0.
    if (as === Uint8ClampedArray && typedArrayName(values)?.startsWith('Float'))
      for (let i = 0; i < copy.length; i++) copy[i] = values[i] > 0 ? 1 : 0;
    else copy.set(values);
    records[at] = next;
    next += bytesFor(attachment);
  }
  new Float64Array(buffer, block.start + room).set(records);
  const size = bindings.buildLevel(frame, block.start, block.start + room, count);
  const bytes = new Uint8Array(buffer, block.start, size).slice();
  settle(block, bytes);
  return bytes;
}

// Runs aimMany and pick, a chunk at a time.

import { calls, checkChunkFree } from '../../frames.js';
import { CHUNK_ROWS, Flag, FRAME_SIZE, InFrame, InShared } from '../../generated/layout.js';
import { runInPhysics } from '../../pending.js';
import type { LauncherSlot } from '../../slots.js';
import { solver } from '../../solver.js';
import { placeOfRoute } from '../targets/path.js';
import { type BatchColumns, batchColumns } from './batch-columns.js';
import { type Output, Outputs } from './batch-result.js';
import type { PickResult } from './batch-types.js';

interface Marshal {
  columns: BatchColumns;
  outputs: Outputs;
}

/** The last is for pick alone. */
const OUTPUTS: Output[] = [
  { name: 'velocity', type: Float64Array, at: InShared.chunkLaunch, isVector: true },
  { name: 'time', type: Float64Array, at: InShared.chunkTime },
  { name: 'status', type: Uint8Array, at: InShared.chunkStatus },
  { name: 'delay', type: Float64Array, at: InShared.chunkWait },
  { name: 'target', type: Int32Array, at: InShared.chunkTarget },
];

const usual: Partial<Record<BatchColumns['field'], Marshal>> = {};

function marshalFor(field: BatchColumns['field']): Marshal {
  const known = usual[field];
  if (known && !known.columns.isBusy) return known;
  const outputs = new Outputs(field === 'crowd' ? OUTPUTS : OUTPUTS.slice(0, -1));
  const made = { columns: batchColumns(field), outputs };
  usual[field] ??= made;
  return made;
}

/** A batch is for aimMany, whose result has no `target`, and a crowd is for pick. */
export function solveRows(
  slot: LauncherSlot,
  field: BatchColumns['field'],
  value: unknown,
  reuse: unknown,
): PickResult {
  const method = field === 'batch' ? 'aimMany' : 'pick';
  checkChunkFree(method);
  if (slot.record.physics.controls)
    throw new TypeError(`${method} has no column for physics.controls: use aim`);
  const { columns, outputs } = marshalFor(field);
  try {
    columns.read(value, slot.record);
    const { rows, width, all, flags } = columns;
    const result = outputs.open(reuse, rows, width, all, (flags & Flag.hasFacing) !== 0);
    for (let chunk = 0; chunk * CHUNK_ROWS < rows; chunk++) {
      const count = columns.copyShooters(solver().memory, chunk);
      // A row of a batch has its own target, and a shooter of a crowd has all.
      let targets = field === 'batch' ? chunk : 0;
      do {
        const targetCount = columns.copyTargets(solver().memory, targets);
        if (slot.hasOpaquePhysics || columns.levels)
          runAmongCallbacks(slot, columns, count, targets, targetCount);
        else run(calls.depth, slot.ensureLoaded(), columns, count, targets, targetCount);
      } while (field === 'crowd' && ++targets * CHUNK_ROWS < columns.targetRows);
      outputs.fill(chunk, count, width);
    }
    return result as unknown as PickResult;
  } finally {
    columns.release();
    outputs.release();
  }
}

function run(
  depth: number,
  index: number,
  { field, flags, route }: BatchColumns,
  count: number,
  targets: number,
  targetCount: number,
): void {
  const { aimMany, pick } = solver();
  const place = route ? placeOfRoute(route) : 0;
  if (field === 'batch') aimMany(depth, index, count, flags, place);
  else pick(depth, index, count, flags, place, targets * CHUNK_ROWS, targetCount);
}

function runAmongCallbacks(
  slot: LauncherSlot,
  columns: BatchColumns,
  count: number,
  targets: number,
  targetCount: number,
): void {
  try {
    calls.holdsChunk = true;
    runInPhysics(
      slot.record.physics,
      (frame) => {
        solver().memory[frame * FRAME_SIZE + InFrame.clearance] = columns.clearance;
        run(frame, slot.ensureLoaded(), columns, count, targets, targetCount);
      },
      columns,
    );
  } finally {
    calls.holdsChunk = false;
  }
}

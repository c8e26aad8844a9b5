// Runs aimMany and pick, a chunk at a time.

import { calls, checkChunkFree } from '../../frames.js';
import { CHUNK_ROWS, FRAME_SIZE, InFrame } from '../../generated/layout.js';
import { runInPhysics } from '../../pending.js';
import type { LauncherSlot } from '../../slots.js';
import { solver } from '../../solver.js';
import { placeOfRoute } from '../targets/path.js';
import { BatchColumns } from './batch-columns.js';
import { Outputs } from './batch-result.js';
import type { PickResult } from './batch-types.js';

interface Marshal {
  columns: BatchColumns;
  outputs: Outputs;
}

const usual: Partial<Record<BatchColumns['field'], Marshal>> = {};

function marshalFor(field: BatchColumns['field']): Marshal {
  const known = usual[field];
  if (known && !known.columns.isBusy) return known;
  const made = { columns: new BatchColumns(field), outputs: new Outputs() };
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
    const result = outputs.open(columns, reuse);
    for (let chunk = 0; chunk * CHUNK_ROWS < columns.rows; chunk++) {
      const count = columns.copyShooters(solver().memory, chunk);
      // A row of a batch has its own target, and a shooter of a crowd has all.
      let targets = field === 'batch' ? chunk : 0;
      do {
        const targetCount = columns.copyTargets(solver().memory, targets);
        if (slot.isOpaque || columns.levels)
          runAmongCallbacks(slot, columns, count, targets, targetCount);
        else run(calls.depth, slot.ensureLoaded(), columns, count, targets, targetCount);
      } while (field === 'crowd' && ++targets * CHUNK_ROWS < columns.targetRows);
      outputs.fill(chunk, count, columns.width);
    }
    return result;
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

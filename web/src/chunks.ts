// `set` copies several times as fast as a loop does, but only whole arrays, and each view that is
// made for it allocates. So the views are remembered.
import type { BatchResult } from './batch-result.js';
import type { FloatArray } from './checks.js';
import { CHUNK_ROWS, InShared } from './generated/layout.js';
import { solver } from './solver.js';

/** An entry dies with its column, so no input is kept alive. */
const inputs = new WeakMap<FloatArray, { length: number; width: number; views: FloatArray[] }>();
/** By the count of rows, for 2 and for 3 dimensions. */
const outputs: (BatchResult | undefined)[] = new Array(2 * (CHUNK_ROWS + 1));

export function chunkOf(column: FloatArray, chunk: number, width: number): FloatArray {
  const { length } = column;
  const size = CHUNK_ROWS * width;
  if (length <= size) return column;
  let known = inputs.get(column);
  if (known?.length !== length || known.width !== width) {
    known = { length, width, views: [] };
    inputs.set(column, known);
  }
  known.views[chunk] ??= column.subarray(chunk * size, Math.min(length, (chunk + 1) * size));
  return known.views[chunk];
}

/** Views of the solver's memory. */
export function solvedRows(count: number, width: number): BatchResult {
  const { memory } = solver();
  const key = 2 * count + width - 2;
  outputs[key] ??= {
    velocity: memory.subarray(InShared.chunkLaunch, InShared.chunkLaunch + count * width),
    time: memory.subarray(InShared.chunkTime, InShared.chunkTime + count),
    status: new Uint8Array(memory.buffer, memory.byteOffset + 8 * InShared.chunkStatus, count),
  };
  return outputs[key];
}

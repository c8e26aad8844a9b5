// Makes or checks the result of aimMany or pick, and fills it from the solver's chunk.

import type { NumberArray } from '../../checks.js';
import { checkObject, typedArrayName, wrongType, wrongValue } from '../../checks.js';
import { CHUNK_ROWS, Flag, InShared } from '../../generated/layout.js';
import { solver } from '../../solver.js';
import type { BatchColumns } from './batch-columns.js';
import type { PickResult } from './batch-types.js';

const NAMES = ['velocity', 'time', 'status', 'delay', 'target'] as const;
const FIELDS = /* @__PURE__ */ NAMES.map((name) => `out.${name}`);
const TYPES = [Float64Array, Float64Array, Uint8Array, Float64Array, Int32Array];
const PLACES = [
  InShared.chunkLaunch,
  InShared.chunkTime,
  InShared.chunkStatus,
  InShared.chunkWait,
  InShared.chunkTarget,
];
const [VELOCITY, DELAY, TARGET] = [0, 3, 4];

/** Views of the solver's memory, for each of the names and each length, since a new one allocates. */
const solved: NumberArray[][] = /* @__PURE__ */ NAMES.map(() => []);

export class Outputs {
  private readonly arrays: (NumberArray | undefined)[] = /* @__PURE__ */ NAMES.map(() => undefined);

  /** Returns the result, which is `reuse` if that is given. */
  open(columns: BatchColumns, reuse: unknown): PickResult {
    const result = reuse === undefined ? {} : checkObject(reuse, 'out');
    for (let i = 0; i < NAMES.length; i++) {
      if (i === DELAY && !(columns.flags & Flag.hasFacing)) continue;
      if (i === TARGET && columns.field !== 'crowd') continue;
      const length = columns.rows * (i === VELOCITY ? columns.width : 1);
      if (reuse === undefined || (i === DELAY && result.delay === undefined))
        result[NAMES[i]] = new TYPES[i](
          i === DELAY ? (result.time as Float64Array).length : length,
        );
      const array = checkOutput(result[NAMES[i]], FIELDS[i], TYPES[i], length);
      if (reuse !== undefined) this.checkAlone(array, i, columns);
      this.arrays[i] = array;
    }
    return result as unknown as PickResult;
  }

  release(): void {
    for (let i = 0; i < NAMES.length; i++) this.arrays[i] = undefined;
  }

  fill(chunk: number, count: number, width: number): void {
    const { memory } = solver();
    for (let i = 0; i < NAMES.length; i++) {
      const array = this.arrays[i];
      if (!array) continue;
      const stride = i === VELOCITY ? width : 1;
      const length = count * stride;
      if (solved[i].length === 0) solved[i] = new Array(3 * CHUNK_ROWS + 1);
      // A view is empty once the memory has grown.
      if (!solved[i][length]?.length)
        solved[i][length] = new TYPES[i](
          memory.buffer as ArrayBuffer,
          memory.byteOffset + 8 * PLACES[i],
          length,
        );
      array.set(solved[i][length], chunk * CHUNK_ROWS * stride);
    }
  }

  private checkAlone(array: NumberArray, index: number, { all, mounts }: BatchColumns): void {
    if (mounts) for (const column of mounts.arrays) checkApart(array, column, 'mount');
    for (let i = 0; i < index; i++) checkApart(array, this.arrays[i], FIELDS[index]);
    for (let i = 0; i < all.length; i++) {
      for (let part = 0; part < 3; part++) checkApart(array, all[i].arrays[part], all[i].field);
    }
  }
}

/** It may be longer, so that one result serves a crowd that shrinks. */
export function checkOutput(
  value: unknown,
  field: string,
  { name }: { name: string },
  least: number,
): NumberArray {
  if (typedArrayName(value) !== name)
    throw wrongType(field, `${name === 'Int32Array' ? 'an' : 'a'} ${name}`, value);
  const { length } = value as NumberArray;
  if (length >= least) return value as NumberArray;
  throw wrongValue(`${field}.length`, `at least ${least}`, length);
}

export function checkApart(
  output: NumberArray,
  other: NumberArray | undefined,
  field: string,
): void {
  if (other === undefined || other.buffer !== output.buffer) return;
  const start = Math.max(output.byteOffset, other.byteOffset);
  if (
    start < output.byteOffset + output.byteLength &&
    start < other.byteOffset + other.byteLength
  ) {
    throw new RangeError(`out must not share memory with ${field}`);
  }
}

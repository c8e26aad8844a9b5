// One column of a batch, on its way into the solver's chunk.

import type { NumberArray } from '../../checks.js';
import {
  badNumber,
  checkFloatArray,
  checkInteger,
  checkNumbers,
  isObject,
  wrongValue,
} from '../../checks.js';
import { CHUNK_ROWS } from '../../generated/layout.js';

const MAX_ROWS = 10_000_000;

/**
 * `set` copies several times as fast as a loop does, but only whole arrays, and each view that is
 * made for it allocates. So the views are remembered. An entry dies with its column.
 */
const views = new WeakMap<NumberArray, { length: number; size: number; chunks: NumberArray[] }>();

function chunkOf(column: NumberArray, chunk: number, size: number): NumberArray {
  const { length } = column;
  if (length <= size) return column;
  let known = views.get(column);
  if (known?.length !== length || known.size !== size) {
    known = { length, size, chunks: [] };
    views.set(column, known);
  }
  known.chunks[chunk] ??= column.subarray(chunk * size, Math.min(length, (chunk + 1) * size));
  return known.chunks[chunk];
}

function interleave(
  part: NumberArray | undefined,
  first: number,
  count: number,
  memory: Float64Array,
  at: number,
  width: number,
): void {
  for (let i = 0; i < count; i++) memory[at + i * width] = part ? part[first + i] : 0;
}

/**
 * It is used again and again, so that a call allocates nothing.
 * @shorten
 */
export class Column {
  /** The one array, or the x, y and z of a split column. */
  readonly arrays: (NumberArray | undefined)[] = [undefined, undefined, undefined];
  /** The number that stands for all rows. As an argument or a field, V8 would box it. */
  readonly forAll = new Float64Array(1);
  private isForAll = false;
  private readonly partFields: string[];

  /** @param at Its place in the solver's memory. */
  constructor(
    readonly field: string,
    readonly at: number,
    readonly isVector: boolean,
  ) {
    this.partFields = ['x', 'y', 'z'].map((axis) => `${field}.${axis}`);
  }

  get isGiven(): boolean {
    return this.arrays[0] !== undefined || this.isForAll;
  }

  get isSplit(): boolean {
    return this.arrays[1] !== undefined;
  }

  /** Inputs are never kept. */
  forget(): void {
    this.isForAll = false;
    this.arrays[0] = this.arrays[1] = this.arrays[2] = undefined;
  }

  takeVectors(value: unknown): void {
    if (!isObject(value) || Array.isArray(value) || ArrayBuffer.isView(value)) {
      this.takeFloats(value);
      return;
    }
    const { x, y, z } = value;
    this.arrays[0] = checkNumbers(x, this.partFields[0]);
    this.arrays[1] = checkNumbers(y, this.partFields[1]);
    if (z !== undefined) this.arrays[2] = checkNumbers(z, this.partFields[2]);
  }

  takeFloats(value: unknown): void {
    this.arrays[0] = checkFloatArray(value, this.field);
  }

  takeNumbers(value: unknown): void {
    this.arrays[0] = checkNumbers(value, this.field);
  }

  /** For what has been put in `forAll`. */
  takeForAll(least: number, most: number): void {
    const value = this.forAll[0];
    if (!(value >= least && value <= most)) throw badNumber(value, this.field, least, most);
    this.isForAll = true;
  }

  private strideFor(width: number): number {
    return this.isVector && !this.isSplit ? width : 1;
  }

  private lengthField(part: number): string {
    return `${this.isSplit ? this.partFields[part] : this.field}.length`;
  }

  /** The count of rows that it has room for. */
  roomFor(width: number): number {
    return (this.arrays[0] as NumberArray).length / this.strideFor(width);
  }

  hasOneRow(width: number): boolean {
    return this.roomFor(width) === 1;
  }

  /** As many as the option `field` has asked for, or else all that it has. */
  countRows(width: number, asked: unknown, field: string): number {
    if (asked !== undefined) return checkInteger(asked, field, 0, MAX_ROWS);
    const { length } = this.arrays[0] as NumberArray;
    const rows = this.roomFor(width);
    if (!Number.isInteger(rows))
      throw wrongValue(this.lengthField(0), `a multiple of ${width}`, length);
    if (rows <= MAX_ROWS) return rows;
    throw wrongValue(`the rows of ${this.field}`, `at most ${MAX_ROWS}`, rows);
  }

  checkRows(rows: number, width: number, mayBeLonger: boolean, mayBeShared: boolean = false): void {
    const stride = this.strideFor(width);
    for (let part = 0; part < 3; part++) {
      const array = this.arrays[part];
      if (!array) return;
      const { length } = array;
      if (length === rows * stride || (mayBeLonger && length > rows * stride)) continue;
      const shared = mayBeShared ? `${stride} (one row for all) or ` : '';
      throw wrongValue(
        this.lengthField(part),
        `${shared}${mayBeLonger ? 'at least ' : ''}${rows * stride}`,
        length,
      );
    }
  }

  /** Copies the first `count` rows of a chunk, or more. */
  copy(memory: Float64Array, chunk: number, count: number, width: number): void {
    const { arrays, at, forAll } = this;
    if (arrays[1]) {
      for (let part = 0; part < width; part++)
        interleave(arrays[part], chunk * CHUNK_ROWS, count, memory, at + part, width);
    } else if (arrays[0]) {
      memory.set(chunkOf(arrays[0], chunk, CHUNK_ROWS * this.strideFor(width)), at);
    } else if (this.isForAll) {
      // By copies, since code that is yet to be optimised would box the number for each row.
      memory.set(forAll, at);
      for (let done = 1; done < count; done *= 2)
        memory.copyWithin(at + done, at, at + Math.min(done, count - done));
    }
  }
}

/** The numbers in a row of each vector column. */
export function checkWidth(columns: Column[], dimensions: unknown, field: string): number {
  let isSplit = false;
  let deep: Column | undefined;
  for (let i = 0; i < columns.length; i++) {
    isSplit ||= columns[i].isSplit;
    if (columns[i].arrays[2]) deep = columns[i];
  }
  if (dimensions === undefined) return isSplit && !deep ? 2 : 3;
  const width = checkInteger(dimensions, field, 2, 3);
  if (deep && width === 2) throw wrongValue(field, `3 when ${deep.field} has a z`, 2);
  return width;
}

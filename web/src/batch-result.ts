import { type FloatArray, typedArrayName, wrongType, wrongValue } from './checks.js';

export interface BatchResult {
  /** `dimensions` numbers a row. */
  velocity: Float64Array;
  time: Float64Array;
  /** Places in `STATUS`. 0 is a hit. */
  status: Uint8Array;
}

export function newResult(rows: number, width: number): BatchResult {
  return {
    velocity: new Float64Array(rows * width),
    time: new Float64Array(rows),
    status: new Uint8Array(rows),
  };
}

/** It may be longer, so that one result serves a crowd that shrinks. */
export function resultColumn(
  value: unknown,
  field: string,
  type: string,
  least: number,
): Float64Array {
  if (typedArrayName(value) !== type) throw wrongType(field, `a ${type}`, value);
  const { length } = value as Float64Array;
  if (length >= least) return value as Float64Array;
  throw wrongValue(`${field}.length`, `at least ${least}`, length);
}

export function checkApart(output: FloatArray, other: FloatArray | undefined, field: string): void {
  if (other?.buffer !== output.buffer) return;
  const start = Math.max(output.byteOffset, other.byteOffset);
  if (
    start < output.byteOffset + output.byteLength &&
    start < other.byteOffset + other.byteLength
  ) {
    throw new RangeError(`out must not share memory with ${field}`);
  }
}

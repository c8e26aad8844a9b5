// Makes or checks the result of aimMany, pick or flyMany, and fills it from the solver's chunk.

import type { Fields, NumberArray } from '../../checks.js';
import { checkObject, typedArrayName, wrongType, wrongValue } from '../../checks.js';
import { CHUNK_ROWS } from '../../generated/layout.js';
import { solver } from '../../solver.js';
import type { Column } from './column.js';

/**
 * One array of a result, and its place in the solver's memory.
 * @shorten
 */
export interface Output {
  readonly name: string;
  readonly type: Float64ArrayConstructor | Int32ArrayConstructor | Uint8ArrayConstructor;
  readonly at: number;
  readonly isVector?: boolean;
}

/** It is used again and again, so that a call allocates nothing. */
export class Outputs {
  private readonly arrays: (NumberArray | undefined)[];
  private readonly fields: string[];
  /** Of the solver's memory, for each output and each length, since a new one allocates. */
  private readonly views: NumberArray[][];

  constructor(private readonly outputs: readonly Output[]) {
    this.arrays = outputs.map(() => undefined);
    this.fields = outputs.map(({ name }) => `out.${name}`);
    this.views = outputs.map(() => []);
  }

  /** Returns the result, which is `reuse` if that is given. That may lack `delay`. */
  open(
    reuse: unknown,
    rows: number,
    width: number,
    inputs: readonly Column[],
    hasDelay?: boolean,
  ): Fields {
    const { outputs, arrays, fields } = this;
    const result = reuse === undefined ? {} : checkObject(reuse, 'out');
    for (let i = 0; i < outputs.length; i++) {
      const { name, type, isVector } = outputs[i];
      const length = rows * (isVector ? width : 1);
      if (name === 'delay') {
        if (!hasDelay) continue;
        if (result.delay === undefined)
          result.delay = new type((result.time as Float64Array).length);
      } else if (reuse === undefined) result[name] = new type(length);
      const array = checkOutput(result[name], fields[i], type, length);
      if (reuse !== undefined) {
        for (let j = 0; j < i; j++) checkApart(array, arrays[j], fields[i]);
        for (let j = 0; j < inputs.length; j++)
          for (let part = 0; part < 3; part++)
            checkApart(array, inputs[j].arrays[part], inputs[j].field);
      }
      arrays[i] = array;
    }
    return result;
  }

  release(): void {
    for (let i = 0; i < this.arrays.length; i++) this.arrays[i] = undefined;
  }

  fill(chunk: number, count: number, width: number): void {
    const { memory } = solver();
    const { outputs, arrays, views } = this;
    for (let i = 0; i < outputs.length; i++) {
      const array = arrays[i];
      if (!array) continue;
      const { type, at, isVector } = outputs[i];
      const stride = isVector ? width : 1;
      const length = count * stride;
      // A view is empty once the memory has grown.
      if (!views[i][length]?.length)
        views[i][length] = new type(
          memory.buffer as ArrayBuffer,
          memory.byteOffset + 8 * at,
          length,
        );
      array.set(views[i][length], chunk * CHUNK_ROWS * stride);
    }
  }
}

/** It may be longer, so that one result serves a crowd that shrinks. */
function checkOutput(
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

function checkApart(output: NumberArray, other: NumberArray | undefined, field: string): void {
  if (other === undefined || other.buffer !== output.buffer) return;
  const start = Math.max(output.byteOffset, other.byteOffset);
  if (
    start < output.byteOffset + output.byteLength &&
    start < other.byteOffset + other.byteLength
  ) {
    throw new RangeError(`out must not share memory with ${field}`);
  }
}

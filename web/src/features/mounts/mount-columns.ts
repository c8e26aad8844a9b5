// The `mount` of a batch or a crowd, on its way into the solver's chunk.
import {
  checkNumbers,
  checkOptions,
  isObject,
  type NumberArray,
  wrongValue,
} from '../../checks.js';
import { InMount, InShared, MOUNT_SIZE } from '../../generated/layout.js';
import type { Vec3 } from '../../vectors.js';
import { checkAcross, checkDirection, checkTurn, MOUNT_NAMES } from './mount.js';

/** The numbers of one axis of one field. A stride of 0 gives all rows the same. */
interface Part {
  values: ArrayLike<number>;
  first: number;
  stride: number;
}

export interface Mounts {
  /** The game's own arrays among them. */
  readonly arrays: readonly NumberArray[];
  copy(memory: Float64Array, first: number, count: number): void;
}

/** The shape of the other columns. */
interface Table {
  rows: number;
  width: number;
  mayBeLonger: boolean;
}

const NONE: Part = { values: [0], first: 0, stride: 0 };
const PLACES = [InMount.forward, InMount.up, InMount.turn];

export function takeMounts(value: unknown, field: string, table: Table): Mounts {
  const given = checkOptions(value, field, MOUNT_NAMES);
  const forAll: Vec3[] = [];
  const fields = MOUNT_NAMES.map((name, i): Part[] => {
    const column = given[name];
    const isTurn = name === 'turn';
    const parts = partsOf(
      column,
      `${field}.${name}`,
      table,
      isTurn && table.width === 2 ? 1 : table.width,
    );
    if (parts) return parts;
    forAll[i] = (isTurn ? checkTurn : checkDirection)(column, `${field}.${name}`);
    return Object.values(forAll[i]).map((part) => ({ ...NONE, values: [part] }));
  });
  if (forAll[0] && forAll[1]) checkAcross(forAll[0], forAll[1], field);
  return {
    arrays: fields
      .flat()
      .flatMap(({ values, stride }) => (stride > 0 ? [values as NumberArray] : [])),
    copy(memory: Float64Array, firstRow: number, count: number): void {
      for (const [i, parts] of fields.entries()) {
        for (const [axis, { values, first, stride }] of parts.entries()) {
          const at = InShared.chunkMount + PLACES[i] + axis;
          for (let row = 0; row < count; row++)
            memory[at + row * MOUNT_SIZE] = values[first + (firstRow + row) * stride];
        }
      }
    },
  };
}

/** The x, y and z of a column. There are none for what can only be one Vec. */
function partsOf(
  column: unknown,
  field: string,
  table: Table,
  usualStride: number,
): Part[] | undefined {
  const { rows, mayBeLonger } = table;
  const fits = (values: NumberArray, stride: number): boolean =>
    values.length === rows * stride || (mayBeLonger && values.length > rows * stride);
  const check = (values: NumberArray, name: string, stride: number): NumberArray => {
    if (fits(values, stride)) return values;
    throw wrongValue(
      `${name}.length`,
      `${mayBeLonger ? 'at least ' : ''}${rows * stride}`,
      values.length,
    );
  };
  if (isObject(column) && isObject(column.x)) {
    return ['x', 'y', 'z'].map((axis): Part => {
      if (axis === 'z' && column.z === undefined) return NONE;
      const name = `${field}.${axis}`;
      return { values: check(checkNumbers(column[axis], name), name, 1), first: 0, stride: 1 };
    });
  }
  if (!ArrayBuffer.isView(column)) return undefined;
  const values = checkNumbers(column, field);
  const { length } = values;
  if ((length === 2 || length === 3) && length !== rows * usualStride) return undefined;
  // A top-down game's up needs a z, and with no spare room the length shows that it has one.
  const stride = !mayBeLonger && length === rows * 3 ? 3 : usualStride;
  check(values, field, stride);
  const partAt = (first: number): Part => (first < stride ? { values, first, stride } : NONE);
  return stride === 1 ? [NONE, NONE, partAt(0)] : [0, 1, 2].map(partAt);
}

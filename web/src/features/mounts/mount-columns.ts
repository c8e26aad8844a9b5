// The `mount` of a batch or a crowd, on its way into the solver's chunk.
import { checkOptions, isObject, type NumberArray } from '../../checks.js';
import { MOUNT_SIZE } from '../../generated/layout.js';
import { checkDirection, type Vec3 } from '../../vectors.js';
import type { Column } from '../batches/column.js';
import { checkAcross, checkTurn, MOUNT_NAMES } from './mount.js';

export type CopyMounts = (memory: Float64Array, firstRow: number, count: number) => void;

/** The numbers of one axis of one field. A stride of 0 gives all rows the same. */
type Part = [values: ArrayLike<number>, first: number, stride: number];

const NONE: Part = [[0], 0, 0];

/**
 * @param columns One for each of MOUNT_NAMES.
 * @param room The rows that the other columns have, if they may be longer than is used.
 */
export function takeMounts(
  mount: unknown,
  field: string,
  columns: readonly Column[],
  { rows, width }: { rows: number; width: number },
  room: number | undefined,
): CopyMounts {
  const mayBeLonger = room !== undefined;
  const given = checkOptions(mount, field, MOUNT_NAMES);
  const forAll: Vec3[] = [];
  const fields = columns.map((column, i): Part[] => {
    const value = given[MOUNT_NAMES[i]];
    const isTurn = MOUNT_NAMES[i] === 'turn';
    const usualStride = isTurn && width === 2 ? 1 : width;
    if (isObject(value) && isObject(value.x)) {
      column.takeVectors(value);
      column.checkRows(rows, 1, mayBeLonger);
      return column.arrays.map((values) => (values ? [values, 0, 1] : NONE));
    }
    if (!isInterleaved(value, (room ?? rows) * usualStride)) {
      forAll[i] = (isTurn ? checkTurn : checkDirection)(value, column.field);
      return Object.values(forAll[i]).map((part) => [[part], 0, 0]);
    }
    // A top-down game's up needs a z, and the length shows that it has one.
    const stride = value.length === (room ?? rows) * 3 ? 3 : usualStride;
    column.takeNumbers(value);
    column.checkRows(rows, stride, mayBeLonger);
    if (stride === 1) return [NONE, NONE, [value, 0, 1]];
    return [0, 1, 2].map((axis) => (axis < stride ? [value, axis, stride] : NONE));
  });
  if (forAll[0] && forAll[1]) checkAcross(forAll[0], forAll[1], field);
  return (memory: Float64Array, firstRow: number, count: number): void => {
    for (const [i, parts] of fields.entries()) {
      for (const [axis, [values, first, stride]] of parts.entries()) {
        const at = columns[i].at + axis;
        for (let row = 0; row < count; row++)
          memory[at + row * MOUNT_SIZE] = values[first + (firstRow + row) * stride];
      }
    }
  };
}

/** A typed array of 2 or 3 numbers is one Vec, unless that is just the length of a column. */
function isInterleaved(value: unknown, usualLength: number): value is NumberArray {
  if (!ArrayBuffer.isView(value)) return false;
  const { length } = value as NumberArray;
  return length === usualLength || (length !== 2 && length !== 3);
}

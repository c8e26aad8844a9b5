import { badNumber, checkNumber, isObject, wrongType, wrongValue } from './checks.js';
import { MAX_MAGNITUDE } from './generated/layout.js';

/** A vector coming out. */
export interface Vec3 {
  /** The first coordinate. */
  x: number;
  /** The second coordinate. */
  y: number;
  /** The third coordinate. It is 0 in a 2D game. */
  z: number;
}

/** A vector going in: `{x, y, z?}`, or an array of 2 or 3 numbers. Other fields are ignored. */
export type Vec =
  { readonly x: number; readonly y: number; readonly z?: number } | ArrayLike<number>;

export const ZERO: Readonly<Vec3> = { x: 0, y: 0, z: 0 };

const AXES = ['.x', '.y', '.z'];
const INDICES = ['[0]', '[1]', '[2]'];

/** Reads each part once, checks it and stores it. It is small, so that the JIT inlines it. */
export function writeVec(memory: Float64Array, at: number, value: unknown, field: string): void {
  if (!isObject(value)) throw notAVector(field, value);
  // Arrays go their own way first: the JIT boxes numbers at a read that has seen many shapes.
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    writeList(memory, at, value as ArrayLike<unknown>, field);
    return;
  }
  const { x, y, z = 0 } = value;
  if (x === undefined) throw notAVector(field, value);
  if (!(isPart(x) && isPart(y) && isPart(z))) throw badPart(field, AXES, [x, y, z]);
  memory[at] = x;
  memory[at + 1] = y;
  memory[at + 2] = z;
}

function writeList(
  memory: Float64Array,
  at: number,
  list: ArrayLike<unknown>,
  field: string,
): void {
  const { length } = list;
  if (length !== 2 && length !== 3) throw notAVector(field, list);
  const x = list[0];
  const y = list[1];
  const z = length === 3 ? list[2] : 0;
  if (!(isPart(x) && isPart(y) && isPart(z))) throw badPart(field, INDICES, [x, y, z]);
  memory[at] = x;
  memory[at + 1] = y;
  memory[at + 2] = z;
}

/** Whether it has the form of a vector, whatever its parts are. */
export function looksLikeVec(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (!(Array.isArray(value) || ArrayBuffer.isView(value))) return 'x' in value;
  return value.length === 2 || value.length === 3;
}

export function isPart(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE;
}

function notAVector(field: string, value: unknown): TypeError {
  const isBody =
    isObject(value) && (value.linvel ?? value.getLinearVelocity ?? value.GetLinearVelocity);
  const allowed = isBody
    ? "what the body's getters give, as in { position: body.translation(), velocity: body.linvel() }"
    : 'a vector: {x, y, z?} or an array of 2 or 3 numbers';
  return wrongType(field, allowed, value);
}

export function badPart(field: string, names: string[], parts: unknown[]): Error {
  const index = parts.findIndex((part) => !isPart(part));
  return badNumber(parts[index], field + names[index], -MAX_MAGNITUDE, MAX_MAGNITUDE);
}

export function readVec(memory: Float64Array | number[], at: number): Vec3 {
  return { x: memory[at], y: memory[at + 1], z: memory[at + 2] };
}

/** For a vector that has been checked. */
export function storeVec(memory: Float64Array, at: number, { x, y, z }: Vec3): void {
  memory[at] = x;
  memory[at + 1] = y;
  memory[at + 2] = z;
}

/** Whether it is given, and then the value. */
export function storeOptional(memory: Float64Array, at: number, value?: number | Vec3): void {
  memory[at] = Number(value !== undefined);
  if (typeof value === 'number') memory[at + 1] = value;
  else if (value) storeVec(memory, at + 1, value);
}

/** A checked copy. */
export function checkVec(value: unknown, field: string): Vec3 {
  const parts = new Float64Array(3);
  writeVec(parts, 0, value, field);
  return readVec(parts, 0);
}

/** A checked copy, which is not zero. */
export function checkDirection(value: unknown, field: string): Vec3 {
  const direction = checkVec(value, field);
  if (isNone(direction)) throw noDirection(field);
  return direction;
}

/** A checked copy, of which no part is below 0. */
export function checkSizes(value: unknown, field: string, most?: number): Vec3 {
  const sizes = checkVec(value, field);
  for (const [axis, size] of Object.entries(sizes)) checkNumber(size, `${field}.${axis}`, 0, most);
  return sizes;
}

/** For a vector that has been checked. */
export function hasZ(value: unknown): boolean {
  const vector = value as Partial<Vec3> & ArrayLike<number>;
  return (vector.x === undefined ? vector[2] : vector.z) !== undefined;
}

/** a + b × factor. An engine's flat vector will do for b. */
export function addScaled(a: Vec3, b: Omit<Vec3, 'z'> & { z?: number }, factor = 1): Vec3 {
  return { x: a.x + b.x * factor, y: a.y + b.y * factor, z: a.z + (b.z ?? 0) * factor };
}

export function isNone({ x, y, z }: Vec3): boolean {
  return x === 0 && y === 0 && z === 0;
}

export function isZero(memory: Float64Array, at: number): boolean {
  return memory[at] === 0 && memory[at + 1] === 0 && memory[at + 2] === 0;
}

export function noDirection(field: string): RangeError {
  return wrongValue(`the length of ${field}`, 'greater than 0', 0);
}

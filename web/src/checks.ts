// Checks of users' values. Each message names the field, what is allowed and what was given.
import { MAX_MAGNITUDE } from './generated/layout.js';

export type Fields = Record<string, unknown>;
export type FloatArray = Float64Array | Float32Array;

/** Any typed array of numbers. */
export type NumberArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray;

/** Short, and safe for any value: it calls none of the value's own methods. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (!isObject(value)) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return ArrayBuffer.isView(value) ? `${typedArrayName(value)}(${value.length})` : 'an object';
}

export function wrongType(field: string, allowed: string, value: unknown): TypeError {
  return new TypeError(`${field} must be ${allowed}, got ${describe(value)}`);
}

export function wrongValue(field: string, allowed: string, value: unknown): RangeError {
  return new RangeError(`${field} must be ${allowed}, got ${describe(value)}`);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function checkObject(value: unknown, field: string): Fields {
  if (isObject(value) && !Array.isArray(value)) return value;
  throw wrongType(field, 'an object', value);
}

export function unknownOption(field: string, name: string, names: readonly string[]): TypeError {
  return new TypeError(`${field} has no option ${describe(name)}: use ${names.join(', ')}`);
}

/** An object with no other names than these. */
export function checkOptions(value: unknown, field: string, names: readonly string[]): Fields {
  const options = checkObject(value, field);
  for (const name in options) {
    if (!names.includes(name)) throw unknownOption(field, name, names);
  }
  return options;
}

export function checkNumber(
  value: unknown,
  field: string,
  least: number = -MAX_MAGNITUDE,
  most: number = MAX_MAGNITUDE,
): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw badNumber(value, field, least, most);
}

export function badNumber(value: unknown, field: string, least: number, most: number): Error {
  if (typeof value !== 'number') return wrongType(field, 'a number', value);
  if (!Number.isFinite(value)) return wrongValue(field, 'a finite number', value);
  const limit = (bound: number): string => `${bound}`.replace(/^(-?)10{12}$/, '$11e12');
  return wrongValue(
    field,
    value < least ? `at least ${limit(least)}` : `at most ${limit(most)}`,
    value,
  );
}

export function checkPositive(value: unknown, field: string, most: number = MAX_MAGNITUDE): number {
  const number = checkNumber(value, field, -Number.MAX_VALUE, most);
  if (number > 0) return number;
  throw wrongValue(field, 'greater than 0', value);
}

export function checkInteger(value: unknown, field: string, least: number, most: number): number {
  const number = checkNumber(value, field, least, most);
  if (Number.isInteger(number)) return number;
  throw wrongValue(field, 'a whole number', value);
}

/** `check` is for each of the two. */
export function checkRange(
  value: unknown,
  field: string,
  check: (end: unknown, field: string) => number,
): [number, number] {
  if (!Array.isArray(value) || value.length !== 2) throw wrongType(field, '[min, max]', value);
  const min = check(value[0], `${field}[0]`);
  const max = check(value[1], `${field}[1]`);
  if (min > max) throw wrongValue(`${field}[0]`, `at most ${field}[1] (${max})`, min);
  return [min, max];
}

export function checkBoolean(value: unknown, field: string): boolean {
  if (typeof value === 'boolean') return value;
  throw wrongType(field, 'true or false', value);
}

export function checkChoice<T extends string>(
  value: unknown,
  field: string,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  const allowed = `one of ${choices.map((choice) => `'${choice}'`).join(', ')}`;
  throw (typeof value === 'string' ? wrongValue : wrongType)(field, allowed, value);
}

/** Unlike `instanceof`, this knows arrays from another realm, such as an iframe or Jest. */
export function typedArrayName(value: unknown): string | undefined {
  return ArrayBuffer.isView(value) ? (value as Float64Array)[Symbol.toStringTag] : undefined;
}

export function checkNumbers(value: unknown, field: string): NumberArray {
  const name = typedArrayName(value);
  if (name !== undefined && name !== 'DataView' && !name.startsWith('Big'))
    return value as NumberArray;
  throw wrongType(field, 'a typed array of numbers', value);
}

export function checkFloatArray(value: unknown, field: string): FloatArray {
  const name = typedArrayName(value);
  if (name === 'Float64Array' || name === 'Float32Array') return value as FloatArray;
  throw wrongType(field, 'a Float64Array or Float32Array', value);
}

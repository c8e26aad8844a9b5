// Turns the shape of a C++ record into TypeScript: its type, and the code that writes or reads it.
// Code is several times as fast as a walk over the shape, and a tracker is asked in every frame.

/**
 * As cpp/wasm/describe/shapes.hpp prints it. Offsets and sizes are in doubles.
 * @typedef {{ kind: 'struct', fields: Record<string, Shape> }
 *   | { kind: 'number' | 'boolean', at: number }
 *   | { kind: 'enum', at: number, type: string }
 *   | { kind: 'opaque', at: number, size: number }
 *   | { kind: 'optional', at: number, given: Shape, value: Shape }
 *   | { kind: 'list', at: number, stride: number, count: Shape, first: Shape }} Shape
 */

/**
 * @param {Shape} shape
 * @returns {number}
 */
export function offsetOf(shape) {
  return shape.kind === 'struct' ? offsetOf(Object.values(shape.fields)[0]) : shape.at;
}

/** @param {Shape} shape */
export function isVector(shape) {
  return shape.kind === 'struct' && Object.keys(shape.fields).join() === 'x,y,z';
}

/** @param {Shape} shape Whether `storeOptional` takes it. */
function isPlain(shape) {
  return shape.kind === 'number' || isVector(shape);
}

/** So many scalars in a row are stored from an array. A tracker has fewer, and so makes none. */
const LONG_RUN = 4;

/**
 * The fields in order, with scalars that lie side by side together.
 * @param {Record<string, Shape>} fields
 */
function runsIn(fields) {
  /** @type {[string, Shape][][]} */
  const runs = [];
  let next = Number.NaN;
  for (const [name, field] of Object.entries(fields)) {
    const at = ['number', 'boolean', 'enum'].includes(field.kind) ? offsetOf(field) : Number.NaN;
    if (at !== next) runs.push([]);
    runs[runs.length - 1].push([name, field]);
    next = at + 1;
  }
  return runs;
}

export class RecordCode {
  /** @param {Record<string, { constant: string }>} enums By the name of the C++ type. */
  constructor(enums) {
    this.enums = enums;
  }

  /** @param {{ type: string }} shape */
  namesOf({ type }) {
    if (type in this.enums) return `names.${this.enums[type].constant}`;
    throw new Error(`Add ${type} to printEnums in cpp/wasm/describe/main.cpp`);
  }

  /**
   * @param {Shape} shape
   * @returns {string}
   */
  type(shape) {
    if (isVector(shape)) return 'Vec3';
    switch (shape.kind) {
      case 'struct': {
        const fields = Object.entries(shape.fields).map(
          ([name, field]) => `${name}${field.kind === 'optional' ? '?' : ''}: ${this.type(field)}`,
        );
        return `{ ${fields.join('; ')} }`;
      }
      case 'enum':
        return `(typeof ${this.namesOf(shape)})[number]`;
      case 'optional':
        return this.type(shape.value);
      case 'list':
        return `${this.type(shape.first)}[]`;
      case 'opaque':
        if (Number.isInteger(shape.size)) return 'Float64Array';
        throw new Error('A bool, integer or enum in a record must be an AsDouble');
      default:
        return shape.kind;
    }
  }

  /**
   * Statements that store a value.
   * @param {Shape} shape
   * @param {string} value An expression.
   * @param {string} shift What to add to each offset, within a list.
   * @returns {string[]}
   */
  write(shape, value, shift = '') {
    const at = `${offsetOf(shape)}${shift}`;
    if (isVector(shape)) return [`storeVec(memory, ${at}, ${value});`];
    switch (shape.kind) {
      case 'struct':
        return runsIn(shape.fields).flatMap((run) => {
          if (run.length < LONG_RUN)
            return run.flatMap(([name, field]) => this.write(field, `${value}.${name}`, shift));
          const numbers = run.map(([name, field]) => this.number(field, `${value}.${name}`));
          return [`memory.set([${numbers.join(', ')}], ${offsetOf(run[0][1])}${shift});`];
        });
      case 'optional':
        if (isPlain(shape.value) && offsetOf(shape.value) === offsetOf(shape.given) + 1)
          return [`storeOptional(memory, ${offsetOf(shape.given)}${shift}, ${value});`];
        return [
          ...this.write(shape.given, `${value} !== undefined`, shift),
          `if (${value} !== undefined) { ${this.write(shape.value, value, shift).join(' ')} }`,
        ];
      case 'list': {
        const item = this.write(shape.first, 'item', ` + i * ${shape.stride}`);
        return [
          ...this.write(shape.count, `${value}.length`),
          `${value}.forEach((item, i) => { ${item.join(' ')} });`,
        ];
      }
      case 'opaque':
        return [`memory.set(${value}, ${at});`];
      default:
        return [`memory[${at}] = ${this.number(shape, value)};`];
    }
  }

  /**
   * An expression for the double that stands for a scalar.
   * @param {Shape} shape
   * @param {string} value An expression.
   */
  number(shape, value) {
    if (shape.kind === 'enum') return `${this.namesOf(shape)}.indexOf(${value})`;
    return shape.kind === 'boolean' ? `Number(${value})` : value;
  }

  /**
   * An expression for the stored value. An opaque field is a view, and the rest are copies.
   * @param {Shape} shape
   * @param {string} shift As for `write`.
   * @returns {string}
   */
  read(shape, shift = '') {
    const at = `${offsetOf(shape)}${shift}`;
    if (isVector(shape)) return `readVec(memory, ${at})`;
    switch (shape.kind) {
      case 'struct': {
        const fields = Object.entries(shape.fields).map(
          ([name, field]) => `${name}: ${this.read(field, shift)}`,
        );
        return `({ ${fields.join(', ')} })`;
      }
      case 'boolean':
        return `memory[${at}] !== 0`;
      case 'enum':
        return `${this.namesOf(shape)}[memory[${at}]]`;
      case 'optional':
        return `${this.read(shape.given, shift)} ? ${this.read(shape.value, shift)} : undefined`;
      case 'list': {
        const item = this.read(shape.first, ` + i * ${shape.stride}`);
        return `Array.from({ length: ${this.read(shape.count)} }, (_, i) => ${item})`;
      }
      case 'opaque':
        return `memory.subarray(${at}, ${at} + ${shape.size})`;
      default:
        return `memory[${at}]`;
    }
  }
}

// Reads the functions of a WebAssembly module, as far as the solver's compiler writes them.

/**
 * @typedef {object} Instruction
 * @property {number[]} opcode With the operands that hardly vary, such as an alignment.
 * @property {string} [kind] Of the other operand, if there is one.
 * @property {number[]} operand
 *
 * @typedef {object} Body
 * @property {number} parameters Their count.
 * @property {number[]} types Of the parameters, and then of the other locals.
 * @property {Instruction[]} instructions
 */

const [HEADER_BYTES, TYPE_SECTION, FUNCTION_SECTION, CODE_SECTION] = [8, 1, 3, 10];
const [BR_TABLE, CALL_INDIRECT, MISC_PREFIX, VECTOR_PREFIX] = [0x0e, 0x11, 0xfc, 0xfd];
/** Those of eight bytes. */
const WIDE = [0x29, 0x2b, 0x37, 0x39];
/** @type {Record<number, string>} The opcodes that have one number as their operand. */
const NUMBERS = {
  12: 'branch',
  13: 'branch',
  16: 'call',
  32: 'local',
  33: 'local',
  34: 'local',
  65: 'constant',
  66: 'long',
};
/** @type {Record<number, number>} The bytes of f32.const and f64.const. */
const FLOATS = { 67: 4, 68: 8 };
/** Blocks and their type, globals, and the memory's size. */
const WITH_INDEX = [0x02, 0x03, 0x04, 0x23, 0x24, 0x3f, 0x40];

/** @type {(value: number, least: number, most: number) => boolean} */
const isIn = (value, least, most) => value >= least && value <= most;

/** @param {number[]} bytes In LEB128. */
export function numberIn(bytes) {
  return bytes.reduceRight((high, byte) => high * 128 + (byte & 127), 0);
}

class Reader {
  at = HEADER_BYTES;

  /** @param {Uint8Array} module */
  constructor(module) {
    this.module = module;
  }

  /** @param {number} count */
  bytes(count) {
    this.at += count;
    return [...this.module.subarray(this.at - count, this.at)];
  }

  numberBytes() {
    return this.bytes(this.module.subarray(this.at).findIndex((byte) => byte < 128) + 1);
  }

  number() {
    return numberIn(this.numberBytes());
  }

  /**
   * @template T
   * @param {(index: number) => T} readItem
   */
  list(readItem) {
    return Array.from({ length: this.number() }, (_, i) => readItem(i));
  }

  /**
   * @param {number[]} opcode
   * @param {string} kind
   */
  access(opcode, kind) {
    return { opcode: [...opcode, ...this.bytes(1)], kind, operand: this.numberBytes() };
  }

  /** @returns {Instruction} */
  vectorInstruction() {
    const opcode = [VECTOR_PREFIX, ...this.numberBytes()];
    const code = numberIn(opcode.slice(1));
    if (code < 11 || isIn(code, 92, 93)) return this.access(opcode, 'wideLoad');
    if (code === 11) return this.access(opcode, 'wideStore');
    if (isIn(code, 12, 13)) return { opcode, kind: 'bytes', operand: this.bytes(16) };
    if (isIn(code, 21, 34)) opcode.push(...this.bytes(1));
    if (!isIn(code, 84, 91)) return { opcode, operand: [] };
    const ofLane = this.access(opcode, 'bytes');
    return { ...ofLane, operand: [...ofLane.operand, ...this.bytes(1)] };
  }

  /** @returns {Instruction} */
  instruction() {
    const opcode = this.bytes(1);
    const [code] = opcode;
    if (code === VECTOR_PREFIX) return this.vectorInstruction();
    if (NUMBERS[code]) return { opcode, kind: NUMBERS[code], operand: this.numberBytes() };
    if (FLOATS[code]) return { opcode, kind: 'bytes', operand: this.bytes(FLOATS[code]) };
    if (isIn(code, 0x28, 0x35))
      return this.access(opcode, WIDE.includes(code) ? 'wideLoad' : 'load');
    if (isIn(code, 0x36, 0x3e))
      return this.access(opcode, WIDE.includes(code) ? 'wideStore' : 'store');
    if (code === BR_TABLE) {
      const count = this.numberBytes();
      const targets = Array.from({ length: numberIn(count) + 1 }, () => this.numberBytes());
      return { opcode, kind: 'bytes', operand: [...count, ...targets.flat()] };
    }
    if (code === CALL_INDIRECT)
      return { opcode, kind: 'bytes', operand: [...this.numberBytes(), ...this.bytes(1)] };
    // Of the others with this prefix, the compiler writes none.
    if (code === MISC_PREFIX || WITH_INDEX.includes(code)) opcode.push(...this.numberBytes());
    return { opcode, operand: [] };
  }

  /**
   * @param {number[]} parameters
   * @returns {Body}
   */
  body(parameters) {
    const end = this.number() + this.at;
    const locals = this.list(() => Array(this.number()).fill(this.bytes(1)[0])).flat();
    const instructions = [];
    while (this.at < end) instructions.push(this.instruction());
    return { parameters: parameters.length, types: [...parameters, ...locals], instructions };
  }
}

/**
 * `before` ends with the id of the code section.
 * @param {Uint8Array} module
 */
export function readModule(module) {
  const reader = new Reader(module);
  const readSignature = () => {
    reader.bytes(1);
    return [reader.bytes(reader.number()), reader.bytes(reader.number())][0];
  };
  /** @type {number[][]} */
  let signatures = [];
  for (;;) {
    const [section] = reader.bytes(1);
    const before = module.subarray(0, reader.at);
    const end = reader.number() + reader.at;
    if (section === TYPE_SECTION) signatures = reader.list(readSignature);
    if (section === FUNCTION_SECTION) signatures = reader.list(() => signatures[reader.number()]);
    if (section === CODE_SECTION) {
      const bodies = reader.list((i) => reader.body(signatures[i]));
      return { before, bodies, after: module.subarray(end) };
    }
    reader.at = end;
  }
}

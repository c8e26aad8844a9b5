// Turns WebAssembly into text that gzip packs well. web/src/bytes.ts turns it back.
//
// A state says what the next byte is taken to be. A wrong guess only packs less well. The bytes are
// dealt into streams, each of which repeats itself more than their mixture does. A local is named by
// how recently it was used. A common value becomes its rank by frequency in its state, as one of 86
// characters from `(` on. Any other becomes two digits to that base, the first from `#` on. Base64
// would shift bytes across characters, which hides repeats.
import { gzipSync } from 'node:zlib';

const SYMBOLS = 86;
/** This rank is left empty, since a string spends two characters on its symbol. */
const BACKSLASH = 52;
const FLOAT_BYTES = 8;
const [FIRST_LOAD, F64_LOAD, FIRST_STORE, I64_STORE, F64_STORE, LAST_STORE] = [
  0x28, 0x2b, 0x36, 0x37, 0x39, 0x3e,
];
const VECTOR_STORE = 0x0b;
const [HEADER_BYTES, CODE_SECTION] = [8, 10];
/** A byte that comes no more often than this in a state saves less by a rank than that costs to list. */
const RARE = 10;

/** @type {Record<number, string>} What follows each opcode, other than a load or a store. */
const OPERANDS = {
  2: 'index',
  3: 'index',
  4: 'index',
  12: 'branch',
  13: 'branch',
  16: 'call',
  17: 'index',
  32: 'get',
  33: 'set',
  34: 'tee',
  35: 'index',
  36: 'index',
  65: 'constant',
  66: 'long',
  68: 'float 1',
  252: 'index',
  253: 'vector',
};
/** @type {Record<string, string>} States that share a stream. Every other has its own. */
const STREAMS = { vector: 'opcode', index: 'opcode', branch: 'opcode', call: 'opcode' };
/** @type {Record<string, string>} States that share a ranking. */
const RANKINGS = { set: 'get', tee: 'get', store: 'load', wideStore: 'wideLoad' };
/** @type {Record<string, string>} The state for the further bytes of a number, where that is another. */
const FURTHER = {
  call: 'call+',
  constant: 'constant+',
  load: 'load+',
  wideLoad: 'load+',
  store: 'store+',
  wideStore: 'store+',
};

/** @param {number} opcode */
function operandOf(opcode) {
  if (opcode === F64_LOAD) return 'align wideLoad';
  if (opcode === F64_STORE || opcode === I64_STORE) return 'align wideStore';
  if (opcode < FIRST_LOAD || opcode > LAST_STORE) return OPERANDS[opcode] ?? 'opcode';
  return opcode < FIRST_STORE ? 'align load' : 'align store';
}

/**
 * @param {string} state
 * @param {number} byte
 */
function stateAfter(state, byte) {
  const [kind, detail] = state.split(' ');
  if (kind === 'data') return state;
  if (kind === 'opcode') return operandOf(byte);
  if (kind === 'float')
    return Number(detail) < FLOAT_BYTES ? `float ${Number(detail) + 1}` : 'opcode';
  if (kind === 'align') return detail;
  // A number goes on while its top bit is set.
  if (byte > 127) return FURTHER[state] ?? state;
  if (kind !== 'vector' || byte > VECTOR_STORE) return 'opcode';
  return byte < VECTOR_STORE ? 'align wideLoad' : 'align wideStore';
}

/** @param {Uint8Array} bytes */
function endOfCode(bytes) {
  for (let at = HEADER_BYTES; ; ) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || bytes[at - 1] > 127; shift += 7)
      size += (bytes[at++] & 127) << shift;
    at += size;
    if (section === CODE_SECTION) return at;
  }
}

/**
 * @param {number} value
 * @param {number[]} ranking
 */
function symbolOf(value, ranking) {
  const rank = ranking.indexOf(value);
  if (rank >= 0) return String.fromCharCode(40 + rank);
  return String.fromCharCode(35 + Math.floor(value / SYMBOLS), 40 + (value % SYMBOLS));
}

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, i) => i);

/** The states by number, and the streams and rankings that they use. */
function numberStates() {
  const states = ['opcode', 'data'];
  /** @param {string} state */
  const indexOf = (state) =>
    states.includes(state) ? states.indexOf(state) : states.push(state) - 1;
  /** @type {number[][]} */
  const moves = [];
  for (const state of states) moves.push(upTo(256).map((byte) => indexOf(stateAfter(state, byte))));

  /** @param {(kind: string) => string} nameOf Returns the index of each state's group. */
  const groupBy = (nameOf) => {
    const names = states.map((state) => nameOf(state.split(' ')[0]));
    return names.map((name) => [...new Set(names)].indexOf(name));
  };
  const streamOf = groupBy((kind) => STREAMS[kind] ?? kind);
  const rankingOf = groupBy((kind) => (kind.endsWith('+') ? '+' : (RANKINGS[kind] ?? kind)));
  return { moves, streamOf, rankingOf, localRanking: rankingOf[indexOf('get')] };
}

/**
 * @param {Uint8Array} bytes
 * @param {ReturnType<typeof numberStates>} states
 */
function valuesOf(bytes, { moves, rankingOf, localRanking }) {
  const [opcode, data] = [0, 1];
  const dataStart = endOfCode(bytes);
  const recent = upTo(256);
  let next = opcode;
  return Array.from(bytes, (byte, at) => {
    const state = at === dataStart ? data : next;
    next = moves[state][byte];
    if (rankingOf[state] !== localRanking) return { state, value: byte };
    const value = recent.indexOf(byte);
    recent.unshift(...recent.splice(value, 1));
    return { state, value };
  });
}

/** @param {string[]} streams */
function joined(streams) {
  // A block of gzip's has one code for all that is in it, so streams that pack alike are neighbours.
  const packing = streams.map((stream) => gzipSync(stream).length / stream.length);
  const starts = streams.map(() => 0);
  let text = '';
  for (const i of [...streams.keys()].sort((a, b) => packing[b] - packing[a])) {
    starts[i] = text.length;
    text += streams[i];
  }
  return { starts, text };
}

/**
 * @param {Uint8Array[]} modules
 * @returns {{ codebook: import('../../web/src/bytes.js').Codebook, codes: import('../../web/src/bytes.js').Code[] }}
 */
export function encode(modules) {
  const states = numberStates();
  const { moves, streamOf, rankingOf } = states;
  const coded = modules.map((bytes) => valuesOf(bytes, states));

  const counts = [...new Set(rankingOf)].map(() => upTo(256).fill(0));
  for (const { state, value } of coded.flat()) counts[rankingOf[state]][value]++;
  const rankings = counts.map((count) =>
    upTo(256)
      .filter((value) => count[value] > RARE)
      .sort((a, b) => count[b] - count[a])
      .toSpliced(BACKSLASH, 0, -1)
      .slice(0, SYMBOLS),
  );
  const symbols = rankings.map((ranking) => upTo(256).map((value) => symbolOf(value, ranking)));
  const codes = modules.map((bytes, i) => {
    const streams = [...new Set(streamOf)].map(() => '');
    for (const { state, value } of coded[i])
      streams[streamOf[state]] += symbols[rankingOf[state]][value];
    return { length: bytes.length, dataStart: endOfCode(bytes), ...joined(streams) };
  });
  const moveText = String.fromCharCode(...moves.flat().map((next) => 65 + next));
  return { codebook: { ...states, rankings, moves: moveText }, codes };
}

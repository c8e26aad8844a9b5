// Turns WebAssembly into text that gzip packs well. cpp/wasm/unpack turns it back.
//
// Each instruction becomes the number of a template, which holds its opcode and says where its
// operand is. Operands are dealt into streams by their kind, each of which repeats itself more than
// their mixture does. A local is new, or is named by how recently it was used among its like. The
// decoder works out each function's size and declarations, so its locals come back in a new order.
//
// A common value becomes its rank by frequency, as one of 86 characters from `(` on. Any other
// becomes two digits to that base, the first from `#` on. Base64 would shift bytes across
// characters, which hides repeats.
import { gzipSync } from 'node:zlib';
import { numberIn, readModule } from './instructions.mjs';

const SYMBOLS = 86;
/** This rank is left empty, since a string spends two characters on its symbol. */
const BACKSLASH = 52;
const UNUSED = 5 * SYMBOLS;
/** A value that comes no more often than this saves less by a rank than that costs to list. */
const RARE = 10;
/** A constant whose uses come to more bytes than this has a template of its own. */
const COMMON = 800;
const CONSTANTS = ['bytes', 'long', 'constant'];
const [LOCAL_GET, I32] = [0x20, 0x7f];
/** The decoder writes a function's size and its count of locals in numbers of a fixed width. */
const FRAMING_BYTES = 5;
/** What the decoder has room for: the locals of a function, and a module with its text. */
const [MAX_LOCALS, MAX_BYTES] = [1024, 1_000_000];

/** The forms of a template, in the decoder's order. */
const [BYTES, NUMBER, NEW_LOCAL, LAST_LOCAL, RECENT_LOCAL] = [0, 1, 2, 3, 4];
/** The further bytes of a number are in the next stream. The decoder knows the first two. */
const STREAMS = [
  ...['template', 'section', 'bytes', 'get 0', 'get 1', 'set 0', 'set 1', 'long'],
  ...['call', 'constant', 'load', 'wideLoad', 'store', 'wideStore'].flatMap((s) => [s, `${s}+`]),
];

/**
 * @typedef {object} Step
 * @property {number[]} template Its form, stream and detail, and then the opcode.
 * @property {[stream: number, value: number][]} values
 * @property {number} length In the module, with any declaration.
 */

/** @type {(name: string) => number} */
const streamOf = (name) => STREAMS.indexOf(name);

/** What is called goes with the instructions round it. */
const TEXT_OF = STREAMS.map((name) => streamOf(name === 'call' ? 'template' : name));

/** @type {(value: number, width: number) => number[]} In LEB128. */
const padded = (value, width) =>
  Array.from({ length: width }, (_, i) => ((value >> (7 * i)) & 127) + (i < width - 1 ? 128 : 0));

/**
 * @param {import('./instructions.mjs').Instruction} instruction
 * @param {(instruction: import('./instructions.mjs').Instruction) => boolean} isCommon
 * @returns {Step}
 */
function stepOf(instruction, isCommon) {
  const { opcode, kind, operand } = instruction;
  const length = opcode.length + operand.length;
  if (!kind || kind === 'branch' || (CONSTANTS.includes(kind) && isCommon(instruction)))
    return { template: [BYTES, 0, 0, ...opcode, ...operand], values: [], length };
  const stream = streamOf(kind);
  const isRun = kind === 'bytes' || kind === 'long';
  return {
    template: [isRun ? BYTES : NUMBER, stream, isRun ? operand.length : 0, ...opcode],
    values: operand.map((byte, i) => [stream + Number(i > 0 && !isRun), byte]),
    length,
  };
}

/**
 * @param {import('./instructions.mjs').Body} body
 * @param {(instruction: import('./instructions.mjs').Instruction) => boolean} isCommon
 * @returns {Step[]}
 */
function stepsOf({ parameters, types, instructions }, isCommon) {
  if (types.length > MAX_LOCALS) throw new RangeError('A function has too many locals.');
  /** The integers and the floats, with the latest last. */
  const recent = [0, 1].map(() => [...types.keys()].slice(0, parameters));
  const renamed = [...recent[0]];
  return instructions.map((instruction) => {
    const { opcode, kind, operand } = instruction;
    if (kind !== 'local') return stepOf(instruction, isCommon);
    const local = numberIn(operand);
    const like = Number(types[local] !== I32);
    const place = recent[like].indexOf(local);
    if (place >= 0) recent[like].splice(place, 1);
    else renamed.push(local);
    const age = recent[like].push(local) - 1 - place;
    const length = renamed.indexOf(local) < 128 ? 2 : 3;
    if (place < 0)
      return {
        template: [NEW_LOCAL, types[local], like, ...opcode],
        values: [],
        length: length + 2,
      };
    const isGet = opcode[0] === LOCAL_GET;
    if (age === 0 && isGet)
      return { template: [LAST_LOCAL, 0, like, ...opcode], values: [], length };
    const stream = streamOf(`${isGet ? 'get' : 'set'} ${like}`);
    return { template: [RECENT_LOCAL, stream, like, ...opcode], values: [[stream, age]], length };
  });
}

/**
 * The most frequent first.
 * @template T
 * @param {T[]} values
 */
function tally(values) {
  /** @type {Map<T, number>} */
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** @param {number} value */
function digitsOf(value) {
  return String.fromCharCode(35 + Math.floor(value / SYMBOLS), 40 + (value % SYMBOLS));
}

/** @param {number} length */
const lengthDigitsOf = (length) => digitsOf(length >> 10) + digitsOf(length & 1023);

/**
 * @param {number} value
 * @param {number[]} ranking
 */
function symbolOf(value, ranking) {
  const rank = ranking.indexOf(value);
  if (rank >= 0) return String.fromCharCode(40 + rank);
  if (value >= 5 * SYMBOLS) throw new RangeError(`A stream cannot hold ${value}.`);
  return digitsOf(value);
}

/**
 * Where each stream starts, the lengths, and then the streams.
 * @param {string[]} streams
 * @param {number[]} lengths Of what comes before the functions, of those, and of the rest.
 */
function joined(streams, lengths) {
  // A block of gzip's has one code for all that is in it, so streams that pack alike are neighbours.
  const packing = streams.map((stream) => gzipSync(stream).length / (stream.length + 1));
  const head = [...streams.map(() => 0), ...lengths];
  let text = '';
  for (const i of [...streams.keys()].sort((a, b) => packing[b] - packing[a])) {
    head[i] = 4 * head.length + text.length;
    text += streams[i];
  }
  if (lengths.reduce((a, b) => a + b, text.length) > MAX_BYTES)
    throw new RangeError('The module is too large for cpp/wasm/unpack.');
  return head.map(lengthDigitsOf).join('') + text;
}

/**
 * @param {ReturnType<typeof readModule>} module
 * @param {Step[][]} functions
 * @param {Map<string, number>} numbers Of the templates. 0 ends a function.
 */
function valuesOf({ before, bodies, after }, functions, numbers) {
  const code = functions.flat().reduce((sum, { length }) => sum + length, 0);
  const size = code + FRAMING_BYTES * bodies.length;
  const head = [...before, ...padded(size + 2, 3), ...padded(bodies.length, 2)];
  /** @type {(byte: number) => [number, number]} */
  const inSection = (byte) => [streamOf('section'), byte];
  /** @type {[stream: number, value: number][]} */
  const values = head.map(inSection);
  for (const [i, steps] of functions.entries()) {
    values.push([streamOf('template'), bodies[i].parameters]);
    for (const step of steps)
      values.push([streamOf('template'), numbers.get(`${step.template}`) ?? NaN], ...step.values);
    values.push([streamOf('template'), 0]);
  }
  values.push(...[...after].map(inSection));
  return { values, lengths: [head.length, size, after.length] };
}

/** @param {Uint8Array[]} files */
export function encode(files) {
  const modules = files.map(readModule);
  /** @param {import('./instructions.mjs').Instruction} instruction */
  const keyOf = ({ opcode, operand }) => `${opcode} ${operand}`;
  const uses = tally(
    modules.flatMap(({ bodies }) => bodies.flatMap((body) => body.instructions.map(keyOf))),
  );
  const steps = modules.map(({ bodies }) =>
    bodies.map((body) =>
      stepsOf(body, (one) => (uses.get(keyOf(one)) ?? 0) * one.operand.length > COMMON),
    ),
  );
  const templates = [...tally(steps.flat(2).map(({ template }) => `${template}`)).keys()];
  const numbers = new Map(templates.map((template, i) => [template, i + 1]));
  const coded = modules.map((module, i) => valuesOf(module, steps[i], numbers));

  const all = coded.flatMap(({ values }) => values);
  const rankings = STREAMS.map((_, i) =>
    [...tally(all.filter(([stream]) => stream === i).map(([, value]) => value))]
      .filter(([, count]) => count > RARE)
      .map(([value]) => value)
      .toSpliced(BACKSLASH, 0, UNUSED)
      .slice(0, SYMBOLS),
  );
  const codes = coded.map(({ values, lengths }) => {
    const streams = STREAMS.map(() => '');
    for (const [stream, value] of values)
      streams[TEXT_OF[stream]] += symbolOf(value, rankings[stream]);
    return joined(streams, lengths);
  });
  const codebook = [
    STREAMS.length,
    ...rankings.flatMap((ranking, i) => [TEXT_OF[i], ranking.length, ...ranking]),
    templates.length,
    ...templates.map((key) => key.split(',').map(Number)).flatMap((t) => [t.length - 3, ...t]),
  ];
  return { codebook: codebook.map(digitsOf).join(''), codes };
}

// Turns WebAssembly into text that gzip packs well. cpp/wasm/unpack turns it back.
//
// Each instruction becomes the number of a template, which holds its opcode and says where its
// operand is. Templates that belong together share a number. Operands are dealt into streams by
// their kind, each of which repeats itself more than their mixture does. An offset may be a step
// from the last of its kind. Each life of a local gets a new one, which is then named by how recently
// it was used among its like. The decoder works out each function's size and declarations.
//
// A common value becomes its rank by frequency, as one of 86 characters from `(` on. Any other
// becomes two digits to that base, the first from `#` on. Base64 would shift bytes across
// characters, which hides repeats.
import { gzipSync } from 'node:zlib';
import { numberIn, readModule } from './instructions.mjs';
import { LOCAL_GET, livesOf } from './lives.mjs';

const SYMBOLS = 86;
/** This rank is left empty, since a string spends two characters on its symbol. */
const BACKSLASH = 52;
const UNUSED = 5 * SYMBOLS - 1;
/** A value that comes no more often than this saves less by a rank than that costs to list. */
const RARE = 10;
/** A constant whose uses come to more bytes than this has a template of its own. */
const COMMON = 1200;
const CONSTANTS = ['bytes', 'long', 'constant'];
/** With more pairs of templates than this, too many others lose their one character. */
const PAIRS = 24;
/** Code works through neighbouring fields, so an offset is often within a Vec of the last. */
const [FIELD_BYTES, VEC_BYTES] = [4, 24];
/** An offset that is the same as the last. The steps round it are no byte's value. */
const SAME = 256 + VEC_BYTES;
/** The other sections are cut into rows, each of which may be a table with entries of some width. */
const [ROW_BYTES, MAX_WIDTH] = [256, 8];
/** An age of this is added to the next. */
const FAR = 255;
const I32 = 0x7f;
/** The decoder writes a function's size and its count of locals in numbers of a fixed width. */
const FRAMING_BYTES = 5;
/** What the decoder has room for: the locals of a function, the codebook, and a module with its text. */
const [MAX_LOCALS, MAX_CODEBOOK, MAX_BYTES] = [2048, 8192, 1_000_000];

/** The forms of a template, in the decoder's order. */
const [BYTES, NUMBER, NEW_LOCAL, LAST_LOCAL, RECENT_LOCAL, PAIR, FINISH] = [0, 1, 2, 3, 4, 5, 6];
const OFFSETS = ['load', 'wideLoad', 'store', 'wideStore'];
/** The further bytes of a number are in the next stream. The decoder knows the first two. */
const STREAMS = [
  ...['template', 'section', 'bytes', 'get 0', 'get 1', 'set 0', 'set 1', 'long'],
  ...['call', 'constant', ...OFFSETS].flatMap((s) => [s, `${s}+`]),
];

/**
 * @typedef {object} Step
 * @property {number[]} template Its form, stream and detail, and then the opcode. A pair has its halves
 * for the stream and the detail.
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
 * The one value that stands for an offset near the last, if it is. Zero is cheaper as it is.
 * @param {number[]} offset In LEB128.
 * @param {number[]} [last]
 */
function nearValue([first, ...further], last) {
  if (!last || first === 0 || `${further}` !== `${last.slice(1)}`) return undefined;
  const step = first - last[0];
  return step % FIELD_BYTES === 0 && Math.abs(step) <= VEC_BYTES ? SAME + step : undefined;
}

/**
 * @param {import('./instructions.mjs').Instruction} instruction
 * @param {(instruction: import('./instructions.mjs').Instruction) => boolean} isCommon
 * @param {Map<string, number[]>} latest The function's last offset of each kind. This updates it.
 * @returns {Step}
 */
function stepOf(instruction, isCommon, latest) {
  const { opcode, kind, operand } = instruction;
  const length = opcode.length + operand.length;
  if (!kind || kind === 'branch' || (CONSTANTS.includes(kind) && isCommon(instruction)))
    return { template: [BYTES, 0, 0, ...opcode, ...operand], values: [], length };
  const stream = streamOf(kind);
  const isRun = kind === 'bytes' || kind === 'long';
  const near = nearValue(operand, latest.get(kind));
  if (OFFSETS.includes(kind)) latest.set(kind, operand);
  return {
    template: [isRun ? BYTES : NUMBER, stream, isRun ? operand.length : 0, ...opcode],
    values: (near ? [near] : operand).map((value, i) => [stream + Number(i > 0 && !isRun), value]),
    length,
  };
}

/**
 * @param {import('./instructions.mjs').Body} body
 * @param {(instruction: import('./instructions.mjs').Instruction) => boolean} isCommon
 * @returns {Step[]}
 */
function stepsOf(body, isCommon) {
  const { parameters, types, instructions } = body;
  const lives = livesOf(body);
  /** The integers and the floats, with the latest last. */
  const recent = [0, 1].map(() => [...types.keys()].slice(0, parameters));
  const renamed = [...recent[0]];
  const offsets = new Map();
  return instructions.map((instruction, i) => {
    const { opcode, kind, operand } = instruction;
    if (kind !== 'local') return stepOf(instruction, isCommon, offsets);
    const [life, type] = [lives[i], types[numberIn(operand)]];
    const like = Number(type !== I32);
    const place = recent[like].indexOf(life);
    if (place >= 0) recent[like].splice(place, 1);
    else if (renamed.push(life) > MAX_LOCALS)
      throw new RangeError('A function has too many locals.');
    const age = recent[like].push(life) - 1 - place;
    const length = renamed.indexOf(life) < 128 ? 2 : 3;
    if (place < 0)
      return { template: [NEW_LOCAL, type, like, ...opcode], values: [], length: length + 2 };
    const isGet = opcode[0] === LOCAL_GET;
    if (age === 0 && isGet)
      return { template: [LAST_LOCAL, 0, like, ...opcode], values: [], length };
    const stream = streamOf(`${isGet ? 'get' : 'set'} ${like}`);
    const terms = [...Array(Math.floor(age / FAR)).fill(FAR), age % FAR];
    const template = [RECENT_LOCAL, stream, like, ...opcode];
    return { template, values: terms.map((term) => [stream, term]), length };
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

/**
 * The two that follow each other most beyond what chance would give.
 * @param {number[][]} functions The numbers of the templates that each uses.
 * @param {number} count Of the templates.
 */
function closestPair(functions, count) {
  const [alone, together] = [new Float64Array(count), new Float64Array(count * count)];
  for (const numbers of functions) {
    for (const number of numbers) alone[number]++;
    for (let i = 1; i < numbers.length; i++) together[numbers[i - 1] * count + numbers[i]]++;
  }
  const total = alone.reduce((a, b) => a + b);
  /** @param {number} index */
  const pairAt = (index) => [Math.floor(index / count), index % count];
  const savings = together.map((uses, index) => {
    const [first, second] = pairAt(index);
    return uses && uses * Math.log((uses * total) / (alone[first] * alone[second]));
  });
  return pairAt(savings.indexOf(savings.reduce((a, b) => Math.max(a, b))));
}

/**
 * Numbers the templates, and adds pairs of them.
 * @param {Step[][]} functions
 * @returns {{ templates: number[][], numbers: number[][] }} The number for each step of each
 * function is -1 where a pair before it covers it.
 */
function numbered(functions) {
  const keys = [...tally(functions.flat().map(({ template }) => `${template}`)).keys()];
  const numberOf = new Map(keys.map((key, i) => [key, i]));
  const templates = keys.map((key) => key.split(',').map(Number));
  const numbers = functions.map((steps) => steps.map((s) => numberOf.get(`${s.template}`) ?? NaN));
  for (let round = 0; round < PAIRS; round++) {
    const uses = numbers.map((ofSteps) => ofSteps.filter((number) => number >= 0));
    const [first, second] = closestPair(uses, templates.length);
    const pair = templates.push([PAIR, first, second]) - 1;
    for (const ofSteps of numbers) {
      for (let last = 0, i = 1; i < ofSteps.length; i++) {
        if (ofSteps[last] === first && ofSteps[i] === second)
          [ofSteps[last], ofSteps[i]] = [pair, -1];
        if (ofSteps[i] >= 0) last = i;
      }
    }
  }
  return { templates, numbers };
}

/**
 * The choice that gzip packs best.
 * @template T
 * @param {T[]} choices
 * @param {(choice: T) => string | Uint8Array} contentOf
 */
function smallestOf(choices, contentOf) {
  const sizes = choices.map((choice) => gzipSync(contentOf(choice)).length);
  return choices[sizes.indexOf(Math.min(...sizes))];
}

/**
 * Each row as a width, and then as differences from the bytes that far before. Exports and the table
 * count upwards, which gzip cannot see. With a width of 0, a row stays as it is.
 * @param {number[]} bytes
 */
function rowsOf(bytes) {
  /** @type {number[]} */
  const rows = [];
  for (let start = 0; start < bytes.length; start += ROW_BYTES) {
    const row = bytes.slice(start, start + ROW_BYTES);
    const choices = Array.from({ length: Math.min(start, MAX_WIDTH) + 1 }, (_, width) => [
      width,
      ...row.map((byte, i) => (byte - (width && bytes[start + i - width])) & 255),
    ]);
    rows.push(...smallestOf(choices, (choice) => Uint8Array.from([...rows, ...choice])));
  }
  return rows;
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
 * A block of gzip's has one code for all that is in it, so a stream's neighbours matter. Each is tried
 * in every place among the shorter ones.
 * @param {string[]} streams
 */
function orderOf(streams) {
  /** @type {number[]} */
  let order = [];
  for (const next of [...streams.keys()].sort((a, b) => streams[a].length - streams[b].length)) {
    const choices = [...order, next].map((_, place) => order.toSpliced(place, 0, next));
    order = smallestOf(choices, (choice) => choice.map((i) => streams[i]).join(''));
  }
  return order;
}

/**
 * Where each stream starts, the lengths, and then the streams.
 * @param {string[]} streams
 * @param {number[]} lengths Of what comes before the functions, of those, and of the rest.
 */
function joined(streams, lengths) {
  const head = [...streams.map(() => 0), ...lengths];
  let text = '';
  for (const i of orderOf(streams)) {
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
 * @param {number[][]} numbers Of their templates.
 */
function valuesOf({ before, bodies, after }, functions, numbers) {
  const code = functions.flat().reduce((sum, { length }) => sum + length, 0);
  const size = code + FRAMING_BYTES * bodies.length;
  const head = [...before, ...padded(size + 2, 3), ...padded(bodies.length, 2)];
  /** @type {(byte: number) => [number, number]} */
  const inSection = (byte) => [streamOf('section'), byte];
  /** @type {[stream: number, value: number][]} */
  const values = rowsOf(head).map(inSection);
  for (const [i, steps] of functions.entries()) {
    values.push([streamOf('template'), bodies[i].parameters]);
    for (const [j, step] of steps.entries()) {
      if (numbers[i][j] >= 0) values.push([streamOf('template'), numbers[i][j]]);
      values.push(...step.values);
    }
  }
  values.push(...rowsOf([...after]).map(inSection));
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
    bodies.map((body) => [
      ...stepsOf(body, (one) => (uses.get(keyOf(one)) ?? 0) * one.operand.length > COMMON),
      { template: [FINISH, 0, 0], values: [], length: 0 },
    ]),
  );
  const { templates, numbers } = numbered(steps.flat());
  const coded = modules.map((module, i) =>
    valuesOf(module, steps[i], numbers.splice(0, steps[i].length)),
  );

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
  // A list of lists, each after its length.
  const book = [...rankings.map((ranking, i) => [TEXT_OF[i], ...ranking]), ...templates];
  const codebook = book.flatMap((list) => [list.length, ...list]);
  if (codebook.length > MAX_CODEBOOK) throw new RangeError('The codebook is too large.');
  const inOrder = [...Array(SYMBOLS).keys()];
  const symbols = [STREAMS.length, book.length, ...codebook].map((value) =>
    symbolOf(value, inOrder),
  );
  return { codebook: symbols.join(''), codes };
}

// Turns WebAssembly into text that gzip packs well. web/src/bytes.ts turns it back.
//
// A state says what the next byte is taken to be. A wrong guess, as in the data, only packs less
// well. The bytes are dealt into streams, each of which repeats itself more than their mixture does.
// Each byte then becomes its rank by frequency in its state, as a character from `(` on, behind `#`
// or `$` for each further 86. Base64 would shift bytes across characters, which hides repeats.

const FLOAT_BYTES = 8;
const [CALL, I32_CONST, F64_CONST, VECTOR_PREFIX, VECTOR_STORE] = [0x10, 0x41, 0x44, 0xfd, 0x0b];
const [FIRST_LOAD, FIRST_STORE] = [0x28, 0x36];
/** A byte that comes no more often than this in a state saves less by a rank than that costs to list. */
const RARE = 64;
/** The usual alignment of each load and store, as a power of two. */
const ALIGNMENTS = '23230011001122232300101';

/** The stream of each state. Those with a `+` are for the further bytes of a number. */
const STREAMS = {
  opcode: 'code',
  vector: 'code',
  block: 'code',
  branch: 'code',
  call: 'code',
  'call+': 'calls',
  get: 'gets',
  set: 'sets',
  tee: 'constants',
  constant: 'constants',
  'constant+': 'long constants',
  load: 'loads',
  'load+': 'far loads',
  store: 'stores',
  'store+': 'far stores',
};
/** States that share the ranking of another. */
const RANKED_AS = { set: 'get', tee: 'get', store: 'load' };

/** @param {number} opcode */
function operandOf(opcode) {
  const alignment = ALIGNMENTS[opcode - FIRST_LOAD];
  if (alignment) return `align ${opcode < FIRST_STORE ? 'load' : 'store'} ${alignment}`;
  if (opcode >= 0x02 && opcode <= 0x04) return 'block';
  if (opcode === 0x0c || opcode === 0x0d) return 'branch';
  const others = { [CALL]: 'call', [I32_CONST]: 'constant', [F64_CONST]: 'float 1' };
  if (opcode === VECTOR_PREFIX) return 'vector';
  return ['get', 'set', 'tee'][opcode - 0x20] ?? others[opcode] ?? 'opcode';
}

/**
 * @param {string} state
 * @param {number} byte
 */
function stateAfter(state, byte) {
  const [kind, detail] = state.split(' ');
  if (kind === 'opcode') return operandOf(byte);
  if (kind === 'float')
    return Number(detail) < FLOAT_BYTES ? `float ${Number(detail) + 1}` : 'opcode';
  if (kind === 'align') return detail;
  // A number goes on while its top bit is set.
  if (byte > 127) return `${state}+` in STREAMS ? `${state}+` : state;
  if (kind !== 'vector' || byte > VECTOR_STORE) return 'opcode';
  return `align ${byte < VECTOR_STORE ? 'load' : 'store'} vector`;
}

/** @param {number} rank */
const symbolOf = (rank) =>
  ['', '#', '$'][Math.floor(rank / 86)] + String.fromCharCode(40 + (rank % 86));

/** @param {Uint8Array} bytes */
export function encode(bytes) {
  const states = ['opcode'];
  /** @param {string} state */
  const indexOf = (state) =>
    states.includes(state) ? states.indexOf(state) : states.push(state) - 1;
  const values = Array.from({ length: 256 }, (_, byte) => byte);
  /** @type {number[][]} */
  const moves = [];
  for (const state of states) moves.push(values.map((byte) => indexOf(stateAfter(state, byte))));

  /** @param {(state: string) => string} nameOf Returns the index of each state's group. */
  const groupBy = (nameOf) => {
    const names = [...new Set(states.map(nameOf))];
    return states.map((state) => names.indexOf(nameOf(state)));
  };
  const streamOf = groupBy((state) => STREAMS[state] ?? state.split(' ')[0]);
  const rankingOf = groupBy((state) =>
    state.startsWith('float') ? 'float' : state.endsWith('+') ? '+' : (RANKED_AS[state] ?? state),
  );
  /** @param {(state: number, byte: number) => void} visit */
  const walk = (visit) => {
    let state = 0;
    for (const byte of bytes) {
      visit(state, byte);
      state = moves[state][byte];
    }
  };

  const counts = [...new Set(rankingOf)].map(() => values.map(() => 0));
  walk((state, byte) => counts[rankingOf[state]][byte]++);
  const rankings = counts
    .map((count) => count.map((times) => (times > RARE ? times : 0)))
    .map((count) => values.toSorted((a, b) => count[b] - count[a]));
  const symbols = rankings.map((ranking) => values.map((byte) => symbolOf(ranking.indexOf(byte))));
  const streams = [...new Set(streamOf)].map(() => '');
  walk((state, byte) => {
    streams[streamOf[state]] += symbols[rankingOf[state]][byte];
  });

  const parts = [
    String.fromCharCode(...moves.flat().map((next) => 65 + next)) +
      rankings.flat().map(symbolOf).join(''),
    ...streams,
  ];
  return {
    length: bytes.length,
    rankingOf,
    streamOf,
    starts: streams.map((_, i) => parts.slice(0, i + 1).join('').length),
    text: parts.join(''),
  };
}

// Turns WebAssembly into text that gzip packs well. web/src/bytes.ts turns it back.

// What the next byte is taken to be. A wrong guess, as in the data, only packs less well.
const [OPCODE, LOCAL, NUMBER, ALIGNMENT, VECTOR_OPCODE, FLOAT] = [0, 1, 2, 3, 4, 5];
const [CALL, I32_CONST, F64_CONST, VECTOR_PREFIX] = [0x10, 0x41, 0x44, 0xfd];
const FLOAT_BYTES = 8;
const STATES = FLOAT + FLOAT_BYTES;

/**
 * @param {number} state
 * @param {number} byte
 */
function stateAfter(state, byte) {
  if (state >= FLOAT) return (state + 1) % STATES;
  if (state === ALIGNMENT) return NUMBER;
  // A number goes on while its top bit is set.
  if (state !== OPCODE && byte > 127) return state;
  if (state === VECTOR_OPCODE && byte <= 0x0b) return ALIGNMENT;
  if (state !== OPCODE) return OPCODE;
  if (byte >= 0x20 && byte <= 0x22) return LOCAL;
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT;
  if (byte === CALL || byte === I32_CONST) return NUMBER;
  return byte === F64_CONST ? FLOAT : byte === VECTOR_PREFIX ? VECTOR_OPCODE : OPCODE;
}

/**
 * The bytes are dealt into streams of opcodes, locals, numbers and floats, each of which repeats
 * itself more than their mixture does. Each byte then becomes its rank by frequency, as a character
 * from `(` on, behind `#` or `$` for each further 86. Base64 would shift bytes across characters,
 * which hides repeats from gzip.
 * @param {Uint8Array} bytes
 */
export function encode(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranking = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const symbols = counts.map((_, byte) => {
    const rank = ranking.indexOf(byte);
    return ['', '#', '$'][Math.floor(rank / 86)] + String.fromCharCode(40 + (rank % 86));
  });

  const streamOf = Array.from({ length: STATES }, (_, state) =>
    state >= FLOAT ? 3 : state === LOCAL || state === NUMBER ? state : 0,
  );
  const streams = ['', '', '', ''];
  let state = OPCODE;
  for (const byte of bytes) {
    streams[streamOf[state]] += symbols[byte];
    state = stateAfter(state, byte);
  }
  const moves = Array.from({ length: STATES * 256 }, (_, i) => stateAfter(i >> 8, i & 255));
  return {
    length: bytes.length,
    ranking,
    streamOf,
    starts: streams.map((_, i) => streams.slice(0, i).join('').length + moves.length),
    text: String.fromCharCode(...moves.map((next) => 65 + next)) + streams.join(''),
  };
}

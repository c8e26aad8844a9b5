import {
  dataStart,
  length,
  localRanking,
  rankingOf,
  rankings,
  starts,
  streamOf,
  text,
} from 'solver:bytes';

/** V8 compiles a function that is called often much sooner than a loop that runs once. */
const RUN = 64;
const [OPCODE, DATA] = [0, 1];

/** The inlined WebAssembly. scripts/lib/encode.mjs describes its encoding. */
export function solverBytes(): Uint8Array<ArrayBuffer> {
  // jsdom has no TextEncoder.
  const codes =
    typeof TextEncoder === 'undefined'
      ? Uint8Array.from(text, (character) => character.charCodeAt(0))
      : new TextEncoder().encode(text);
  const places = Int32Array.from(starts);
  const recent = Uint8Array.from({ length: 256 }, (_, local) => local);
  const bytes = new Uint8Array(length);
  for (let state = OPCODE, to = 0; to < dataStart; to += RUN) {
    state = decode(codes, places, recent, bytes, state, to, Math.min(dataStart, to + RUN));
  }
  decode(codes, places, recent, bytes, DATA, dataStart, length);
  return bytes;
}

/** Returns the state in which the next run starts. */
function decode(
  codes: Uint8Array,
  places: Int32Array,
  recent: Uint8Array,
  bytes: Uint8Array,
  state: number,
  to: number,
  end: number,
): number {
  while (to < end) {
    const stream = streamOf[state];
    const ranking = rankingOf[state];
    const code = codes[places[stream]++];
    let byte =
      code < 40 ? (code - 35) * 86 + codes[places[stream]++] - 40 : rankings[ranking][code - 40];
    if (ranking === localRanking) {
      let age = byte;
      byte = recent[age];
      for (; age > 0; age--) recent[age] = recent[age - 1];
      recent[0] = byte;
    }
    bytes[to++] = byte;
    state = codes[256 * state + byte] - 65;
  }
  return state;
}

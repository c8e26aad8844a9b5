// Turns inlined text back into WebAssembly. scripts/lib/encode.mjs describes the encoding.

/** One module. */
export interface Code {
  /** Its streams, and where each starts. */
  readonly text: string;
  readonly starts: readonly number[];
  readonly length: number;
  /** Where the code ends, and the state becomes that for data. */
  readonly dataStart: number;
}

/** What all modules of a build share. */
export interface Codebook {
  /** The state after each state and byte. */
  readonly moves: string;
  /** Each has the commonest values, in order. */
  readonly rankings: readonly (readonly number[])[];
  /** Those of each state. */
  readonly rankingOf: readonly number[];
  readonly streamOf: readonly number[];
  /** The ranking whose values say how recently a local was used. */
  readonly localRanking: number;
}

/** V8 compiles a function that is called often much sooner than a loop that runs once. */
const RUN = 64;
const OPCODE = 0;
const DATA = 1;

export function decode(code: Code, codebook: Codebook): Uint8Array<ArrayBuffer> {
  const { text, starts, length, dataStart } = code;
  const places = Int32Array.from(starts);
  const recent = Uint8Array.from({ length: 256 }, (_, local) => local);
  const bytes = new Uint8Array(length);
  for (let state = OPCODE, to = 0; to < dataStart; to += RUN) {
    const end = Math.min(dataStart, to + RUN);
    state = decodeRun(text, codebook, places, recent, bytes, state, to, end);
  }
  decodeRun(text, codebook, places, recent, bytes, DATA, dataStart, length);
  return bytes;
}

/** Returns the state in which the next run starts. */
function decodeRun(
  text: string,
  { moves, rankings, rankingOf, streamOf, localRanking }: Codebook,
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
    const code = text.charCodeAt(places[stream]++);
    let byte =
      code < 40
        ? (code - 35) * 86 + text.charCodeAt(places[stream]++) - 40
        : rankings[ranking][code - 40];
    if (ranking === localRanking) {
      let age = byte;
      byte = recent[age];
      for (; age > 0; age--) recent[age] = recent[age - 1];
      recent[0] = byte;
    }
    bytes[to++] = byte;
    state = moves.charCodeAt(256 * state + byte) - 65;
  }
  return state;
}

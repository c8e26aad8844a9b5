import { length, rankingOf, starts, streamOf, text } from 'solver:bytes';

/** V8 compiles a function that is called often much sooner than a loop that runs once. */
const RUN = 64;

/** The inlined WebAssembly. scripts/lib/encode.mjs describes its encoding. */
export function solverBytes(): Uint8Array<ArrayBuffer> {
  // jsdom has no TextEncoder.
  const codes =
    typeof TextEncoder === 'undefined'
      ? Uint8Array.from(text, (character) => character.charCodeAt(0))
      : new TextEncoder().encode(text);
  const rankings = new Uint8Array(256 * (Math.max(...rankingOf) + 1));
  for (let i = 0, at = 256 * streamOf.length; i < rankings.length; i++) {
    const code = codes[at++];
    rankings[i] = (code < 40 ? (code - 34) * 86 + codes[at++] : code) - 40;
  }
  const places = Int32Array.from(starts);
  const bytes = new Uint8Array(length);
  for (let state = 0, to = 0; to < length; to += RUN) {
    state = decode(codes, rankings, places, bytes, state, to, Math.min(length, to + RUN));
  }
  return bytes;
}

/** Returns the state in which the next run starts. */
function decode(
  codes: Uint8Array,
  rankings: Uint8Array,
  places: Int32Array,
  bytes: Uint8Array,
  state: number,
  to: number,
  end: number,
): number {
  while (to < end) {
    const stream = streamOf[state];
    const code = codes[places[stream]++];
    const rank = (code < 40 ? (code - 34) * 86 + codes[places[stream]++] : code) - 40;
    const byte = rankings[256 * rankingOf[state] + rank];
    bytes[to++] = byte;
    state = codes[256 * state + byte] - 65;
  }
  return state;
}

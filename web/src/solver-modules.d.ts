// The modules that the build supplies.

declare module 'solver:glue' {
  /** Starts the module, and adds its functions to `host`. */
  export default function start(host: object): unknown;
}

declare module 'solver:bytes' {
  /** In the encoding of scripts/lib/encode.mjs: the state after each state and byte, the rankings, and then the streams. */
  export const text: string;
  export const length: number;
  /** That of each state. A ranking has the 256 byte values, commonest first. */
  export const rankingOf: number[];
  /** The stream that each state reads, and where each stream starts in `text`. */
  export const streamOf: number[];
  export const starts: number[];
}

declare module 'solver:base64' {
  export const base64: string;
}

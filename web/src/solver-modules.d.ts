// The modules that the build supplies.

declare module 'solver:glue' {
  /** Starts the module, and adds its functions to `host`. */
  export default function start(host: object): unknown;
}

declare module 'solver:bytes' {
  /** In the encoding of scripts/lib/encode.mjs: the state after each state and byte, and then the streams. */
  export const text: string;
  export const length: number;
  /** Where the code ends, and the state becomes that for data. */
  export const dataStart: number;
  /** Each has the commonest values, in order. */
  export const rankings: number[][];
  /** That of each state. */
  export const rankingOf: number[];
  /** The ranking whose values say how recently a local was used. */
  export const localRanking: number;
  /** The stream that each state reads, and where each stream starts in `text`. */
  export const streamOf: number[];
  export const starts: number[];
}

declare module 'solver:base64' {
  export const base64: string;
}

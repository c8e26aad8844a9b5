// The modules that the build supplies.

/** The WebAssembly of a folder of cpp/src/features, after all that it needs. */
declare module 'parts:*' {
  const parts: import('./solver.js').Part[];
  export default parts;
}

/**
 * The exports of `leadshot` and `leadshot/level`, with no WebAssembly inside.
 * @module leadshot/external
 */
import levels from './features/level/index.js';
import { level as bareLevel, enabling } from './internal.js';

export type { Level, LevelHit } from './features/level/level-types.js';
export type * from './features/level/shape-types.js';
export * from './index.js';

/** @function */
export const level = /* @__PURE__ */ enabling([levels], bareLevel);

import { VERSION } from './generated/layout.js';

/** Under this global, leadshot.min.js leaves its state for leadshot-level.min.js. */
export const SHARED = Symbol.for(`leadshot.script ${VERSION}`);

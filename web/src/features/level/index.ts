/**
 * `level`. It is also `leadshot/level`.
 * @module leadshot/level
 */
import own from 'parts:level';
import { checkLevel, level, useLevel, writeLevels } from '../../internal.js';

export type { Level, LevelHit } from './level-types.js';
export type * from './shape-types.js';
export { level };

/** @internal */
const addOn = { name: 'level', parts: [own], checkLevel, useLevel, writeLevels };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    level: typeof addOn;
  }
}

/**
 * The launcher and the engine presets, with the same bits, on a smaller module. It has no quadratic
 * drag or other simulated flights, and no batches, turrets or skill.
 * @module leadshot/lite
 */
// Each other file in this folder takes the place of the one of its name in the folder above.
import { leftOut } from '../left-out.js';

export * from '../engines/index.js';
export { launcher } from '../launcher.js';
export { continuous, stepped } from '../make-physics.js';
export { path } from '../path.js';
export { STATUS } from '../shot.js';
export { init } from '../solver.js';
export type * from '../types.js';

const refusing = (name: string) => (): never => {
  throw leftOut(name);
};

/** @hidden */
export const calibrate: unknown = /* @__PURE__ */ refusing('calibrate');
/** @hidden */
export const colliding: unknown = /* @__PURE__ */ refusing('colliding');
/** @hidden */
export const custom: unknown = /* @__PURE__ */ refusing('custom');
/** @hidden */
export const explain: unknown = /* @__PURE__ */ refusing('explain');
/** @hidden */
export const fly: unknown = /* @__PURE__ */ refusing('fly');
/** @hidden */
export const tracker: unknown = /* @__PURE__ */ refusing('tracker');

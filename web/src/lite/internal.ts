// All that the engine presets need.
export * from '../checks.js';
export { kaplayContexts } from '../engine-motion.js';
export { checkPhysics, MIN_DT } from '../physics-checks.js';
export { ask } from '../routine.js';
export { checkVec, isNone } from '../vectors.js';

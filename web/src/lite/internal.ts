// All that the engine presets need.

export { kaplayContexts } from '../body-motion.js';
export * from '../checks.js';
export { checkPhysics, MIN_DT } from '../physics-checks.js';
export { ask } from '../routine.js';
export { checkVec, isNone } from '../vectors.js';

// What the entry points share. It is built once, so that they all use one WebAssembly instance.
// An entry point imports values from here, from generated/ and from its own folder only.

export { kaplayContexts } from './body-motion.js';
export { calibrate } from './calibrate.js';
export * from './checks.js';
export { explain } from './explain.js';
export { fly } from './flight.js';
export { LAUNCHER_SLOTS } from './generated/layout.js';
export { hide } from './hidden.js';
export { Launcher, launcher } from './launcher.js';
export { LAUNCHER_OPTIONS, PRESET_RULE, RULE_NAMES } from './launcher-options.js';
export { colliding, continuous, custom, stepped } from './make-physics.js';
export { path } from './path.js';
export { checkPhysics, MIN_DT } from './physics-checks.js';
export { ask } from './routine.js';
export { STATUS } from './shot.js';
export { init, solver } from './solver.js';
export { tracker } from './tracker.js';
export { checkVec, isNone } from './vectors.js';

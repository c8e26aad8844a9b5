/**
 * The exact step of fourteen physics engines. Velocities are in the units of the engine's own setter.
 * @module leadshot/engines
 */

export { ammo } from './ammo.js';
export { type ArcadeOptions, arcade } from './arcade.js';
export { box2d, box2d3, planck } from './box2d.js';
export { cannon } from './cannon.js';
export { type ExcaliburOptions, excalibur } from './excalibur.js';
export { havok } from './havok.js';
export { jolt } from './jolt.js';
export { type KaplayOptions, kaplay } from './kaplay.js';
export { type MatterOptions, matter } from './matter.js';
export { p2 } from './p2.js';
export { type PhysxOptions, physx } from './physx.js';
export type { EngineOptions, HandleOptions, Preset } from './preset.js';
export { type RapierOptions, rapier } from './rapier.js';

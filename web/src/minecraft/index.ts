/**
 * The projectiles of Minecraft, Java Edition, in blocks and ticks.
 * @module leadshot/minecraft
 */
export type { Motion, Shooter, TargetEntity } from './entities.js';
export { inMotion } from './entities.js';
export type { Item, MinecraftOptions, MinecraftSettings } from './items.js';
export type { Angles, MinecraftLauncher } from './launcher.js';
export { minecraft } from './launcher.js';

import { checkNumber, isObject } from '../internal.js';
import type { Vec } from '../vectors.js';
import { type EngineOptions, type Preset, present, preset } from './preset.js';

/** `damping` is the body's `frictionAir`. */
export interface MatterOptions extends Omit<EngineOptions, 'gravity'> {
  /** As `engine.gravity`. Default: `{ x: 0, y: 1, scale: 0.001 }`. */
  gravity?: { readonly x?: number; readonly y?: number; readonly scale?: number } | Vec;
  /** The milliseconds given to `Engine.update`. Default: 1000/60. */
  dt?: number;
}

/**
 * Matter, where time is in 1/60 s and velocities are in pixels per 1/60 s. `from` takes an `Engine`
 * and a `Body`, and reads `dt` off the engine's last update.
 */
export const matter: Preset<MatterOptions> = /* @__PURE__ */ preset({
  name: 'matter',
  objects: 'a Matter Engine and Body',
  translate({ gravity = {}, ...options }) {
    if (!isObject(gravity) || 'length' in gravity) return { ...options, gravity };
    const { x = 0, y = 1, scale } = gravity;
    const gravityScale = scale === undefined ? scale : checkNumber(scale, 'gravity.scale');
    return { ...options, gravity: { x, y }, extras: { gravityScale } };
  },
  read(world, body) {
    // Phaser wraps the engine in a world, and gives a body two settings of its own.
    const { gravity, timing } = world.engine ?? world;
    const { x, y } = body.ignoreGravity ? { x: 0, y: 0 } : (body.gravityScale ?? { x: 1, y: 1 });
    return {
      gravity: { x: gravity.x * x, y: gravity.y * y, scale: gravity.scale },
      dt: (timing.lastDelta || (1000 / 60) * timing.timeScale) * body.timeScale,
      damping: present(body.frictionAir),
    };
  },
});

import { checkNumber, checkPositive } from '../internal.js';
import { type EngineOptions, type Preset, present, preset, scaled } from './preset.js';

/** `damping` is the body's `drag`, and `dt` is 1/50 by default. */
export interface KaplayOptions extends EngineOptions {
  /** The option of `body()`, which `from` cannot read. */
  maxVelocity?: number;
  /** The body's. Default: 1. */
  gravityScale?: number;
}

/** KAPLAY 3001. `from` takes the context that `kaplay()` returns, and an object with a `body()`. */
export const kaplay: Preset<KaplayOptions> = /* @__PURE__ */ preset({
  name: 'kaplay',
  objects: 'a KAPLAY context and an object with a body()',
  capSetting: "give the body's own as maxVelocity",
  optionNames: ['maxVelocity', 'gravityScale'],
  translate: ({ maxVelocity, gravityScale = 1, ...options }) => ({
    ...options,
    extras: {
      gravityScale: checkNumber(gravityScale, 'gravityScale'),
      maxSpeed: maxVelocity === undefined ? maxVelocity : checkPositive(maxVelocity, 'maxVelocity'),
    },
  }),
  read: (k, { gravityScale, drag }, given) => ({
    gravity: scaled(k.getGravityDirection(), k.getGravity()),
    // A gravity that is given is all that the body feels.
    gravityScale: given.gravity === undefined ? present(gravityScale) : undefined,
    dt: k.fixedDt(),
    damping: drag,
  }),
});

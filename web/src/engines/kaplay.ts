import { checkNumber, checkPositive, kaplayContexts, wrongType } from '../internal.js';
import { type EngineOptions, type Preset, present, preset, scaled } from './preset.js';

/** `damping` is the body's `drag`, or its `damping` from version 4000 on. `dt` is 1/50 by default. */
export interface KaplayOptions extends EngineOptions {
  /** The option of `body()`, which `from` cannot read in version 3001. */
  maxVelocity?: number;
  /** The body's. Default: 1. */
  gravityScale?: number;
  /** Such as `k.VERSION`. Damping changed in 4000. Default: `'3001'`. */
  version?: string;
}

function engineOf(version: unknown): 'kaplay' | 'kaplay4000' {
  if (typeof version !== 'string' || !/^\d{4}\b/.test(version))
    throw wrongType('version', "a version of KAPLAY, such as '3001.0.19'", version);
  return version < '4000' ? 'kaplay' : 'kaplay4000';
}

/** KAPLAY. `from` takes the context that `kaplay()` returns, and an object with a `body()`. */
export const kaplay: Preset<KaplayOptions> = /* @__PURE__ */ preset({
  name: 'kaplay',
  objects: 'a KAPLAY context and an object with a body()',
  capSetting: "give the body's own as maxVelocity",
  optionNames: ['maxVelocity', 'gravityScale', 'version'],
  translate: ({ maxVelocity, gravityScale = 1, version = '3001', ...options }) => ({
    ...options,
    extras: {
      engine: engineOf(version),
      gravityScale: checkNumber(gravityScale, 'gravityScale'),
      maxSpeed: maxVelocity === undefined ? maxVelocity : checkPositive(maxVelocity, 'maxVelocity'),
    },
  }),
  read(k, object, given) {
    const { gravityScale, drag, damping } = object;
    kaplayContexts.set(k.getTreeRoot(), k);
    return {
      gravity: scaled(k.getGravityDirection(), k.getGravity()),
      // A gravity that is given is all that the body feels.
      gravityScale: given.gravity === undefined ? present(gravityScale) : undefined,
      dt: k.fixedDt(),
      damping: drag ?? damping,
      maxVelocity: object.c?.('body')?.serialize?.().maxVelocity,
      // The early alphas of 4000 still have `drag`, and its rule.
      version: drag === undefined && damping !== undefined ? '4000' : undefined,
    };
  },
});

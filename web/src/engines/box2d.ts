import { type EngineOptions, type HandleOptions, type Preset, preset, scaled } from './preset.js';

/** planck. `from` takes a `World` and a `Body`, which do not know `dt`. */
export const planck: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'planck',
  objects: 'a planck World and Body',
  capSetting: 'shorten dt, or raise Settings.maxTranslation and give speedCap',
  read: (world, body) => ({
    gravity: scaled(world.getGravity(), body.getGravityScale()),
    damping: body.getLinearDamping(),
  }),
});

/** Box2D v2, as in box2d-wasm. `from` takes a `b2World` and a `b2Body`, which do not know `dt`. */
export const box2d: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'box2d',
  objects: 'a b2World and a b2Body',
  capSetting: 'b2_maxTranslation is 2 units a step: shorten dt, or use larger units',
  read: (world, body) => ({
    gravity: scaled(world.GetGravity(), body.GetGravityScale()),
    damping: body.GetLinearDamping(),
  }),
});

/**
 * Box2D v3, as in box2d3-wasm. `from` takes a `World` and a `Body`, or their ids with the option
 * `module`. They know neither `dt` nor `substeps`.
 */
export const box2d3: Preset<EngineOptions, HandleOptions> = /* @__PURE__ */ preset({
  name: 'box2d3',
  objects: 'a Box2D v3 World and Body, or their ids and then { module: Box2D }',
  capSetting: "raise the world's maximumLinearSpeed, and give it as speedCap",
  hasHandles: true,
  read(world, body, { module }) {
    const ofWorld = (name: string) => (module ? module[`b2World_${name}`](world) : world[name]());
    const ofBody = (name: string) => (module ? module[`b2Body_${name}`](body) : body[name]());
    const factor = ofBody('GetGravityScale');
    // The vector is a copy on the engine's heap.
    const vector = ofWorld('GetGravity');
    const gravity = scaled(vector, factor);
    vector.delete?.();
    return {
      gravity,
      damping: ofBody('GetLinearDamping'),
      speedCap: ofWorld('GetMaximumLinearSpeed'),
    };
  },
});

import { type EngineOptions, type Preset, preset, scaled } from './preset.js';

/**
 * Jolt, whose `substeps` are its collision steps. `from` takes a `JoltInterface` or its
 * `PhysicsSystem`, and a `Body`. They know neither `dt` nor `substeps`.
 */
export const jolt: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'jolt',
  objects: 'a JoltInterface or PhysicsSystem, and a Body that is not static',
  capSetting: "raise the body's mMaxLinearVelocity, and give it as speedCap",
  read(world, body) {
    // A static body has no motion properties, and Jolt would read them all the same.
    if (body.IsStatic()) throw new TypeError('the body is static');
    const gravity = (world.GetPhysicsSystem?.() ?? world).GetGravity();
    const motion = body.GetMotionProperties();
    return {
      gravity: scaled([gravity.GetX(), gravity.GetY(), gravity.GetZ()], motion.GetGravityFactor()),
      damping: motion.GetLinearDamping(),
      speedCap: motion.GetMaxLinearVelocity(),
    };
  },
});

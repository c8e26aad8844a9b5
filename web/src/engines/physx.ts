import { type EngineOptions, type Preset, preset } from './preset.js';

/** PxActorFlag::eDISABLE_GRAVITY. */
const DISABLE_GRAVITY = 2;
/** The engine's own default is 1e16, which stands for none. */
const NO_CAP = 1e12;

/** PhysX, as in physx-js-webidl. `from` takes a `PxScene` and a `PxRigidDynamic`, which do not know `dt`. */
export const physx: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'physx',
  objects: 'a PxScene and a PxRigidDynamic',
  capSetting: "raise it with the body's setMaxLinearVelocity, and give it as speedCap",
  read(scene, body) {
    const cap = body.getMaxLinearVelocity();
    const falls = !body.getActorFlags().isSet(DISABLE_GRAVITY);
    // The first three of these flags lock x, y and z.
    const [gravity, locks] = [scene.getGravity(), body.getRigidDynamicLockFlags()];
    return {
      gravity: ['x', 'y', 'z'].map((axis, bit) =>
        falls && !locks.isSet(1 << bit) ? gravity[axis] : 0,
      ),
      damping: body.getLinearDamping(),
      speedCap: cap < NO_CAP ? cap : undefined,
    };
  },
});

import { wrongType } from '../internal.js';
import { type EngineOptions, type Preset, preset } from './preset.js';

export interface PhysxOptions extends EngineOptions {
  /** The axes along which the body cannot move, such as `'z'` or `'xz'`. Default: none. */
  lockedAxes?: string;
}

const AXES = ['x', 'y', 'z'];
/** PxActorFlag::eDISABLE_GRAVITY. */
const DISABLE_GRAVITY = 2;
/** The engine's own default is 1e16, which stands for none. */
const NO_CAP = 1e12;

/** PhysX, as in physx-js-webidl. `from` takes a `PxScene` and a `PxRigidDynamic`, which do not know `dt`. */
export const physx: Preset<PhysxOptions> = /* @__PURE__ */ preset({
  name: 'physx',
  objects: 'a PxScene and a PxRigidDynamic',
  capSetting: "raise it with the body's setMaxLinearVelocity, and give it as speedCap",
  optionNames: ['lockedAxes'],
  translate({ lockedAxes: axes = '', ...options }) {
    if (typeof axes !== 'string' || !/^x?y?z?$/.test(axes))
      throw wrongType('lockedAxes', "some of 'xyz', in that order", axes);
    const [x, y, z] = AXES.map((axis) => Number(axes.includes(axis)));
    return { ...options, extras: { locked: { x, y, z } } };
  },
  read(scene, body) {
    const cap = body.getMaxLinearVelocity();
    const falls = !body.getActorFlags().isSet(DISABLE_GRAVITY);
    const [gravity, locks] = [scene.getGravity(), body.getRigidDynamicLockFlags()];
    return {
      gravity: AXES.map((axis) => (falls ? gravity[axis] : 0)),
      // The first three of these flags lock x, y and z.
      lockedAxes: AXES.filter((_, bit) => locks.isSet(1 << bit)).join(''),
      damping: body.getLinearDamping(),
      speedCap: cap < NO_CAP ? cap : undefined,
    };
  },
});

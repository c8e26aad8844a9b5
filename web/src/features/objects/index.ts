/**
 * Engines' own objects as the target, as `from` and as `shooterVelocity`.
 * @module leadshot/lite/objects
 */
import { motionOf, shooterPlace, writeEngineObject } from '../../internal.js';
import targets from '../targets/index.js';

/** @internal */
const addOn = {
  name: 'objects',
  parts: [],
  needs: [targets],
  motionOf,
  shooterPlace,
  writeEngineObject,
};

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    objects: typeof addOn;
  }
}

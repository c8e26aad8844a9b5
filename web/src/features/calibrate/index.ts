/**
 * `calibrate`.
 * @module leadshot/lite/calibrate
 */
import own from 'parts:calibrate';
import { calibrate } from '../../internal.js';

export { calibrate };

/** @internal */
const addOn = { name: 'calibrate', parts: [own], calibrate };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    calibrate: typeof addOn;
  }
}

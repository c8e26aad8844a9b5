/**
 * `tracker`.
 * @module leadshot/lite/tracker
 */
import own from 'parts:tracker';
import { tracker } from '../../internal.js';

export { tracker };

/** @internal */
const addOn = { name: 'tracker', parts: [own], tracker };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    tracker: typeof addOn;
  }
}

/**
 * `turnRate`, as one number.
 * @module leadshot/lite/turrets
 */

import slowest from 'parts:slowest';
import own from 'parts:turrets';

/** @internal */
const addOn = { name: 'turrets', parts: [own, slowest] };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    turrets: typeof addOn;
  }
}

/**
 * `range`.
 * @module leadshot/lite/range
 */

import limits from 'parts:limits';
import own from 'parts:range';

/** @internal */
const addOn = { name: 'range', parts: [own, limits] };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    range: typeof addOn;
  }
}

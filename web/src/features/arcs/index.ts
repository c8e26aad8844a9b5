/**
 * `aimAll` and `previous`.
 * @module leadshot/lite/arcs
 */
import own from 'parts:arcs';
import { aimAll, writePrevious } from '../../internal.js';

/** @internal */
const addOn = { name: 'arcs', parts: [own], aimAll, writePrevious };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    arcs: typeof addOn;
  }
}

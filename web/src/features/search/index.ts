/**
 * `radius`, `extent`, `blast` and `search`.
 * @module leadshot/lite/search
 */
import own from 'parts:search';
import { checkBlast, Search, writeExtent } from '../../internal.js';

/** @internal */
const addOn = { name: 'search', parts: [own], checkBlast, Search, writeExtent };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    search: typeof addOn;
  }
}

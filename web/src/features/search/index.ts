/**
 * `radius`, `extent`, `blast` and `search`.
 * @module leadshot/lite/search
 */
import own from 'parts:search';
import { Search, writeExtent } from '../../internal.js';

/** @internal */
const addOn = { name: 'search', parts: [own], Search, writeExtent };
/** @internal */
export default addOn;

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    search: typeof addOn;
  }
}

/**
 * `thrust`, `topSpeed`, `fallGravity`, `maxFallSpeed` and `keep` by axis.
 * @module leadshot/lite/forces
 */
import own from 'parts:forces';
import search from 'parts:search';

/** @internal */
const addOn = { name: 'forces', parts: [own, search] };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    forces: typeof addOn;
  }
}

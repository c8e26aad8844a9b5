/**
 * `thrust`, `topSpeed`, `fallGravity`, `maxFallSpeed` and `keep` by axis.
 * @module leadshot/lite/forces
 */
import own from 'parts:forces';
import search from 'parts:search';
import slowest from 'parts:slowest';

/** @internal */
const addOn = { name: 'forces', parts: [own, search, slowest] };
/** @internal */
export default addOn;

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    forces: typeof addOn;
  }
}

/**
 * `quadraticDrag`.
 * @module leadshot/lite/drag
 */
import own from 'parts:drag';
import simulation from 'parts:simulation';
import slowest from 'parts:slowest';

/** @internal */
const addOn = { name: 'drag', parts: [own, simulation, slowest] };
/** @internal */
export default addOn;

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    drag: typeof addOn;
  }
}

/**
 * `quadraticDrag`.
 * @module leadshot/lite/drag
 */
import own from 'parts:drag';
import simulation from 'parts:simulation';

/** @internal */
const addOn = { name: 'drag', parts: [own, simulation] };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    drag: typeof addOn;
  }
}

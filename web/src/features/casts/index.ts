/**
 * `colliding` with a `cast`.
 * @module leadshot/lite/casts
 */
import own from 'parts:casts';
import shooting from 'parts:shooting';
import { bindCast, checkCollisions, colliding } from '../../internal.js';

export { colliding };

/** @internal */
const addOn = { name: 'casts', parts: [own, shooting], bind: bindCast, checkCollisions };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    casts: typeof addOn;
  }
}

/**
 * `blocked` and `accept`.
 * @module leadshot/lite/walls
 */

import slowest from 'parts:slowest';
import own from 'parts:walls';
import { bindWalls, writeAccept, writeBlocked } from '../../internal.js';

/** @internal */
const addOn = { name: 'walls', parts: [own, slowest], bind: bindWalls, writeAccept, writeBlocked };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    walls: typeof addOn;
  }
}

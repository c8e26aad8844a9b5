/**
 * `aimMany` and `pick`.
 * @module leadshot/lite/batches
 */
import own from 'parts:batches';
import { solveRows } from '../../internal.js';

/** @internal */
const addOn = { name: 'batches', parts: [own], solveRows };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    batches: typeof addOn;
  }
}

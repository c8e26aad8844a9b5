/**
 * A launcher's `positionAt` and `trace`.
 * @module leadshot/lite/trace
 */
import own from 'parts:trace';
import { positionAt, trace } from '../../internal.js';

/** @internal */
const addOn = { name: 'trace', parts: [own], positionAt, trace };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    trace: typeof addOn;
  }
}

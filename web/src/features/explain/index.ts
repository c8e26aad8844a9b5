/**
 * `explain`.
 * @module leadshot/lite/explain
 */
import own from 'parts:explain';
import { explain } from '../../internal.js';

export { explain };

/** @internal */
const addOn = { name: 'explain', parts: [own], explain };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    explain: typeof addOn;
  }
}

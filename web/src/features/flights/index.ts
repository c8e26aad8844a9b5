/**
 * `fly` and `flyMany`.
 * @module leadshot/lite/flights
 */
import own from 'parts:flights';
import trace from 'parts:trace';
import { fly, flyMany } from '../../internal.js';

export { fly, flyMany };

/** @internal */
const addOn = { name: 'flights', parts: [own, trace], fly, flyMany };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    flights: typeof addOn;
  }
}

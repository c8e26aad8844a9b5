/**
 * `fly`.
 * @module leadshot/lite/flights
 */
import own from 'parts:flights';
import trace from 'parts:trace';
import { fly } from '../../internal.js';

export { fly };

/** @internal */
const addOn = { name: 'flights', parts: [own, trace], fly };
/** @internal */
export default addOn;

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    flights: typeof addOn;
  }
}

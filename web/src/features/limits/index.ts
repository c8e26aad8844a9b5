/**
 * `maxSpeed`, `maxGroundSpeed`, `maxUpSpeed`, `pitchRange`, `ceiling`, an engine's speed cap, and `speed: 'min'` with `maxTime`, `drag`, `arcade` or `forces`.
 * @module leadshot/lite/limits
 */
import own from 'parts:limits';
import slowest from 'parts:slowest';

/** @internal */
const addOn = { name: 'limits', parts: [own, slowest] };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    limits: typeof addOn;
  }
}

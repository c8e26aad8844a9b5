/**
 * Phaser Arcade's drag and `maxVelocity`.
 * @module leadshot/lite/arcade
 */
import own from 'parts:arcade';
import search from 'parts:search';
import simulation from 'parts:simulation';

/** @internal */
const addOn = { name: 'arcade', parts: [own, search, simulation] };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    arcade: typeof addOn;
  }
}

/**
 * `colliding` with `surfaces` or a `level`.
 * @module leadshot/lite/surfaces
 */

import shooting from 'parts:shooting';
import own from 'parts:surfaces';
import { checkCollisions, colliding, loadSurfaces } from '../../internal.js';

export { colliding };

/** @internal */
const addOn = {
  name: 'surfaces',
  parts: [own, shooting],
  checkCollisions,
  loadSurfaces,
};

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    surfaces: typeof addOn;
  }
}

/**
 * `colliding`, for flights among surfaces.
 * @module leadshot/lite/surfaces
 */

import shooting from 'parts:shooting';
import own from 'parts:surfaces';
import { bindCast, checkCollisions, colliding, loadSurfaces } from '../../internal.js';

export { colliding };

/** @internal */
const addOn = {
  name: 'surfaces',
  parts: [own, shooting],
  bind: bindCast,
  checkCollisions,
  colliding,
  loadSurfaces,
};
/** @internal */
export default addOn;

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    surfaces: typeof addOn;
  }
}

/**
 * Targets that turn, follow a path, are a function or a Flight, or have a `targetFloor`.
 * @module leadshot/lite/targets
 */

import slowest from 'parts:slowest';
import own from 'parts:targets';
import {
  bindTarget,
  keepAt,
  path,
  placeOfRoute,
  writeFlight,
  writeFloor,
  writeFunction,
  writeRunner,
  writeTurn,
  wrongFloor,
} from '../../internal.js';

export { path };

/** @internal */
const addOn = {
  name: 'targets',
  parts: [own, slowest],
  bind: bindTarget,
  keepAt,
  placeOfRoute,
  writeFlight,
  writeFloor,
  writeFunction,
  writeRunner,
  writeTurn,
  wrongFloor,
};

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    targets: typeof addOn;
  }
}

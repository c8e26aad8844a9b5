/**
 * `custom`, for a game's own step, and its `controls`.
 * @module leadshot/lite/custom
 */
import own from 'parts:custom';
import shooting from 'parts:shooting';
import simulation from 'parts:simulation';
import {
  bindStep,
  checkControlRanges,
  custom,
  readControls,
  writeControls,
  writePreviousControls,
} from '../../internal.js';

export { custom };

/** @internal */
const addOn = {
  name: 'custom',
  parts: [own, shooting, simulation],
  bind: bindStep,
  checkControlRanges,
  readControls,
  writeControls,
  writePreviousControls,
};

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    custom: typeof addOn;
  }
}

/**
 * The rule `velocity`, and `maxDelay`.
 * @module leadshot/lite/releases
 */
import own from 'parts:releases';
import shooting from 'parts:shooting';
import { checkRelease, checkVelocityRule, refusalOfVelocity } from '../../internal.js';

/** @internal */
const addOn = {
  name: 'releases',
  parts: [own, shooting],
  checkRelease,
  checkVelocityRule,
  refusalOfVelocity,
};

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    releases: typeof addOn;
  }
}

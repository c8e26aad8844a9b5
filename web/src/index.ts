/**
 * Says how to launch a projectile so that it really hits.
 * @module leadshot
 */
// Each function brings its own features, so a bundler drops those of the functions that are not used.
// The largest part comes first, so that a bundle has its code in one piece, which packs better.
import { anyAim, anyScene } from './features/all.js';
import calibrating from './features/calibrate/index.js';
import casts from './features/casts/index.js';
import ownSteps from './features/custom/index.js';
import explaining from './features/explain/index.js';
import flights from './features/flights/index.js';
import surfaces from './features/surfaces/index.js';
import targets from './features/targets/index.js';
import tracking from './features/tracker/index.js';
import {
  calibrate as bareCalibrate,
  colliding as bareColliding,
  explain as bareExplain,
  fly as bareFly,
  flyMany as bareFlyMany,
  launcher as bareLauncher,
  path as barePath,
  tracker as bareTracker,
  enabling,
} from './internal.js';

export { continuous, custom, init, STATUS, stepped } from './internal.js';
export type * from './types.js';

/** @function */
export const launcher = /* @__PURE__ */ enabling([anyAim], bareLauncher);
/** @function */
export const fly = /* @__PURE__ */ enabling([anyScene, flights], bareFly);
/** @function */
export const flyMany = /* @__PURE__ */ enabling([anyScene, flights], bareFlyMany);
/** @function */
export const explain = /* @__PURE__ */ enabling([anyScene, explaining], bareExplain);
/** @function */
export const colliding = /* @__PURE__ */ enabling([casts, ownSteps, surfaces], bareColliding);
/** @function */
export const calibrate = /* @__PURE__ */ enabling([calibrating], bareCalibrate);
/** @function */
export const path = /* @__PURE__ */ enabling([targets], barePath);
/** @function */
export const tracker = /* @__PURE__ */ enabling([tracking], bareTracker);

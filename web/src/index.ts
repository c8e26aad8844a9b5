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

/**
 * Makes a launcher from one launch rule, the game's physics and any limits. Its `aim` gives shots.
 * @function
 */
export const launcher = /* @__PURE__ */ enabling([anyAim], bareLauncher);
/**
 * Flies a launch in any physics, until it ends or `maxTime` has passed. A Shot is a launch.
 * @function
 */
export const fly = /* @__PURE__ */ enabling([anyScene, flights], bareFly);
/**
 * Flies many launches, and gives the end of each exactly as `fly` does. Pass an earlier result as
 * `out` to allocate nothing.
 * @function
 */
export const flyMany = /* @__PURE__ */ enabling([anyScene, flights], bareFlyMany);
/**
 * Says why a flight that was recorded in the game is not the one that `physics` describes.
 * @function
 */
export const explain = /* @__PURE__ */ enabling([anyScene, explaining], bareExplain);
/**
 * Adds planes, a level or the game's ray test to a physics, so that flights land and bounce. A
 * launcher with the result needs a `maxTime`, or the rule `time`.
 * @function
 */
export const colliding = /* @__PURE__ */ enabling([casts, ownSteps, surfaces], bareColliding);
/**
 * Learns the physics of an engine that has no preset, from one recorded flight.
 * @throws RangeError if no linear step fits the recording, or it contradicts `dt` or `gravity`.
 * @function
 */
export const calibrate = /* @__PURE__ */ enabling([calibrating], bareCalibrate);
/**
 * Makes a path for targets to follow, through up to 100,000 points.
 * @function
 */
export const path = /* @__PURE__ */ enabling([targets], barePath);
/**
 * Makes a tracker, which estimates a target's velocity from its timed positions.
 * @function
 */
export const tracker = /* @__PURE__ */ enabling([tracking], bareTracker);

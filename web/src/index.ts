/**
 * Says how to launch a projectile so that it really hits.
 * @module leadshot
 */
export {
  calibrate,
  colliding,
  continuous,
  custom,
  explain,
  fly,
  init,
  launcher,
  path,
  STATUS,
  stepped,
  tracker,
} from './internal.js';
export type * from './types.js';

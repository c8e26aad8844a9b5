/**
 * `mount`, `yawRange` and a `turnRate` with two motors.
 * @module leadshot/lite/mounts
 */
import own from 'parts:mounts';
import { checkMounted, checkTurret, takeMounts, writeMount } from '../../internal.js';
import limits from '../limits/index.js';
import turrets from '../turrets/index.js';

/** @internal */
const addOn = {
  name: 'mounts',
  parts: [own],
  needs: [limits, turrets],
  checkMounted,
  checkTurret,
  takeMounts,
  writeMount,
};

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    mounts: typeof addOn;
  }
}

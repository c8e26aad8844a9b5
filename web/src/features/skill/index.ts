/**
 * `skill`.
 * @module leadshot/lite/skill
 */

import arcs from 'parts:arcs';
import own from 'parts:skill';
import { writeSkill } from '../../internal.js';

/** @internal */
const addOn = { name: 'skill', parts: [own, arcs], writeSkill };

/** @internal */
export { addOn as default };

/** @internal */
declare module '../../add-ons.js' {
  interface AddOns {
    skill: typeof addOn;
  }
}

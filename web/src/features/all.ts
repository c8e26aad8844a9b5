// The add-ons that `leadshot` turns on, so that nothing is ever missing there.

import type { AddOn } from '../add-ons.js';
import arcade from './arcade/index.js';
import arcs from './arcs/index.js';
import batches from './batches/index.js';
import casts from './casts/index.js';
import custom from './custom/index.js';
import drag from './drag/index.js';
import forces from './forces/index.js';
import limits from './limits/index.js';
import mounts from './mounts/index.js';
import objects from './objects/index.js';
import range from './range/index.js';
import releases from './releases/index.js';
import search from './search/index.js';
import skill from './skill/index.js';
import surfaces from './surfaces/index.js';
import targets from './targets/index.js';
import trace from './trace/index.js';
import turrets from './turrets/index.js';
import walls from './walls/index.js';

/** A Physics can come as plain data, so any kind must fly. */
export const anyScene: AddOn = {
  name: 'anyScene',
  parts: [],
  needs: [arcade, casts, custom, drag, forces, limits, objects, surfaces, targets],
};

export const anyAim: AddOn = {
  name: 'anyAim',
  parts: [],
  needs: [anyScene, arcs, batches, mounts, range, releases, search, skill, trace, turrets, walls],
};

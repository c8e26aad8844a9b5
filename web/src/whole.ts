// The add-ons that `leadshot` turns on, so that nothing is ever missing there.

import type { AddOn } from './add-ons.js';
import arcade from './features/arcade/index.js';
import arcs from './features/arcs/index.js';
import batches from './features/batches/index.js';
import casts from './features/casts/index.js';
import custom from './features/custom/index.js';
import drag from './features/drag/index.js';
import forces from './features/forces/index.js';
import limits from './features/limits/index.js';
import objects from './features/objects/index.js';
import range from './features/range/index.js';
import search from './features/search/index.js';
import skill from './features/skill/index.js';
import surfaces from './features/surfaces/index.js';
import targets from './features/targets/index.js';
import trace from './features/trace/index.js';
import turrets from './features/turrets/index.js';
import walls from './features/walls/index.js';

/** A Physics can come as plain data, so any kind must fly. */
export const anyScene: AddOn = {
  name: 'anyScene',
  parts: [],
  needs: [arcade, casts, custom, drag, forces, limits, objects, surfaces, targets],
};

export const anyAim: AddOn = {
  name: 'anyAim',
  parts: [],
  needs: [anyScene, arcs, batches, range, search, skill, trace, turrets, walls],
};

// From a `world`, which is the simulator's plain data, to the package's Physics.
import { continuous, custom, stepped } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { hasForces } from './forces.js';
import { length, scale, unit } from './vectors.js';

export const ORDERS = [
  'gravity-drag-move',
  'gravity-move-drag',
  'drag-gravity-move',
  'drag-move-gravity',
  'move-gravity-drag',
  'move-drag-gravity',
];

export function physicsOf(world) {
  if (world.step) return custom(world);
  if (world.arcade) return arcade({ gravity: world.gravity, dt: world.dt, ...world.arcade });
  // A wind needs a drag to be given, even one that does nothing.
  return world.dt ? stepped({ keep: 1, ...world }) : continuous({ drag: 0, ...world });
}

/** Whether a hit promises only 1e-6 × size, and not 1e-9 × size. */
export const isSimulated = (world) =>
  Boolean(world.quadraticDrag || world.arcade || world.step || hasForces(world));
export const upOf = ({ gravity }) => (length(gravity) > 0 ? unit(scale(gravity, -1)) : [0, 1, 0]);

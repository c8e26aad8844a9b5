import { checkOptions } from '../../checks.js';
import type { Physics } from '../../physics.js';
import { COLLISION_NAMES, checkMaxFlights, checkPhysics, seal } from '../../physics-checks.js';
import { type CollidingOptions, checkCollisions } from './surfaces.js';

/** The same flight, among surfaces. Its launcher needs a `maxTime`, or the rule `time`. */
export function colliding(physics: Physics, options: CollidingOptions): Physics {
  const free = checkPhysics(physics, 'physics');
  if (free.collisions)
    throw new TypeError('physics has surfaces already: give them all to one colliding()');
  const fields = checkOptions(options, 'colliding()', [...COLLISION_NAMES, 'maxFlights']);
  const { maxFlights = free.maxFlights } = fields;
  return seal({
    ...free,
    collisions: checkCollisions(fields, ''),
    maxFlights: checkMaxFlights(maxFlights),
  });
}

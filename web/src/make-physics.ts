// The functions that make a Physics.
import { checkOptions } from './checks.js';
import type { ContinuousOptions, CustomOptions, Physics, SteppedOptions } from './physics.js';
import { checkMaxFlights, checkPhysics, FORCE_NAMES, physicsOf, seal } from './physics-checks.js';
import { type CollidingOptions, checkCollisions } from './surfaces.js';

/** Smooth motion, as in a textbook. */
export function continuous(options: ContinuousOptions = {}): Physics {
  const names = ['gravity', 'drag', 'quadraticDrag', 'wind', ...FORCE_NAMES];
  return physicsOf('continuous', checkOptions(options, 'continuous()', names), '');
}

/** Motion in fixed steps, as in a game loop. Between steps, the projectile moves straight. */
export function stepped(options: SteppedOptions): Physics {
  const names = ['dt', 'gravity', 'keep', 'order', 'quadraticDrag', 'wind', ...FORCE_NAMES];
  return physicsOf('stepped', checkOptions(options, 'stepped()', names), '');
}

/** Motion by the game's own function. Its launcher needs a `maxTime`, or the rule `time`. */
export function custom(options: CustomOptions): Physics {
  const names = ['dt', 'step', 'gravity', 'maxFlights'];
  const { step, dt, gravity, maxFlights } = checkOptions(options, 'custom()', names);
  return physicsOf('custom', { dt, gravity, maxFlights, ownStep: step }, '');
}

/** The same flight, among surfaces. Its launcher needs a `maxTime`, or the rule `time`. */
export function colliding(physics: Physics, options: CollidingOptions): Physics {
  const free = checkPhysics(physics, 'physics');
  if (free.collisions)
    throw new TypeError('physics has surfaces already: give them all to one colliding()');
  const names = ['surfaces', 'cast', 'radius', 'maxBounces', 'maxFlights'];
  const fields = checkOptions(options, 'colliding()', names);
  const { maxFlights = free.maxFlights } = fields;
  return seal({
    ...free,
    collisions: checkCollisions(fields, ''),
    maxFlights: checkMaxFlights(maxFlights),
  });
}

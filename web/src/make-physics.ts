// The functions that make a Physics.

import { checkOptions, type Fields } from './checks.js';
import { checkControlRanges } from './features/custom/controls.js';
import type {
  ContinuousOptions,
  ControlledOptions,
  CustomOptions,
  Physics,
  SteppedOptions,
} from './physics.js';
import { FORCE_NAMES, physicsOf, seal } from './physics-checks.js';

/** Smooth motion, as in a textbook. */
export function continuous(options: ContinuousOptions = {}): Physics {
  const names = ['gravity', 'drag', 'quadraticDrag', 'wind', ...FORCE_NAMES];
  return physicsOf('continuous', checkWind(checkOptions(options, 'continuous()', names)), '');
}

/** Motion in fixed steps, as in a game loop. Between steps, the projectile moves straight. */
export function stepped(options: SteppedOptions): Physics {
  const names = ['dt', 'gravity', 'keep', 'order', 'quadraticDrag', 'wind', ...FORCE_NAMES];
  return physicsOf('stepped', checkWind(checkOptions(options, 'stepped()', names)), '');
}

function checkWind(options: Fields): Fields {
  const { wind, drag, keep, quadraticDrag } = options;
  if (wind === undefined || (drag ?? keep ?? quadraticDrag) !== undefined) return options;
  throw new TypeError(
    'wind does nothing without drag, keep or quadraticDrag: give a steady push as acceleration',
  );
}

/** Motion by the game's own function. Its launcher needs a `maxTime`, or the rule `time`. */
export function custom<Name extends string>(options: ControlledOptions<Name>): Physics;
/** The same, with no controls. */
export function custom(options: CustomOptions): Physics;
export function custom(options: CustomOptions | ControlledOptions): Physics {
  const names = ['dt', 'step', 'gravity', 'maxFlights', 'controls'];
  const { step, dt, gravity, maxFlights, controls } = checkOptions(options, 'custom()', names);
  const physics = physicsOf('custom', { dt, gravity, maxFlights, ownStep: step }, '');
  return controls === undefined
    ? physics
    : seal({ ...physics, controls: checkControlRanges(controls, 'controls') });
}

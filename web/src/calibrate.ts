import { checkNumber, checkOptions, wrongType } from './checks.js';
import { MAX_RECORDED_POSITIONS, MIN_RECORDED_POSITIONS } from './generated/layout.js';
import { CALIBRATE } from './generated/records.js';
import type { Physics } from './physics.js';
import { checkPhysics, MIN_DT } from './physics-checks.js';
import { ask } from './routine.js';
import { checkVec, type Vec } from './vectors.js';

/** One free flight, fired at a slant. Make it about as long as the shots to come. */
export interface Recording {
  gravity: Vec;
  /** The length of the engine's step. */
  dt: number;
  /** At launch. */
  velocity: Vec;
  /** The launch point, and then the position after each step: at least 8. The first 5,000 count. */
  positions: readonly Vec[];
}

const NAMES = ['gravity', 'dt', 'velocity', 'positions'];

/**
 * Learns the step of an engine that has no preset.
 * @throws RangeError if the recording is too short or degenerate, or if no linear step explains it.
 */
export function calibrate(recording: Recording): Physics {
  const { gravity, dt, velocity, positions } = checkOptions(recording, 'calibrate()', NAMES);
  const launch = {
    gravity: checkVec(gravity, 'gravity'),
    dt: checkNumber(dt, 'dt', MIN_DT),
    velocity: checkVec(velocity, 'velocity'),
  };
  if (!Array.isArray(positions)) throw wrongType('positions', 'an array of vectors', positions);
  const length = Math.min(positions.length, MAX_RECORDED_POSITIONS);
  const points = Array.from({ length }, (_, i) => checkVec(positions[i], `positions[${i}]`));

  const { verdict, misfit, tolerance, step } = ask(CALIBRATE, { ...launch, positions: points });
  if (verdict === 'learned') {
    return checkPhysics({ kind: 'stepped', dt, gravity: launch.gravity, step }, 'calibrate()');
  }
  const reasons = {
    tooShort: `too short: positions must have at least ${MIN_RECORDED_POSITIONS} points, got ${length}`,
    degenerate:
      'degenerate: velocity and positions must go across gravity. Fire at a slant, and copy ' +
      'each position as you record it',
    notLinear:
      `not linear: the best forward step has a misfit of ${misfit.toPrecision(3)}, and ` +
      `rounding explains ${tolerance.toPrecision(3)}. Look for a collision, a speed cap, ` +
      'quadratic drag or an uneven dt',
  };
  throw new RangeError(`The recording is ${reasons[verdict]}`);
}

import { need } from '../../add-ons.js';
import { checkNumber, checkOptions } from '../../checks.js';
import { MAX_RECORDED_POSITIONS } from '../../generated/layout.js';
import { CALIBRATE } from '../../generated/records.js';
import type { Physics } from '../../physics.js';
import { checkPhysics, MIN_DT } from '../../physics-checks.js';
import { ask } from '../../routine.js';
import { checkVec, type Vec } from '../../vectors.js';
import { badRecording, checkPositions, type RecordedFlight, shown } from './recording.js';

/** A recorded flight, of which the first 5,000 positions count, and what the engine was set to. */
export interface Recording extends RecordedFlight {
  /** The gravity that the body felt. */
  gravity: Vec;
  /** The length of the engine's step. */
  dt: number;
}

const NAMES = ['gravity', 'dt', 'velocity', 'positions'];

/**
 * Learns the step of an engine that has no preset.
 * @throws RangeError if the recording is too short or degenerate, if no linear step explains it, or
 * if it contradicts `dt` or `gravity`.
 */
export function calibrate(recording: Recording): Physics {
  const given = checkOptions(recording, 'calibrate()', NAMES);
  const gravity = checkVec(given.gravity, 'gravity');
  const dt = checkNumber(given.dt, 'dt', MIN_DT);
  const velocity = checkVec(given.velocity, 'velocity');
  const positions = checkPositions(given.positions, MAX_RECORDED_POSITIONS);

  need('calibrate');
  const seen = ask(CALIBRATE, { gravity, dt, velocity, positions });
  switch (seen.verdict) {
    case 'learned':
      return checkPhysics({ kind: 'stepped', dt, gravity, step: seen.step }, 'calibrate()');
    case 'wrongDt':
      throw badRecording(`contradicts dt: it shows ${shown(seen.dt)}, got ${shown(dt)}`);
    case 'wrongGravity':
      throw badRecording(
        `contradicts gravity: it shows ${shown(seen.gravity)}, got ${shown(gravity)}`,
      );
    case 'notLinear':
      throw badRecording(
        `is not linear: the best forward step has a misfit of ${seen.misfit.toPrecision(3)}, and ` +
          `rounding explains ${seen.tolerance.toPrecision(3)}. Ask explain() why`,
      );
    default:
      throw badRecording(
        'is degenerate: velocity and positions must go across gravity. Fire at a slant. Copy each ' +
          'position as you record it',
      );
  }
}

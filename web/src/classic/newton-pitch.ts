import own from 'parts:classic';
import { NEWTON_PITCH } from '../generated/records.js';
import { ask, checkNumber, checkOptions, checkPositive, use, wrongValue } from '../internal.js';

/** A still target, under steps of length 1 in the order move, drag, gravity. */
export interface PitchProblem {
  /** The horizontal distance to the target. */
  distance: number;
  /** The height of the target above the launch point. */
  height: number;
  /** The launch speed, as a distance per step. */
  speed: number;
  /** The share of the velocity that a step takes away: 0.01 for a Minecraft arrow. */
  drag: number;
  /** Positive downward: 0.05 for a Minecraft arrow. */
  gravity: number;
}

/** One round of `newtonPitch`. */
export interface PitchStep {
  /** The pitch that was tried, in radians, positive upward. */
  pitch: number;
  /** By how much a shot at that pitch passes above or below the target. It is never negative. */
  error: number;
}

/** The answer of `newtonPitch`. */
export interface PitchResult {
  /** In radians, positive upward. It is null where the method gives up. */
  pitch: number | null;
  /** Each pitch that was tried. A vertical shot needs none. */
  steps: PitchStep[];
}

const NAMES = ['distance', 'height', 'speed', 'drag', 'gravity'];

/** Newton's method on the pitch, starting from the line of sight. */
export function newtonPitch(problem: PitchProblem): PitchResult {
  const { distance, height, speed, drag, gravity } = checkOptions(problem, 'newtonPitch()', NAMES);
  if (drag === 1) throw wrongValue('drag', 'less than 1', drag);
  use(own);
  const { pitch = null, steps } = ask(NEWTON_PITCH, {
    distance: checkNumber(distance, 'distance', 0),
    height: checkNumber(height, 'height'),
    speed: checkPositive(speed, 'speed'),
    drag: checkNumber(drag, 'drag', 0, 1),
    gravity: checkNumber(gravity, 'gravity', 0),
  });
  return { pitch, steps };
}

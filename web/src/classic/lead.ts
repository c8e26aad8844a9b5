import own from 'parts:classic';
import type { Arc } from '../aim-options.js';
import { MAX_LEAD_ITERATIONS } from '../generated/layout.js';
import { ARCS } from '../generated/names.js';
import { ITERATE_LEAD } from '../generated/records.js';
import {
  ask,
  checkChoice,
  checkInteger,
  checkOptions,
  checkPositive,
  checkVec,
  type Fields,
  use,
} from '../internal.js';
import type { Vec, Vec3 } from '../vectors.js';

/** A still target, with no drag. */
export interface ArcProblem {
  /** The launch point. */
  from: Vec;
  /** Where the target is now. */
  target: Vec;
  /** The acceleration of gravity. */
  gravity: Vec;
  /** The launch speed. */
  speed: number;
  /** Which of the two arcs to take. Default: `'low'`. */
  arc?: Arc;
}

/** The textbook parabola's answer. */
export interface ArcShot {
  /** The launch velocity. It has the asked speed, also for a miss. */
  velocity: Vec3;
  /** The flight time. */
  time: number;
  /** Whether the point aimed at is in range. For `iterateLead`, the rounds must also have converged. */
  hit: boolean;
}

/** A target that runs straight, with no drag. */
export interface LeadProblem extends ArcProblem {
  /** The target's velocity. */
  velocity: Vec;
  /** The share of the way that the guess moves toward the last flight time. Default: 0.8. */
  alpha?: number;
  /** The most rounds, up to 1,000. Default: 8. */
  iterations?: number;
  /** It stops when guess and flight time are closer than this. Default: 0.001. */
  epsilon?: number;
}

/** One round of `iterateLead`. */
export interface LeadStep {
  /** The flight time to `aimPoint`. */
  time: number;
  /** The target's place at this round's guess. */
  aimPoint: Vec3;
}

/** A hit has both converged and come within range. */
export interface LeadShot extends ArcShot {
  /** Each round, in order. */
  steps: LeadStep[];
}

const ARC_NAMES = ['from', 'target', 'gravity', 'speed', 'arc'];
const LEAD_NAMES = [...ARC_NAMES, 'velocity', 'alpha', 'iterations', 'epsilon'];

/** The textbook parabola to a still target. */
export function vacuumArc(problem: ArcProblem): ArcShot {
  const fields = checkOptions(problem, 'vacuumArc()', ARC_NAMES);
  // It is the first round of the iteration, accepted as it is.
  const { velocity, time, hit } = lead(fields, {
    velocity: { x: 0, y: 0, z: 0 },
    alpha: 1,
    iterations: 1,
    epsilon: Infinity,
  });
  return { velocity, time, hit };
}

/** Guesses the flight time, aims at where the target is then, and repeats. */
export function iterateLead(problem: LeadProblem): LeadShot {
  const fields = checkOptions(problem, 'iterateLead()', LEAD_NAMES);
  const { velocity, alpha = 0.8, iterations = 8, epsilon = 1e-3 } = fields;
  return lead(fields, {
    velocity: checkVec(velocity, 'velocity'),
    alpha: checkPositive(alpha, 'alpha', 1),
    iterations: checkInteger(iterations, 'iterations', 1, MAX_LEAD_ITERATIONS),
    epsilon: checkPositive(epsilon, 'epsilon'),
  });
}

function lead(
  { from, target, gravity, speed, arc = 'low' }: Fields,
  iteration: { velocity: Vec3; alpha: number; iterations: number; epsilon: number },
): LeadShot {
  use(own);
  return ask(ITERATE_LEAD, {
    from: checkVec(from, 'from'),
    target: checkVec(target, 'target'),
    gravity: checkVec(gravity, 'gravity'),
    speed: checkPositive(speed, 'speed'),
    arc: checkChoice(arc, 'arc', ARCS),
    ...iteration,
  });
}

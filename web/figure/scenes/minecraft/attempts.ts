// The iterations of the two classic methods, each flown under the game's rules.
import { iterateLead, newtonPitch, vacuumArc } from 'leadshot/classic';
import { between, minus, type Point, polar } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { Projectile } from '../projectile.js';
import { slope } from '../words.js';
import { BODY_HEIGHT, type Plan } from './plan.js';

/** In ticks. It ends flights that never land. */
export const LONGEST_FLIGHT = 160;

export interface Attempt {
  readonly aimPoint: Point;
  readonly flight: readonly Point[];
  readonly caption: string;
}

/** Where a launch is after each tick. */
function flightOf({ weapon, origin }: Plan, velocity: Point): Point[] {
  const body = new Projectile(weapon.physics, origin, velocity);
  do {
    body.step();
    body.land();
  } while (!body.hasStopped && body.trail.length <= LONGEST_FLIGHT);
  return body.trail;
}

/** How far a launch passes above or below a point, if it gets that far. It flies through the ground. */
function heightOff({ weapon, origin }: Plan, velocity: Point, { x, y }: Point): number | undefined {
  const body = new Projectile(weapon.physics, origin, velocity);
  while (body.position.x < x && body.trail.length < 10 * LONGEST_FLIGHT) body.step();
  const { previous, position } = body;
  if (position.x < x) return undefined;
  return Math.abs(between(previous, position, (x - previous.x) / (position.x - previous.x)).y - y);
}

function blocksOff(error: number): string {
  if (error < 1e-4) return 'under 0.0001 blocks off';
  return `${error.toLocaleString('en', { maximumSignificantDigits: 2 })} blocks off`;
}

function newtonAttempts(plan: Plan, middle: Point): Attempt[] {
  const { speed } = plan.shot;
  const { keep, gravity, order } = plan.weapon.physics;
  const { x: distance, y: height } = minus(middle, plan.origin);
  const problem = { distance, height, speed, drag: 1 - keep, gravity: Math.abs(gravity.y) };
  const { pitch: answer, steps } = newtonPitch(problem);
  const isOutdated = order !== 'move-drag-gravity';
  const settled = isOutdated
    ? 'It has converged, but it'
    : 'It has converged, on a target that stands still.';
  const assumption = 'assumes the older step order, from before 1.21.2.';
  return steps.map(({ pitch, error }, i) => {
    const launch = polar(pitch, speed);
    const off = isOutdated ? heightOff(plan, launch, middle) : error;
    const outcome =
      off !== undefined && Number.isFinite(off) ? `is ${blocksOff(off)} in height` : 'falls short';
    const ending = i < steps.length - 1 ? '' : answer === null ? 'It gives up.' : settled;
    const excuse = isOutdated && `${ending === settled ? '' : 'It '}${assumption}`;
    return {
      aimPoint: middle,
      flight: flightOf(plan, launch),
      caption: [`Newton tries ${slope(pitch, 2)}, and ${outcome}.`, ending, excuse]
        .filter(Boolean)
        .join(' '),
    };
  });
}

function leadAttempts(plan: Plan, middle: Point, { walk, arc }: Settings): Attempt[] {
  const { gravity } = plan.weapon.physics;
  const problem = { from: plan.origin, gravity, speed: plan.shot.speed, arc };
  const { hit, steps } = iterateLead({ ...problem, target: middle, velocity: [walk, 0] });
  const ending = hit ? 'It has converged, but knows nothing of drag or ticks.' : 'It gives up.';
  return steps.map(({ time, aimPoint }, i) => {
    const lead = Math.abs(aimPoint.x - middle.x).toFixed(2);
    const tried = `The iteration leads by ${lead} blocks, and gets a flight of ${time.toFixed(2)} ticks.`;
    return {
      aimPoint,
      flight: flightOf(plan, vacuumArc({ ...problem, target: aimPoint }).velocity),
      caption: i === steps.length - 1 ? `${tried} ${ending}` : tried,
    };
  });
}

export function attemptsOf(plan: Plan, settings: Settings): Attempt[] {
  const middle = { x: plan.feet.x, y: plan.feet.y + BODY_HEIGHT / 2 };
  if (settings.method === 'newton') return newtonAttempts(plan, middle);
  return settings.method === 'lead' ? leadAttempts(plan, middle, settings) : [];
}

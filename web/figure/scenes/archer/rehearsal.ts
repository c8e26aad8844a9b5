// Shots that are flown ahead of time, in the loop that flies the real ones.
import type { Shot } from 'leadshot';
import { TARGET_RADIUS } from '../../draw/sprites.js';
import { partToHold, zoomToHold } from '../../draw/zoom.js';
import type { Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import type { Projectile } from '../projectile.js';
import { type Bow, DT } from './bow.js';
import type { Motion } from './motion.js';
import { wallCrossing } from './wall.js';

/** What an arrow will do, if the target keeps to its course. */
export interface Forecast {
  readonly hit: boolean;
  readonly body: Projectile;
}

/** One step, in which the target moves from `before` to `after`. Returns whether it hits. */
export function advance(
  body: Projectile,
  { wall }: Settings,
  before: Point,
  after: Point,
): boolean {
  body.step();
  const share = wallCrossing(wall, body.previous, body.position);
  if (share !== undefined) body.stopAt(share);
  body.land();
  return body.strikes(before, after, TARGET_RADIUS);
}

/** @param launch The time of the shot, by the motion's clock. */
export function rehearse(bow: Bow, shot: Shot, motion: Motion, launch: number): Forecast {
  const body = bow.arrowOf(shot);
  let [hit, before] = [false, motion.at(launch).position];
  for (let time = DT; !body.hasStopped; time += DT) {
    const after = motion.at(launch + time).position;
    hit = advance(body, bow.settings, before, after);
    before = after;
  }
  return { hit, body };
}

/** The zoom that holds the target, and the flights of both aims from one launch. */
export function zoomForLaunch(
  bow: Bow,
  motion: Motion,
  launch: number,
  { shot, textbook } = bow.plan(motion.at(launch)),
): number {
  const { position } = motion.at(launch);
  const flights = [shot, textbook].flatMap((aimed) => {
    const { hit, body } = rehearse(bow, aimed, motion, launch);
    return partToHold(body.trail, position, hit);
  });
  return zoomToHold([...motion.extent, ...flights]);
}

import { length, minus, type Point } from '../../geometry.js';
import { elevation, fixed, missCaption } from '../words.js';
import { DT, HIGHEST_LOB } from './bow.js';
import type { ArcherGame } from './game.js';

/** Metres. A shorter length would read as 0.0. */
const LEAST_SHOWN = 0.05;

const passes = (trail: readonly Point[], { x }: Point): boolean =>
  trail.some((point) => point.x < x) && trail.some((point) => point.x > x);

export function caption(game: ArcherGame): string {
  const { plan, forecast, now, settings } = game;
  const { shot, arcs, isTooHigh } = plan;
  const { miss, trail } = forecast.body;
  if (!forecast.hit) {
    const reason = isTooHigh ? `Too high: a hit would climb over ${HIGHEST_LOB} m.` : undefined;
    return missCaption(shot, game.remedy, reason);
  }
  const isGrenade = settings.projectile === 'grenade';
  const launch = `${isGrenade ? 'Thrown at' : 'At'} ${elevation(shot.direction)} and ${fixed(shot.speed, 1)} m/s`;
  const subject = isGrenade ? 'the grenade' : 'it';
  const time = `${fixed(shot.hit ? shot.time : (trail.length - 1) * DT, 2)} s`;
  if (settings.target === 'pointer') {
    const excuse = ` The last ${settings.projectile} missed, since the target changed course.`;
    return `${launch}, ${subject} would hit in ${time} if the target held its course.${game.wasDodged ? excuse : ''}`;
  }
  const isWalled = game.bow.meetsWall(arcs[settings.arc], plan.wall);
  if ((!shot.hit || shot.miss > LEAST_SHOWN) && miss > LEAST_SHOWN) {
    const why = isWalled ? 'The wall hides its middle.' : 'Its middle is just out of reach.';
    return `${launch}, ${subject} hits the target ${fixed(miss, 1)} m off centre. ${why}`;
  }
  const detour = isWalled && passes(trail, settings.wall) ? 'Over the wall. ' : '';
  const lead = length(minus(shot.impact, now.position));
  const leading = lead > LEAST_SHOWN ? `, with ${fixed(lead, 1)} m of lead` : '';
  return `${detour}${launch}, ${subject} hits in ${time}${leading}.`;
}

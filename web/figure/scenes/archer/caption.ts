import { length, minus } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { elevation, type Remedies, refusal } from '../words.js';
import type { ArcherGame } from './game.js';

const CALMER = 'Ease the drag or the wind.';
const REMEDIES: Record<Settings['rule'], Remedies> = {
  speed: { range: CALMER, wall: 'Lower it, or raise the speed.' },
  min: { range: CALMER, wall: 'Lower it.' },
  time: { range: CALMER, wall: 'Lower it, or lengthen the flight time.' },
  apex: { range: 'Raise the apex above the target.', wall: 'Lower it, or raise the apex.' },
  pitch: { range: 'Raise the pitch, or ease the wind.', wall: 'Lower it, or raise the pitch.' },
  'ground-speed': {
    range: 'Raise the ground speed, or ease the drag.',
    wall: 'Lower it, or the ground speed.',
  },
};

function remediesFor({ settings, bow, now }: ArcherGame): Remedies {
  const usual = REMEDIES[settings.rule];
  const needed = settings.rule === 'speed' ? bow.speedNeeded(now) : undefined;
  return needed
    ? { ...usual, range: `Raise the speed to ${Math.ceil(2 * needed) / 2} m/s.` }
    : usual;
}

export function caption(game: ArcherGame): string {
  const { plan, forecast, now, settings } = game;
  const { shot, arcs } = plan;
  if (!forecast.hit) return refusal(shot, remediesFor(game));
  const launch = `At ${elevation(shot.direction)} and ${shot.speed.toFixed(1)} m/s`;
  const time = `${shot.time.toFixed(2)} s`;
  if (settings.target === 'pointer') {
    const excuse = game.wasDodged ? ' The last arrow missed, since it changed course.' : '';
    return `${launch}, it would hit in ${time} if the target held its course.${excuse}`;
  }
  if (!shot.hit || shot.miss > 0.05) {
    const why = arcs.low.hit ? 'The wall hides its middle.' : 'Its middle is just too far.';
    return `${launch}, it hits the target ${forecast.body.miss.toFixed(1)} m off centre. ${why}`;
  }
  const detour = shot.time === arcs[settings.arc].time ? '' : 'Over the wall. ';
  const lead = length(minus(shot.impact, now.position)).toFixed(1);
  return `${detour}${launch}, it hits in ${time}, with ${lead} m of lead.`;
}

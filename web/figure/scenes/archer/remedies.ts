import { LIMITS, type Settings } from '../../settings/schema.js';
import { byMenu, bySlider, firstThatHits, type Remedy, together, valuesAround } from '../remedy.js';
import { Bow } from './bow.js';
import { type Motion, timesRound } from './motion.js';
import { rehearse } from './rehearsal.js';

const NOUNS = {
  speed: 'the speed',
  time: 'the flight time',
  apex: 'the apex',
  pitch: 'the pitch',
  'ground-speed': 'the ground speed',
};
/** Metres: what one press of a key moves the wall by. */
const WALL_STEP = 0.5;
/** A remedy should hit from so many launches, spread over the target's beat. */
const LAUNCHES = 24;

/** From the least change of the scene to the greatest. */
function remediesFor(settings: Settings): Remedy[] {
  const { rule, wall } = settings;
  const heights = valuesAround(wall.y, { min: LIMITS.wall.bottom, max: wall.y, step: WALL_STEP });
  const walls = heights.map(
    (y): Remedy => ({
      words: `lower the wall to ${y} m`,
      changes: { wall: { x: wall.x, y } },
      control: 'handles',
    }),
  );
  const own = rule === 'min' ? [] : bySlider(settings, rule, NOUNS[rule]);
  const rules = byMenu(settings, 'rule', 'the launch rule');
  return [
    ...own,
    ...walls,
    ...bySlider(settings, 'wind', 'the wind'),
    ...bySlider(settings, 'drag', 'the drag'),
    ...rules,
    ...walls.slice(-1).flatMap((noWall) => together(noWall, [...own, ...rules])),
  ];
}

function hits(bow: Bow, motion: Motion, launch: number): boolean {
  const moment = motion.at(launch);
  // Most tries are out of range, which is far quicker to find with no wall and no radius.
  if (!bow.solver.aim(bow.settings.from, moment.target).hit) return false;
  const { shot } = bow.aim(moment);
  return shot.hit && rehearse(bow, shot, motion, launch).hit;
}

/** Finds a remedy for one set of settings, and keeps it for as long as it works. */
export class Adviser {
  readonly #settings: Settings;
  #found: Remedy | undefined;
  #hasSearched = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** @param launch When the first shot after a change would leave, by the motion's clock. */
  remedy(motion: Motion, launch: number): Remedy | undefined {
    const settings = this.#settings;
    const hitsAt = (times: number[]) => (changed: Settings) => {
      const bow = new Bow(changed);
      return times.every((time, i) => {
        if (hits(bow, motion, time)) return true;
        // The next remedy is likely to fail at the same launch.
        times.unshift(...times.splice(i, 1));
        return false;
      });
    };
    const found = this.#found;
    if (found ? hitsAt([launch])({ ...settings, ...found.changes }) : this.#hasSearched)
      return found;
    const times = [launch, ...timesRound(motion, LAUNCHES)];
    this.#found = firstThatHits(settings, remediesFor(settings), hitsAt(times));
    this.#hasSearched = true;
    return this.#found;
  }
}

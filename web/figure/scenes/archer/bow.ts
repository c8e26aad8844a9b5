import {
  type Launcher,
  type LauncherSettings,
  launcher,
  type OneRule,
  type Shot,
  stepped,
} from 'leadshot';
import { STAGE } from '../../draw/landscape.js';
import { arcOf, summitOf } from '../../draw/marks.js';
import { TARGET_RADIUS } from '../../draw/sprites.js';
import { DEGREE, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { rounded } from '../../settings/text.js';
import { outcomeCode, vectorCode } from '../words.js';
import type { Moment } from './motion.js';
import { reachOf } from './reach.js';
import { CLEARANCES, rayTestCode, wallCrossing } from './wall.js';

const STEPS_A_SECOND = 60;
export const DT = 1 / STEPS_A_SECOND;
/** A hair inside the target's edge. */
const RADIUS = TARGET_RADIUS - 0.01;
/** Under a rule that leaves the speed free, no best try is faster. */
const FASTEST_TRY = 60;

type Limits = Pick<LauncherSettings, 'ceiling' | 'maxSpeed'>;

export interface Plan {
  readonly shot: Shot;
  /** The earliest and the latest hit, with or without a wall in the way. */
  readonly arcs: { readonly low: Shot; readonly high: Shot };
  /** A parabola at a target that keeps its velocity. */
  readonly textbook: Shot;
  /** What the solver was told, beside the settings. */
  readonly limits: Limits;
  readonly wall: Point;
}

function ruleOf(settings: Settings): OneRule {
  const { rule } = settings;
  if (rule === 'min') return { speed: 'min' };
  if (rule === 'pitch') return { pitch: settings.pitch * DEGREE };
  if (rule === 'ground-speed') return { groundSpeed: settings[rule] };
  if (rule === 'time') return { time: settings.time };
  return rule === 'apex' ? { apex: settings.apex } : { speed: settings.speed };
}

/** The launchers that the settings describe, and the questions put to them. */
export class Bow {
  readonly solver: Launcher;
  /** Empty unless the speed is fixed. */
  readonly reach: Point[];
  readonly #settings: Settings;

  constructor(settings: Settings) {
    const { drag, wind, from, speed, rule } = settings;
    const physics = stepped({ dt: DT, keep: Math.exp(-drag * DT), wind: [wind, 0] });
    this.#settings = settings;
    this.solver = launcher({ physics, ...ruleOf(settings) });
    this.reach = rule === 'speed' ? reachOf(this.solver, from, speed) : [];
  }

  plan({ target, position, velocity }: Moment): Plan {
    const { from, arc } = this.#settings;
    const low = this.solver.aim(from, target, { arc: 'low' });
    const limits = this.#limitsFor(low);
    const options = { ...ruleOf(this.#settings), ...limits };
    const bow = launcher({ physics: this.solver.physics, ...options });
    const high = bow.aim(from, target, { arc: 'high' });
    const aimOver = (clearance: number): Pick<Plan, 'shot' | 'wall'> => {
      const { x, y } = this.#settings.wall;
      const wall = { x, y: y > 0 ? y + clearance : 0 };
      const blocked = (a: Point, b: Point): boolean => wallCrossing(wall, a, b) !== undefined;
      return {
        wall,
        shot: bow.aim(from, target, { arc, radius: RADIUS, blocked: y > 0 ? blocked : undefined }),
      };
    };
    const roomy = aimOver(CLEARANCES[0]);
    const { shot, wall } = roomy.shot.status === 'blocked' ? aimOver(CLEARANCES[1]) : roomy;
    // A textbook knows no walls, so it is told which arc clears this one.
    const clear =
      shot.hit && low.time < high.time ? (shot.time === low.time ? 'low' : 'high') : arc;
    const textbook = launcher(options).aim(from, { position, velocity }, { arc: clear });
    return { shot, arcs: { low, high }, textbook, limits, wall };
  }

  /** The least launch speed that would reach the target's middle, if any would. */
  speedNeeded({ target }: Moment): number | undefined {
    const least = launcher({ physics: this.solver.physics, speed: 'min', maxSpeed: 200 }).aim(
      this.#settings.from,
      target,
    );
    return least.hit ? least.speed : undefined;
  }

  code(moment: Moment, { shot, limits, wall }: Plan): string {
    const { from, arc, drag, wind } = this.#settings;
    const fields = Object.entries({ ...ruleOf(this.#settings), ...limits }).map(
      ([name, value]) =>
        `  ${name}: ${typeof value === 'number' ? rounded(value, 4) : `'${value}'`},`,
    );
    const target = moment.code();
    const options = [
      `radius: ${RADIUS}`,
      arc === 'high' && "arc: 'high'",
      wall.y > 0 && 'blocked',
    ].filter(Boolean);
    return `import { launcher, ${target.includes('path(') ? 'path, ' : ''}stepped } from 'leadshot';

const dt = 1 / ${STEPS_A_SECOND};
const bow = launcher({
  physics: stepped({ dt, keep: Math.exp(-${drag} * dt), wind: [${wind}, 0] }),
${fields.join('\n')}
});
${target}
${wall.y > 0 ? `\n${rayTestCode(wall)}\n` : ''}
const shot = bow.aim(${vectorCode(from)}, target, { ${options.join(', ')} });
${outcomeCode(shot)}`;
  }

  /**
   * Two rules leave both the height and the speed free, and in a wind they have hits that come down
   * from far above. So they keep to the picture, or to about the height of their first hit.
   */
  #limitsFor(first: Shot): Limits {
    const { rule, from, 'ground-speed': level } = this.#settings;
    if (rule !== 'pitch' && rule !== 'ground-speed') return {};
    const room = rounded(STAGE.top - from.y);
    if (!first.hit)
      return { ceiling: room, maxSpeed: Math.max(FASTEST_TRY, rule === 'pitch' ? 0 : 2 * level) };
    return {
      ceiling: Math.max(room, Math.ceil(1.05 * (summitOf(arcOf(this.solver, first)).y - from.y))),
    };
  }
}

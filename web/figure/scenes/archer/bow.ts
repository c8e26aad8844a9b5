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
import { Projectile } from '../projectile.js';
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
/** Metres above the bow, under such a rule. The speed slider's fastest shot climbs about as high. */
export const HIGHEST_LOB = 100;
/** A summit that is read off a traced arc is a little too low. */
const HEADROOM = 1.05;

type Limits = Pick<LauncherSettings, 'ceiling' | 'maxSpeed'>;

interface Aimed {
  readonly shot: Shot;
  /** The earliest hit, with or without a wall in the way. */
  readonly low: Shot;
  /** What the solver was told, beside the settings. */
  readonly limits: Limits;
  readonly wall: Point;
  /** Whether each hit climbs above HIGHEST_LOB. */
  readonly isTooHigh: boolean;
}

export interface Plan extends Omit<Aimed, 'low'> {
  /** The earliest and the latest hit, with or without a wall in the way. */
  readonly arcs: { readonly low: Shot; readonly high: Shot };
  /** A parabola at a target that keeps its velocity. */
  readonly textbook: Shot;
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
  readonly settings: Settings;
  #reach: Point[] | undefined;

  constructor(settings: Settings) {
    const { drag, wind } = settings;
    const physics = stepped({ dt: DT, keep: Math.exp(-drag * DT), wind: [wind, 0] });
    this.settings = settings;
    this.solver = launcher({ physics, ...ruleOf(settings) });
  }

  /** Empty unless the speed is fixed. */
  get reach(): Point[] {
    const { rule, from, speed } = this.settings;
    this.#reach ??= rule === 'speed' ? reachOf(this.solver, from, speed) : [];
    return this.#reach;
  }

  aim({ target }: Moment): Aimed {
    const { from, arc } = this.settings;
    const low = this.solver.aim(from, target, { arc: 'low' });
    const { limits, isTooHigh } = this.#limitsFor(low);
    const bow = this.#limitedTo(limits);
    const aimOver = (clearance: number): Pick<Plan, 'shot' | 'wall'> => {
      const { x, y } = this.settings.wall;
      const wall = { x, y: y > 0 ? y + clearance : 0 };
      const blocked = (a: Point, b: Point): boolean => wallCrossing(wall, a, b) !== undefined;
      return {
        wall,
        shot: bow.aim(from, target, { arc, radius: RADIUS, blocked: y > 0 ? blocked : undefined }),
      };
    };
    const roomy = aimOver(CLEARANCES[0]);
    const { shot, wall } = roomy.shot.status === 'blocked' ? aimOver(CLEARANCES[1]) : roomy;
    return { shot, low: isTooHigh ? shot : low, limits, wall, isTooHigh };
  }

  plan(moment: Moment): Plan {
    const { from, arc } = this.settings;
    const { target, position, velocity } = moment;
    const { low, ...aimed } = this.aim(moment);
    const { shot, limits } = aimed;
    const high = this.#limitedTo(limits).aim(from, target, { arc: 'high' });
    // A textbook knows no walls, so it is told which arc clears this one.
    const clear =
      shot.hit && low.time < high.time ? (shot.time === low.time ? 'low' : 'high') : arc;
    const inVacuum = launcher({ ...ruleOf(this.settings), ...limits });
    const textbook = inVacuum.aim(from, { position, velocity }, { arc: clear });
    return { ...aimed, arcs: { low, high }, textbook };
  }

  arrowOf({ origin, velocity }: Shot): Projectile {
    return new Projectile(this.solver.physics, origin, velocity);
  }

  /** Whether a shot would hit, but for the wall. */
  meetsWall(shot: Shot, wall: Point): boolean {
    const arc = shot.hit ? arcOf(this.solver, shot) : [];
    return arc.some((point, i) => i > 0 && wallCrossing(wall, arc[i - 1], point) !== undefined);
  }

  code(moment: Moment, { shot, limits, wall }: Plan): string {
    const { from, arc, drag, wind, projectile } = this.settings;
    const name = projectile === 'grenade' ? 'grenade' : 'bow';
    const preview = `const preview = ${name}.trace(shot, { segments: 24 }); // x, y and z of each point of the line\n`;
    const fields = Object.entries({ ...ruleOf(this.settings), ...limits }).map(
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
const ${name} = launcher({
  physics: stepped({ dt, keep: Math.exp(-${drag} * dt), wind: [${wind}, 0] }),
${fields.join('\n')}
});
${target}
${wall.y > 0 ? `\n${rayTestCode(wall)}\n` : ''}
const shot = ${name}.aim(${vectorCode(from)}, target, { ${options.join(', ')} });
${projectile === 'grenade' ? preview : ''}${outcomeCode(shot)}`;
  }

  #limitedTo(limits: Limits): Launcher {
    return launcher({ physics: this.solver.physics, ...ruleOf(this.settings), ...limits });
  }

  /**
   * Two rules leave both the height and the speed free, and in a wind they have hits that come down
   * from far above. So they keep to the stage, or to about the height of their first hit.
   */
  #limitsFor(first: Shot): Pick<Aimed, 'limits' | 'isTooHigh'> {
    const { rule, from, 'ground-speed': level } = this.settings;
    if (rule !== 'pitch' && rule !== 'ground-speed') return { limits: {}, isTooHigh: false };
    const room = rounded(STAGE.top - from.y);
    const climb = first.hit ? summitOf(arcOf(this.solver, first)).y - from.y : 0;
    const isTooHigh = climb > HIGHEST_LOB;
    const limits =
      first.hit && !isTooHigh
        ? { ceiling: Math.max(room, Math.ceil(HEADROOM * climb)) }
        : { ceiling: room, maxSpeed: Math.max(FASTEST_TRY, rule === 'pitch' ? 0 : 2 * level) };
    return { limits, isTooHigh };
  }
}

import type { Shot } from 'leadshot';
import { TARGET_RADIUS } from '../../draw/sprites.js';
import type { Aim, Emit } from '../../events.js';
import { along, minus, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { Projectile } from '../projectile.js';
import { Score } from '../score.js';
import { Bow, DT, type Plan } from './bow.js';
import { chase, type Moment, type Motion, motionOf } from './motion.js';
import { wallCrossing } from './wall.js';

/** In seconds. */
export const RELOAD = 1.25;
export const LINGER = 1.6;
/** After a change, so that dragging a slider does not loose an arrow each frame. */
const FIRST_DRAW = 0.2;

/** So many steps before a moment are played out, for its arrows to be in the air. */
const RUN_UP = 300;

type ArrowAim = Exclude<Aim, 'reader'>;

export interface Arrow {
  readonly aim: ArrowAim;
  readonly body: Projectile;
  readonly wasToHit: boolean;
  /** When it stopped. If it hit, `lodged` is its place from the target's middle. */
  end?: { readonly time: number; readonly lodged?: Point };
}

/** What the next arrow will do, if the target keeps to its course. */
export interface Forecast {
  readonly hit: boolean;
  readonly body: Projectile;
}

const motionKey = ({ target, position, velocity }: Settings): string =>
  JSON.stringify([target, position, velocity]);

/** The rules of the archer scene. */
export class ArcherGame {
  time = 0;
  /** The time of the next shot. */
  nextShot = 0;
  arrows: Arrow[] = [];
  pointer: Point | undefined;
  settings!: Settings;
  score!: Score;
  bow!: Bow;
  motion!: Motion;
  now!: Moment;
  /** Where the target was a step ago. */
  before!: Point;
  /** Whether the last solved arrow missed although it was to hit. */
  wasDodged = false;
  #motionStart = 0;
  #forecast: Forecast | undefined;
  #plan: Plan | undefined;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  /** How the archer would shoot now. */
  get plan(): Plan {
    this.#plan ??= this.bow.plan(this.now);
    return this.#plan;
  }

  get forecast(): Forecast {
    if (this.#forecast) return this.#forecast;
    const body = this.#arrowOf(this.plan.shot);
    let [hit, before] = [false, this.now.position];
    for (let time = DT; !body.hasStopped; time += DT) {
      const after =
        this.settings.target === 'pointer'
          ? along(this.now.position, this.now.velocity, time)
          : this.motion.at(this.time - this.#motionStart + time).position;
      hit = this.#advance(body, before, after);
      before = after;
    }
    this.#forecast = { hit, body };
    return this.#forecast;
  }

  /** Since the target set off. */
  get steps(): number {
    return Math.round((this.time - this.#motionStart) / DT);
  }

  skip(steps: number): number {
    const left = Math.min(steps, RUN_UP);
    this.#motionStart -= (steps - left) * DT;
    if (this.settings.target !== 'pointer')
      this.now = this.motion.at(this.time - this.#motionStart);
    return left;
  }

  configure(settings: Settings): void {
    if (!this.settings || motionKey(settings) !== motionKey(this.settings)) {
      this.motion = motionOf(settings);
      this.#motionStart = this.time;
      this.now = this.motion.at(0);
      this.before = this.now.position;
      this.pointer = undefined;
    }
    this.settings = settings;
    this.bow = new Bow(settings);
    this.score = new Score(this.#emit);
    this.arrows = [];
    this.nextShot = this.time + FIRST_DRAW;
    this.#plan = this.#forecast = undefined;
    this.wasDodged = false;
  }

  step(): void {
    if (this.time >= this.nextShot) this.#fire();
    this.time += DT;
    this.before = this.now.position;
    this.now =
      this.settings.target === 'pointer'
        ? chase(this.now, this.pointer ?? this.settings.position, DT)
        : this.motion.at(this.time - this.#motionStart);
    this.#plan = this.#forecast = undefined;
    this.arrows = this.arrows.filter(({ end }) => !end || this.time < end.time + LINGER);
    for (const arrow of this.arrows) if (!arrow.end) this.#fly(arrow);
  }

  #fire(): void {
    const { shot, textbook } = this.plan;
    this.nextShot = this.time + RELOAD;
    if (this.settings.layers.has('textbook')) this.#loose('textbook', textbook);
    this.#loose('solved', shot);
    this.#emit('leadshot-shot', { shot: structuredClone(shot) });
  }

  #arrowOf({ origin, velocity }: Shot): Projectile {
    return new Projectile(this.bow.solver.physics, origin, velocity);
  }

  #loose(aim: ArrowAim, shot: Shot): void {
    this.arrows.push({ aim, body: this.#arrowOf(shot), wasToHit: shot.hit });
  }

  /** One step, in which the target moves from `before` to `after`. Returns whether it hits. */
  #advance(body: Projectile, before: Point, after: Point): boolean {
    body.step();
    const share = wallCrossing(this.settings.wall, body.previous, body.position);
    if (share !== undefined) body.stopAt(share);
    body.land();
    return body.strikes(before, after, TARGET_RADIUS);
  }

  #fly(arrow: Arrow): void {
    const { body, aim, wasToHit } = arrow;
    const hit = this.#advance(body, this.before, this.now.position);
    if (!body.hasStopped) return;
    if (aim === 'solved') this.wasDodged = wasToHit && !hit;
    const lodged = hit ? minus(body.position, this.now.position) : undefined;
    arrow.end = { time: this.time, lodged };
    this.score.record(aim, hit, body.miss);
  }
}

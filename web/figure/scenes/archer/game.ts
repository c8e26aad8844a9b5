import type { Shot } from 'leadshot';
import type { Aim, Emit } from '../../events.js';
import { along, isSame, minus, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import type { Projectile } from '../projectile.js';
import type { Remedy } from '../remedy.js';
import { Score } from '../score.js';
import { Bow, DT, type Plan } from './bow.js';
import {
  chase,
  type Moment,
  type Motion,
  motionOf,
  steady,
  straightOn,
  timeLike,
  timesRound,
} from './motion.js';
import { advance, type Forecast, rehearse, zoomForLaunch } from './rehearsal.js';
import { Adviser } from './remedies.js';

/** In seconds. */
export const RELOAD = 1.25;
export const LINGER = 1.6;
/** Steps after a change, so that dragging a slider does not loose an arrow each frame. */
const FIRST_DRAW = 12;
/** The view is fitted to so many launches round the target's beat, so that it can hold still. */
const LAUNCHES_IN_VIEW = 6;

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
  #zoom: number | undefined;
  #motionStart = 0;
  #adviser!: Adviser;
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
    this.#forecast ??= rehearse(this.bow, this.plan.shot, ...this.#course());
    return this.#forecast;
  }

  /** How far the view is zoomed out. It only grows, until the settings change. */
  get zoom(): number {
    const [motion] = this.#course();
    this.#zoom ??= Math.max(
      ...timesRound(motion, LAUNCHES_IN_VIEW).map((time) => zoomForLaunch(this.bow, motion, time)),
    );
    return this.#zoom;
  }

  /** A change under which the archer would hit. */
  get remedy(): Remedy | undefined {
    const [motion, now] = this.#course();
    return this.#adviser.remedy(motion, now + FIRST_DRAW * DT);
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
    this.#moveTarget(settings);
    this.settings = settings;
    this.bow = new Bow(settings);
    this.#adviser = new Adviser(settings);
    this.#zoom = undefined;
    this.score = new Score(this.#emit);
    this.arrows = [];
    this.nextShot = this.time + FIRST_DRAW * DT;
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

  /** The target's expected motion, and the present time by that motion's clock. */
  #course(): [Motion, number] {
    return this.settings.target === 'pointer'
      ? [straightOn(this.now.position, this.now.velocity), 0]
      : [this.motion, this.time - this.#motionStart];
  }

  /** A new `position` carries the target along with its beat. A new gait or velocity starts it afresh. */
  #moveTarget(settings: Settings): void {
    const old: Settings | undefined = this.settings;
    const keepsGait = old?.target === settings.target && isSame(old.velocity, settings.velocity);
    if (keepsGait && isSame(old.position, settings.position)) return;
    this.motion = motionOf(settings);
    let time = 0;
    if (keepsGait && this.motion.period > 0) {
      const place = along(this.now.position, minus(settings.position, old.position));
      time = timeLike(this.motion, steady(place, this.now.velocity), this.steps * DT, DT);
    }
    this.#motionStart = this.time - time;
    this.now = this.motion.at(time);
    this.before = this.now.position;
    this.pointer = undefined;
  }

  #fire(): void {
    // A view that zoomed under a resting pointer would pull the target away from it.
    const mayGrow = this.settings.target !== 'pointer';
    if (mayGrow)
      this.#zoom = Math.max(this.zoom, zoomForLaunch(this.bow, ...this.#course(), this.plan));
    const { shot, textbook } = this.plan;
    this.nextShot = this.time + RELOAD;
    if (this.settings.layers.has('textbook')) this.#loose('textbook', textbook);
    this.#loose('solved', shot);
    this.#emit('leadshot-shot', { shot: structuredClone(shot) });
  }

  #loose(aim: ArrowAim, shot: Shot): void {
    this.arrows.push({ aim, body: this.bow.arrowOf(shot), wasToHit: shot.hit });
  }

  #fly(arrow: Arrow): void {
    const { body, aim, wasToHit } = arrow;
    const hit = advance(body, this.settings, this.before, this.now.position);
    if (!body.hasStopped) return;
    if (aim === 'solved') this.wasDodged = wasToHit && !hit;
    const lodged = hit ? minus(body.position, this.now.position) : undefined;
    arrow.end = { time: this.time, lodged };
    this.score.record(aim, hit, body.miss);
  }
}

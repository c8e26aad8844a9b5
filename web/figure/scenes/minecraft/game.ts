import type { Emit } from '../../events.js';
import type { Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { Projectile } from '../projectile.js';
import { Score } from '../score.js';
import { type Attempt, attemptsOf, LONGEST_FLIGHT } from './attempts.js';
import { BODY_HEIGHT, HIT_RADIUS, type Plan, planOf } from './plan.js';

/** In ticks, before a shot and after it. */
const WIND_UP = 8;
export const REST = 22;
/** Blocks. Items that fly less far get a closer view. */
export const CLOSE_RANGE = 12;

/** The rules of the Minecraft scene: one shot a round, and one tick a step. */
export class MinecraftGame {
  settings!: Settings;
  plan!: Plan;
  attempts!: Attempt[];
  score!: Score;
  closeUp = false;
  /** Each round flies as this did. */
  rehearsal!: { readonly hit: boolean; readonly trail: readonly Point[] };
  /** Since the launch. */
  tick = 0;
  projectile: Projectile | undefined;
  end: { readonly tick: number; readonly hit: boolean } | undefined;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  /** The attempts up to the chosen iteration. */
  get shown(): Attempt[] {
    return this.attempts.slice(0, this.settings.iteration);
  }

  configure(settings: Settings): void {
    this.plan = planOf(settings);
    // Only a new item zooms in, so that the view holds still under a dragging pointer.
    const mayZoom = this.closeUp || settings.item !== this.settings?.item;
    this.closeUp =
      mayZoom && Math.max(this.plan.range, this.plan.feet.x, 2 * this.plan.feet.y) <= CLOSE_RANGE;
    this.settings = settings;
    this.attempts = attemptsOf(this.plan, settings);
    this.score = new Score(this.#emit);
    this.#beginRound();
    const body = this.#launch();
    let hit = false;
    for (let tick = 1; !body.hasStopped; tick++) hit = this.#advance(body, tick);
    this.rehearsal = { hit, trail: body.trail };
  }

  /** Since the round began. */
  get steps(): number {
    return this.tick + WIND_UP;
  }

  get stepsInRound(): number {
    return WIND_UP + this.rehearsal.trail.length + REST;
  }

  /** The target walks from the launch until the flight ends. */
  middleAt(tick: number): Point {
    const { x, y } = this.plan.feet;
    const walked = Math.min(Math.max(tick, 0), this.end?.tick ?? Infinity);
    return { x: x + this.settings.walk * walked, y: y + BODY_HEIGHT / 2 };
  }

  step(): void {
    if (this.tick === 0) {
      this.projectile = this.#launch();
      this.#emit('leadshot-shot', { shot: structuredClone(this.plan.shot) });
    }
    this.tick++;
    if (this.end && this.tick > this.end.tick + REST) this.#beginRound();
    if (this.projectile && !this.end) this.#fly(this.projectile);
  }

  #beginRound(): void {
    this.tick = -WIND_UP;
    this.projectile = undefined;
    this.end = undefined;
  }

  #launch(): Projectile {
    const { weapon, origin, velocity } = this.plan;
    return new Projectile(weapon.physics, origin, velocity);
  }

  /** Returns whether it hits in this tick. The solver's own shots count to the very edge. */
  #advance(body: Projectile, tick: number): boolean {
    body.step();
    body.land();
    if (tick >= LONGEST_FLIGHT) body.stopAt(1);
    return body.strikes(this.middleAt(tick - 1), this.middleAt(tick), HIT_RADIUS + 1e-6);
  }

  #fly(body: Projectile): void {
    const { tick } = this;
    const hit = this.#advance(body, tick);
    if (!body.hasStopped) return;
    this.end = { tick, hit };
    this.score.record('solved', hit, body.miss);
  }
}

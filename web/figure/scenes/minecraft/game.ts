import type { Emit } from '../../events.js';
import { clamp, isSame, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import type { Projectile } from '../projectile.js';
import type { Remedy } from '../remedy.js';
import { Score } from '../score.js';
import { type Attempt, attemptsOf } from './attempts.js';
import { type Plan, planOf } from './plan.js';
import { advance, launch, middleAfter, type Rehearsal, rehearse, remedyFor } from './rehearsal.js';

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
  rehearsal!: Rehearsal;
  /** Since the launch. */
  tick = 0;
  projectile: Projectile | undefined;
  end: { readonly tick: number; readonly hit: boolean } | undefined;
  /** False for a flight that was launched at another place, and flown again after a move. */
  #counts = true;
  #advice: { readonly remedy: Remedy | undefined } | undefined;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  /** The attempts up to the chosen iteration. */
  get shown(): Attempt[] {
    return this.attempts.slice(0, this.settings.iteration);
  }

  /** A change under which the shot would hit. */
  get remedy(): Remedy | undefined {
    this.#advice ??= { remedy: remedyFor(this.settings, this.plan) };
    return this.#advice.remedy;
  }

  configure(settings: Settings): void {
    const { tick, plan: old } = this;
    const keepsItem = settings.item === this.settings?.item;
    this.plan = planOf(settings);
    // Only a new item zooms in, so that the view holds still under a dragging pointer.
    const mayZoom = this.closeUp || !keepsItem;
    this.closeUp =
      mayZoom && Math.max(this.plan.range, this.plan.feet.x, 2 * this.plan.feet.y) <= CLOSE_RANGE;
    this.settings = settings;
    this.attempts = attemptsOf(this.plan, settings);
    this.score = new Score(this.#emit);
    this.#beginRound();
    this.rehearsal = rehearse(this.plan);
    this.#advice = undefined;
    if (keepsItem && tick > 0 && !isSame(this.plan.feet, old.feet)) this.#replayTo(tick);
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
    return middleAfter(this.plan, clamp(tick, 0, this.end?.tick ?? Infinity));
  }

  step(): void {
    if (this.tick === 0) this.#fire();
    this.tick++;
    if (this.end && this.tick > this.end.tick + REST) this.#beginRound();
    if (this.projectile && !this.end) this.#fly(this.projectile);
  }

  #beginRound(): void {
    this.tick = -WIND_UP;
    this.projectile = undefined;
    this.end = undefined;
    this.#counts = true;
  }

  /** A target that is moved in mid-round keeps the way that it has walked. */
  #replayTo(tick: number): void {
    this.#counts = false;
    const last = Math.min(tick, this.rehearsal.trail.length - 1 + REST);
    while (this.tick < last) this.step();
  }

  #fire(): void {
    if (!this.plan.fires) {
      this.end = { tick: 0, hit: false };
      return;
    }
    this.projectile = launch(this.plan);
    if (this.#counts) this.#emit('leadshot-shot', { shot: structuredClone(this.plan.shot) });
  }

  #fly(body: Projectile): void {
    const { tick } = this;
    const hit = advance(body, this.plan, tick);
    if (!body.hasStopped) return;
    this.end = { tick, hit };
    if (this.#counts) this.score.record('solved', hit, body.miss);
  }
}

import type { Shot } from 'leadshot';
import type { Emit } from '../../events.js';
import type { Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { rounded } from '../../settings/text.js';
import { Bouncer } from '../bouncer.js';
import { Score } from '../score.js';
import { outcomeCode } from '../words.js';
import { Arena, DT, PATROL, RADIUS } from './arena.js';

/** In steps. Rounds are all as long, so that the count of steps says what is on screen. */
export const WIND_UP = 24;
const ROUND = 135;

export interface Way {
  readonly shot: Shot;
  /** Its place among all that the solver found. */
  readonly index: number;
  /** As the scene's own loop flies it. */
  readonly flown: Bouncer;
}

/** The rules of the trick scene. Each round finds the ways to hit, and fires one. */
export class TrickGame {
  settings!: Settings;
  arena!: Arena;
  score!: Score;
  steps = 0;
  puck: Bouncer | undefined;
  end: { readonly step: number; readonly hit: boolean } | undefined;
  #ways: Way[] | undefined;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  get round(): number {
    return Math.floor(this.steps / ROUND);
  }

  /** For the launch of this round. A flight that would cross the target sooner is another way's. */
  get ways(): Way[] {
    this.#ways ??= this.arena.gun
      .aimAll(this.settings.cannon, {
        path: this.arena.beat,
        distance: this.#distanceAtLaunch,
        speed: PATROL.speed,
      })
      .map((shot, index) => ({ shot, index, flown: this.#rehearse(shot) }))
      .filter(
        ({ shot, flown }) => flown.miss <= RADIUS.target && flown.trail.length + 1 > shot.time / DT,
      );
    return this.#ways;
  }

  /** The showiest first, and then each in turn. */
  get chosen(): Way | undefined {
    return this.ways.at(-1 - (this.round % this.ways.length));
  }

  get #distanceAtLaunch(): number {
    return rounded(
      ((this.round * ROUND + WIND_UP) * DT * PATROL.speed) % this.arena.beat.length,
      6,
    );
  }

  targetAt(step: number): Point {
    return this.arena.beat.at(step * DT * PATROL.speed);
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.arena = new Arena(settings);
    this.score = new Score(this.#emit);
    this.#beginRound(this.round);
  }

  skip(steps: number): number {
    this.#beginRound(Math.floor(steps / ROUND));
    return steps % ROUND;
  }

  step(): void {
    const way = this.steps % ROUND === WIND_UP && this.chosen;
    if (way) {
      this.puck = new Bouncer(this.arena.court, way.shot.origin, way.shot.velocity);
      this.#emit('leadshot-shot', { shot: structuredClone(way.shot) });
    }
    const { puck } = this;
    this.steps++;
    if (puck && !this.end) {
      const hit = this.#advance(puck, this.steps);
      if (puck.hasStopped) {
        this.end = { step: this.steps, hit };
        this.score.record('solved', hit, puck.miss);
      }
    }
    if (this.steps % ROUND === 0) this.#beginRound(this.round);
  }

  code(): string {
    const way = this.chosen;
    const last = way ? `const shot = ways[${way.index}];\n${outcomeCode(way.shot)}` : '';
    return `${this.arena.code()}

const ways = gun.aimAll(from, { path: beat, distance: ${this.#distanceAtLaunch}, speed: ${PATROL.speed} });
console.log(ways.length, 'found');
${last}`.trim();
  }

  #beginRound(round: number): void {
    this.steps = round * ROUND;
    this.#ways = this.puck = this.end = undefined;
  }

  /** Returns whether it hits in the step that ends at `step`. */
  #advance(puck: Bouncer, step: number): boolean {
    puck.step();
    if (step % ROUND === 0) puck.stopAt(1);
    return puck.strikes(this.targetAt(step - 1), this.targetAt(step), RADIUS.target);
  }

  #rehearse({ origin, velocity }: Shot): Bouncer {
    const puck = new Bouncer(this.arena.court, origin, velocity);
    for (let step = this.round * ROUND + WIND_UP + 1; !puck.hasStopped; step++)
      this.#advance(puck, step);
    return puck;
  }
}

import type { Shot } from 'leadshot';
import type { Emit } from '../../events.js';
import type { Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { rounded } from '../../settings/text.js';
import { Bouncer } from '../bouncer.js';
import { Score } from '../score.js';
import { outcomeCode } from '../words.js';
import { adviceFor } from './advice.js';
import { Arena, DT, GUN, PATROL, RADIUS } from './arena.js';
import { Survey } from './survey.js';

/** In steps. Rounds are all as long, so that the count of steps says what is on screen. */
const WIND_UP = 24;
const ROUND = 135;
/** So the search for the next round is over when this one is. */
const FLIGHTS_A_STEP = Math.ceil(GUN.maxFlights / ROUND);

interface Route {
  readonly shot: Shot;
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
  /** Of this round and the next. */
  #surveys: (Survey | undefined)[] = [];
  #ways: Route[] | undefined;
  #advice: string | undefined;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  get round(): number {
    return Math.floor(this.steps / ROUND);
  }

  /** For the launch of this round. */
  get ways(): Route[] {
    this.#ways ??= this.#survey(0)
      .ways(this.settings.bounces)
      .map(({ shot }) => ({ shot, flown: this.#rehearse(shot) }));
    return this.#ways;
  }

  /** The showiest first, and then each in turn. */
  get chosen(): Route | undefined {
    return this.ways.at(-1 - (this.round % this.ways.length));
  }

  /** For a round with no way. */
  get advice(): string {
    this.#advice ??= adviceFor(this.arena, this.#survey(0), this.#distanceAtLaunch(this.round));
    return this.#advice;
  }

  targetAt(step: number): Point {
    return this.arena.beat.at(step * DT * PATROL.speed);
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.arena = new Arena(settings);
    this.score = new Score(this.#emit);
    this.#beginRound(this.round, []);
  }

  skip(steps: number): number {
    this.#beginRound(Math.floor(steps / ROUND), []);
    return steps % ROUND;
  }

  step(): void {
    const way = this.steps % ROUND === WIND_UP && this.chosen;
    if (way) {
      this.puck = new Bouncer(this.arena.court, way.shot.origin, way.shot.velocity);
      this.#emit('leadshot-shot', { shot: structuredClone(way.shot) });
    }
    this.#survey(1).run(FLIGHTS_A_STEP);
    const { puck } = this;
    this.steps++;
    if (puck && !this.end) {
      const hit = this.#advance(puck, this.steps);
      if (puck.hasStopped) {
        this.end = { step: this.steps, hit };
        this.score.record('solved', hit, puck.miss);
      }
    }
    if (this.steps % ROUND === 0) this.#beginRound(this.round, this.#surveys.slice(1));
  }

  code(): string {
    const way = this.chosen;
    const code = this.#survey(0).code();
    if (!way) return code;
    return `${code}\nconst shot = ways[${this.ways.indexOf(way)}];\n${outcomeCode(way.shot)}`;
  }

  #distanceAtLaunch(round: number): number {
    return rounded(((round * ROUND + WIND_UP) * DT * PATROL.speed) % this.arena.beat.length, 6);
  }

  #survey(roundsAhead: number): Survey {
    this.#surveys[roundsAhead] ??= new Survey(
      this.arena,
      this.#distanceAtLaunch(this.round + roundsAhead),
    );
    return this.#surveys[roundsAhead];
  }

  #beginRound(round: number, surveys: (Survey | undefined)[]): void {
    this.steps = round * ROUND;
    this.#surveys = surveys;
    this.#ways = this.#advice = this.puck = this.end = undefined;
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

import type { Shot } from 'leadshot';
import type { Emit } from '../../events.js';
import { length, minus, type Point } from '../../geometry.js';
import { MOST_THROWS } from '../../settings/game-record.js';
import { Bouncer } from '../bouncer.js';
import { Projectile } from '../projectile.js';
import { type Defence, Opponent } from './opponent.js';
import {
  BLAST,
  DT,
  FLIGHTS_A_STEP,
  REACTION,
  READER,
  shotOf,
  type Toss,
  WIND_UP,
  type Yard,
} from './yard.js';

/** So many bursts beat a fighter. */
export const HEALTH = 3;
/** Of the throws that are made for the reader. */
const STAND_IN_SKILL = 0.85;
const BOLT_REACH = 0.6;

export type Side = 'solved' | 'reader';
const OTHER = { solved: 'reader', reader: 'solved' } as const;

export interface Grenade {
  readonly aim: Side;
  readonly body: Bouncer;
  /** The step at which it bursts. */
  readonly due: number;
  /** Where and after how many bounces, unless it is shot down. */
  readonly foreseen: Bouncer;
  readonly defence?: Defence;
  end?: {
    readonly step: number;
    readonly outcome: 'hit' | 'miss' | 'downed';
    readonly miss: number;
  };
}

interface Terms {
  readonly number: number;
  readonly yard: Yard;
  readonly skill: number;
  /** The reader's. With none, a stand-in throws for the reader. */
  readonly throws: Point[] | undefined;
}

/** The sides throw in turn until one has no health left, or the grenades run out. */
export class Round {
  readonly health = { solved: HEALTH, reader: HEALTH };
  readonly thrown = { solved: 0, reader: 0 };
  readonly opponent = new Opponent();
  /** They stand still while it waits for the reader, so a replay need not know how long that took. */
  steps = 0;
  turn: Side;
  /** In the air, or fading after its burst. */
  grenade: Grenade | undefined;
  bolt: { readonly shot: Shot; readonly due: number; body?: Projectile } | undefined;
  /** The opponent's last throw, or his first. */
  toss: Toss;
  winner: Side | 'nobody' | undefined;
  /** The search for the throw of this turn, unless that is the reader's own. */
  #coming: Toss | undefined;
  #windUp: number;
  readonly #emit: Emit;

  constructor(
    readonly terms: Terms,
    emit: Emit,
  ) {
    this.#emit = emit;
    this.turn = terms.throws ? 'reader' : 'solved';
    this.#windUp = terms.throws ? 0 : WIND_UP;
    this.toss = this.#tossOf('solved');
    this.#coming = terms.throws ? undefined : this.toss;
  }

  /** Whether the last burst has faded, and nothing is in the air. */
  get isQuiet(): boolean {
    return this.#windUp === 0 && !this.grenade;
  }

  /** A throw that the reader has let go of, and whose turn is yet to come. */
  get queued(): Point | undefined {
    return this.terms.throws?.[this.thrown.reader];
  }

  step(): void {
    if (this.isQuiet) {
      const velocity = this.#coming ? shotOf(this.#coming).velocity : this.queued;
      if (this.winner || !velocity) return;
      this.#throw(velocity);
    }
    this.steps++;
    this.opponent.step();
    if (this.grenade && !this.grenade.end) this.#fly(this.grenade);
    else {
      this.#coming?.search.run(FLIGHTS_A_STEP);
      if (--this.#windUp === 0) this.grenade = undefined;
    }
  }

  /** No two turns of a game have the same. */
  #seedOf(side: Side): number {
    return 2 * (this.terms.number * MOST_THROWS + this.thrown[side]) + (side === 'reader' ? 1 : 0);
  }

  #tossOf(side: Side): Toss {
    const { opponent, terms } = this;
    return side === 'solved'
      ? terms.yard.toss(opponent.hand, READER.middle, terms.skill, this.#seedOf(side))
      : terms.yard.toss(READER.hand, opponent.middle, STAND_IN_SKILL, this.#seedOf(side));
  }

  #throw(velocity: Point): void {
    const { turn: aim, opponent } = this;
    const { yard, skill } = this.terms;
    const { hand } = aim === 'reader' ? READER : opponent;
    const [body, foreseen] = [0, 1].map(() => new Bouncer(yard.court, hand, velocity));
    for (let i = 0; i < yard.fuse; i++) foreseen.step();
    const defence =
      aim === 'reader'
        ? opponent.defend(yard.preview(hand, velocity), yard, skill, this.#seedOf(aim))
        : undefined;
    if (defence?.kind === 'shoots')
      this.bolt = { shot: defence.shot, due: this.steps + Math.round(REACTION / DT) };
    this.grenade = { aim, body, foreseen, due: this.steps + yard.fuse, defence };
    this.thrown[aim]++;
    if (aim === 'reader' || !this.#coming) return;
    this.toss = this.#coming;
    this.#emit('leadshot-shot', { shot: structuredClone(shotOf(this.toss)) });
  }

  #fly(grenade: Grenade): void {
    const { aim, body } = grenade;
    const { bolt } = this;
    if (bolt && !bolt.body && this.steps > bolt.due) {
      const { origin, velocity } = bolt.shot;
      bolt.body = new Projectile(this.terms.yard.crossbow.physics, origin, velocity);
      this.#emit('leadshot-shot', { shot: structuredClone(bolt.shot) });
    }
    body.step();
    bolt?.body?.step();
    const isDowned = bolt?.body?.strikes(body.previous, body.position, BOLT_REACH) ?? false;
    if (!isDowned && this.steps < grenade.due) return;
    const miss = length(minus(body.position, (aim === 'reader' ? this.opponent : READER).middle));
    const hit = !isDowned && miss <= BLAST;
    grenade.end = { step: this.steps, outcome: isDowned ? 'downed' : hit ? 'hit' : 'miss', miss };
    if (hit) this.health[OTHER[aim]]--;
    this.#endTurn();
    if (bolt?.body)
      this.#emit('leadshot-result', {
        aim: 'solved',
        hit: isDowned,
        miss: bolt.body.miss,
        bolt: true,
      });
    this.#emit('leadshot-result', { aim, hit, miss });
  }

  #endTurn(): void {
    const { solved, reader } = this.health;
    this.turn = OTHER[this.turn];
    this.bolt = undefined;
    this.#windUp = WIND_UP;
    if (Math.min(solved, reader) === 0 || this.thrown[this.turn] === MOST_THROWS)
      this.winner = solved === reader ? 'nobody' : solved > reader ? 'solved' : 'reader';
    const isSolvers = this.turn === 'solved' || !this.terms.throws;
    this.#coming = isSolvers && !this.winner ? this.#tossOf(this.turn) : undefined;
  }
}

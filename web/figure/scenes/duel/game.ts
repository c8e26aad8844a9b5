import type { Flight, Shot } from 'leadshot';
import type { Emit } from '../../events.js';
import { length, minus, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { Bouncer } from '../bouncer.js';
import { Projectile } from '../projectile.js';
import { Score } from '../score.js';
import { type Defence, Opponent } from './opponent.js';
import { BLAST, COURT, DT, HAND, MIDDLE, REACTION, type Toss, Yard } from './yard.js';

export const READER = { hand: { x: 8, y: HAND }, middle: { x: 8, y: MIDDLE } };
/** In steps: between a burst and the next throw, and for which a burst is shown. */
const PAUSE = 40;
export const LINGER = 50;
/** Of the throws that are made for the reader. */
const STAND_IN_SKILL = 0.85;
const BOLT_REACH = 0.6;

export interface Grenade {
  readonly aim: 'solved' | 'reader';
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

/** The rules of the duel. The opponent opens, and answers each throw. */
export class DuelGame {
  settings!: Settings;
  yard!: Yard;
  score!: Score;
  opponent!: Opponent;
  steps = 0;
  grenades: Grenade[] = [];
  bolt: { readonly shot: Shot; readonly due: number; body?: Projectile } | undefined;
  /** The opponent's last throw, or his first. */
  toss!: Toss;
  /** From then on, nobody throws for the reader. */
  isTouched = false;
  /** The step of each side's next throw. */
  #due = { solved: PAUSE, reader: Infinity };
  #throws = 0;
  #preview: Flight | undefined;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  /** Of the throw that the reader has set. */
  get preview(): Flight {
    this.#preview ??= this.yard.preview(READER.hand, this.settings.throw);
    return this.#preview;
  }

  /** The reader's first touch starts a game of their own. From then on, aiming leaves it running. */
  configure(settings: Settings): void {
    const last = this.settings;
    this.settings = settings;
    this.#preview = undefined;
    if (last && length(minus(last.throw, settings.throw)) > 0) {
      this.#due.reader = Infinity;
      if (this.isTouched && last.skill === settings.skill && last.fuse === settings.fuse) return;
      this.isTouched = true;
    }
    this.#begin();
  }

  #begin(): void {
    this.yard = new Yard(this.settings);
    this.score = new Score(this.#emit);
    this.opponent = new Opponent();
    this.grenades = [];
    this.bolt = undefined;
    this.steps = this.#throws = 0;
    this.#due = { solved: PAUSE, reader: Infinity };
    this.toss = this.#opponentsToss();
  }

  /** The reader's throw waits until the last one has burst. */
  release(): void {
    if (!this.isTouched) this.#begin();
    this.isTouched = true;
    this.#due.reader = this.steps;
  }

  step(): void {
    const isFree = (aim: Grenade['aim']): boolean =>
      this.steps >= this.#due[aim] && !this.flying(aim);
    if (isFree('solved') && !this.opponent.isRunning) this.#answer();
    if (isFree('reader')) this.#throwForReader();
    const { bolt } = this;
    if (bolt && !bolt.body && this.steps >= bolt.due) {
      bolt.body = new Projectile(this.yard.crossbow.physics, bolt.shot.origin, bolt.shot.velocity);
      this.#emit('leadshot-shot', { shot: structuredClone(bolt.shot) });
    }
    this.steps++;
    this.opponent.step();
    this.grenades = this.grenades.filter(({ end }) => !end || this.steps < end.step + LINGER);
    for (const grenade of this.grenades) if (!grenade.end) this.#fly(grenade);
  }

  flying(aim: Grenade['aim']): Grenade | undefined {
    return this.grenades.find((grenade) => grenade.aim === aim && !grenade.end);
  }

  #opponentsToss(): Toss {
    return this.yard.toss(this.opponent.hand, READER.middle, this.settings.skill, this.#throws);
  }

  #answer(): void {
    if (this.#throws > 0) this.toss = this.#opponentsToss();
    const { shot } = this.toss;
    this.#throw('solved', shot.origin, shot.velocity);
    this.#emit('leadshot-shot', { shot: structuredClone(shot) });
  }

  #throwForReader(): void {
    const { yard, opponent, settings } = this;
    const velocity = this.isTouched
      ? settings.throw
      : yard.toss(READER.hand, opponent.middle, STAND_IN_SKILL, this.#throws).shot.velocity;
    const defence = opponent.defend(yard.preview(READER.hand, velocity), yard, settings.skill);
    if (defence.kind === 'shoots')
      this.bolt = { shot: defence.shot, due: this.steps + Math.round(REACTION / DT) };
    this.#throw('reader', READER.hand, velocity, defence);
  }

  #throw(aim: Grenade['aim'], origin: Point, velocity: Point, defence?: Defence): void {
    const steps = Math.round(this.settings.fuse / DT);
    const [body, foreseen] = [0, 1].map(() => new Bouncer(COURT, origin, velocity));
    for (let i = 0; i < steps; i++) foreseen.step();
    this.grenades.push({ aim, body, foreseen, due: this.steps + steps, defence });
    this.#due[aim] = Infinity;
    this.#throws++;
  }

  #fly(grenade: Grenade): void {
    const { aim, body } = grenade;
    body.step();
    const bolt = aim === 'reader' ? this.bolt?.body : undefined;
    bolt?.step();
    const isDowned = bolt?.strikes(body.previous, body.position, BOLT_REACH) ?? false;
    if (!isDowned && this.steps < grenade.due) return;
    const miss = length(
      minus(body.position, aim === 'reader' ? this.opponent.middle : READER.middle),
    );
    const outcome = isDowned ? 'downed' : miss <= BLAST ? 'hit' : 'miss';
    grenade.end = { step: this.steps, outcome, miss };
    if (aim === 'reader') {
      this.bolt = undefined;
      this.#due.solved = this.steps + PAUSE;
    } else if (!this.isTouched) this.#due.reader = this.steps + PAUSE;
    if (bolt) this.score.record('solved', isDowned, bolt.miss);
    this.score.record(aim, outcome === 'hit', miss);
  }
}

import type { Flight } from 'leadshot';
import type { Emit } from '../../events.js';
import { isSame } from '../../geometry.js';
import {
  type GameRecord,
  MOST_ROUNDS,
  MOST_THROWS,
  recordText,
} from '../../settings/game-record.js';
import type { Settings } from '../../settings/schema.js';
import type { Changes } from '../../settings/text.js';
import type { Save } from '../scene.js';
import { Round, type Side } from './round.js';
import { READER, Yard } from './yard.js';

const NEW_GAME: GameRecord = { round: 1, won: 0, lost: 0, throws: [] };
/** A link replays at most so many steps. The longest round has fewer. */
const LONGEST_REPLAY = 7200;
/** In steps. While the duel plays itself, the winner is shown for so long. */
const INTERVAL = 120;

/** A duel of one round after another. It plays itself until the reader takes a side. */
export class DuelGame {
  settings: Settings;
  round!: Round;
  /** Since the game began. */
  steps = 0;
  /** As it stood when this round began. */
  #record = NEW_GAME;
  #interval = INTERVAL;
  #preview: Flight | undefined;
  readonly #emit: Emit;
  readonly #save: Save;

  constructor(settings: Settings, emit: Emit, save: Save) {
    const { game } = settings;
    this.settings = settings;
    this.#emit = emit;
    this.#save = save;
    this.#beginRound(game === 'auto' ? NEW_GAME : game, game !== 'auto');
  }

  /** From then on, nobody throws for the reader. */
  get isTouched(): boolean {
    return this.round.terms.throws !== undefined;
  }

  /** Of the throw that the reader has set. */
  get preview(): Flight {
    this.#preview ??= this.round.terms.yard.preview(READER.hand, this.settings.throw);
    return this.#preview;
  }

  roundsWonBy(side: Side): number {
    const { won, lost } = this.#record;
    return (side === 'reader' ? won : lost) + (this.round.winner === side ? 1 : 0);
  }

  /** The reader's first touch starts a game of their own. From then on, aiming leaves it running. */
  configure(settings: Settings): void {
    const last = this.settings;
    const isAimed = !isSame(last.throw, settings.throw);
    const keepsRules = last.skill === settings.skill && last.fuse === settings.fuse;
    this.settings = settings;
    this.#preview = undefined;
    if (keepsRules && (this.isTouched || !isAimed)) return;
    this.steps = 0;
    this.#beginRound(NEW_GAME, this.isTouched || isAimed);
    if (this.isTouched) this.#write();
  }

  /** The reader's throw waits for its turn, and a later one takes its place. */
  release(): void {
    if (!this.isTouched) this.#beginRound(NEW_GAME, true);
    else if (this.round.winner) this.#beginRound(this.#nextRecord, true);
    const { terms, thrown } = this.round;
    if (thrown.reader < MOST_THROWS) terms.throws?.splice(thrown.reader, 1, this.settings.throw);
    this.#write();
    this.#emit('leadshot-change', { names: ['game'] });
  }

  step(): void {
    this.steps++;
    this.round.step();
    if (!this.isTouched && this.round.winner && this.round.isQuiet && --this.#interval === 0)
      this.#beginRound(this.#nextRecord, false);
  }

  /** With no steps given, a reader's game opens just before the last throw. */
  skip(steps: number): number {
    const { round } = this;
    const last = (round.terms.throws?.length ?? 0) - 1;
    const isThere = (): boolean =>
      round.isQuiet && round.turn === 'reader' && round.thrown.reader === last;
    if (steps === 0 && last >= 0) while (!isThere() && !round.winner) this.step();
    return Math.min(steps, LONGEST_REPLAY);
  }

  bookmark(): Changes {
    if (this.isTouched) return { game: this.#text, steps: `${this.round.steps}` };
    return this.steps > LONGEST_REPLAY ? {} : { steps: `${this.steps}` };
  }

  get #text(): string {
    return recordText({ ...this.#record, throws: this.round.terms.throws ?? [] });
  }

  get #nextRecord(): GameRecord {
    const round = this.#record.round + 1;
    if (round > MOST_ROUNDS) return NEW_GAME;
    return { round, won: this.roundsWonBy('reader'), lost: this.roundsWonBy('solved'), throws: [] };
  }

  /** The steps that it may have opened after belong to the game as it was. */
  #write(): void {
    this.#save({ game: this.#text, steps: '0' });
  }

  #beginRound(record: GameRecord, isReaders: boolean): void {
    const { settings } = this;
    const throws = isReaders ? [...record.throws] : undefined;
    const terms = { number: record.round, yard: new Yard(settings), skill: settings.skill, throws };
    this.#record = record;
    this.#interval = INTERVAL;
    this.round = new Round(terms, this.#emit);
  }
}

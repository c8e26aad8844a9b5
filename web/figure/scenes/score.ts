import type { Aim, Emit } from '../events.js';
import type { Readout } from './scene.js';

export const AIM_LABELS = { solved: 'leadshot', textbook: 'textbook', reader: 'you' };
export const AIM_COLOURS = { solved: 'solved', textbook: 'textbook', reader: 'textbook' } as const;

export const tally = (hits: number, shots: number): string =>
  `${hits.toLocaleString('en')} of ${shots.toLocaleString('en')} hit`;

/** The duel has health in place of a count. */
type Scored = Exclude<Aim, 'reader'>;

/** Counts the flights that have ended, and announces each. */
export class Score {
  readonly #emit: Emit;
  readonly #counts = {
    solved: { hits: 0, shots: 0 },
    textbook: { hits: 0, shots: 0 },
  };

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  record(aim: Scored, hit: boolean, miss: number): void {
    this.#counts[aim].shots++;
    if (hit) this.#counts[aim].hits++;
    this.#emit('leadshot-result', { aim, hit, miss });
  }

  readouts(rival?: Scored | false): Readout[] {
    const aims: Scored[] = rival ? ['solved', rival] : ['solved'];
    return aims.map((aim) => {
      const { hits, shots } = this.#counts[aim];
      return { label: AIM_LABELS[aim], value: tally(hits, shots), colour: AIM_COLOURS[aim] };
    });
  }
}

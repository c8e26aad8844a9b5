import type { Aim, Emit } from '../events.js';
import type { Readout } from './scene.js';

const LABELS = { solved: 'leadshot', textbook: 'textbook', reader: 'you' };
export const AIM_COLOURS = { solved: 'solved', textbook: 'textbook', reader: 'textbook' } as const;

export const tally = (hits: number, shots: number): string =>
  `${hits.toLocaleString('en')} of ${shots.toLocaleString('en')} hit`;

/** Counts the flights that have ended, and announces each. */
export class Score {
  readonly #emit: Emit;
  readonly #counts = {
    solved: { hits: 0, shots: 0 },
    textbook: { hits: 0, shots: 0 },
    reader: { hits: 0, shots: 0 },
  };

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  record(aim: Aim, hit: boolean, miss: number): void {
    this.#counts[aim].shots++;
    if (hit) this.#counts[aim].hits++;
    this.#emit('leadshot-result', { aim, hit, miss });
  }

  readouts(rival?: Aim | false): Readout[] {
    const aims: Aim[] = rival ? ['solved', rival] : ['solved'];
    return aims.map((aim) => {
      const { hits, shots } = this.#counts[aim];
      return { label: LABELS[aim], value: tally(hits, shots), colour: AIM_COLOURS[aim] };
    });
  }
}

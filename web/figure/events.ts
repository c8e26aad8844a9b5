import type { Shot } from 'leadshot';

/** `'solved'` is leadshot's aim, `'textbook'` the parabola shown beside it, and `'reader'` a throw in the duel. */
export type Aim = 'solved' | 'textbook' | 'reader';

/** The `detail` of each event of a figure. All of them bubble. */
export interface FigureEvents {
  /** A solved shot is fired. */
  'leadshot-shot': { shot: Shot };
  /** A flight ends. `miss` is the nearest that it came to the target's middle. `bolt` marks a shot at a grenade in the duel. */
  'leadshot-result': { aim: Aim; hit: boolean; miss: number; bolt?: true };
  /** One step of the swarm: the rows solved, the time that took, and what came of its shots. */
  'leadshot-volley': {
    solved: number;
    milliseconds: number;
    fired: number;
    hits: number;
    misses: number;
  };
  /** The reader has changed these attributes, through a control or a handle. */
  'leadshot-change': { names: string[] };
}

export type Emit = <Type extends keyof FigureEvents>(
  type: Type,
  detail: FigureEvents[Type],
) => void;

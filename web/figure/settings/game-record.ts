// The reader's game in the duel, as the text of an attribute: "round,won,lost x,y x,y …".
import type { Box, Point } from '../geometry.js';
import { type Field, point, quantity, whole, wordsOf } from './fields.js';

/** A round ends after so many throws by each side. These two bound the length of a link. */
export const MOST_THROWS = 10;
export const MOST_ROUNDS = 999;

/** Turns alternate and the opponent's dice are seeded, so this decides all that happens in a round. */
export interface GameRecord {
  readonly round: number;
  /** Of the rounds before it. */
  readonly won: number;
  readonly lost: number;
  /** The reader's launch velocities in this round. */
  readonly throws: readonly Point[];
}

export const recordText = ({ round, won, lost, throws }: GameRecord): string =>
  [`${round},${won},${lost}`, ...throws.map(({ x, y }) => `${x},${y}`)].join(' ');

export function gameRecord(initial: string, limits: Box): Field<GameRecord> {
  const count = whole(quantity('Rounds', 0, [0, MOST_ROUNDS], {}));
  const velocity = point('', limits);
  return {
    initial,
    expects: `round,won,lost (to round ${MOST_ROUNDS}) and up to ${MOST_THROWS} throws, each ${velocity.expects}`,
    parse(text) {
      const words = wordsOf(text);
      const [round, won, lost] = words.splice(0, 3).map(count.parse);
      if (round === undefined || won === undefined || lost === undefined) return undefined;
      if (won + lost >= round || words.length > 2 * MOST_THROWS) return undefined;
      const throws: Point[] = [];
      while (words.length > 0) {
        const next = velocity.parse(words.splice(0, 2).join());
        if (!next) return undefined;
        throws.push(next);
      }
      return { round, won, lost, throws };
    },
  };
}

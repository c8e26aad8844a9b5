import { length, minus } from '../../geometry.js';
import { MOST_THROWS } from '../../settings/game-record.js';
import { counted, sentences } from '../words.js';
import type { DuelGame } from './game.js';
import type { Grenade, Round } from './round.js';
import { BLAST, READER, shotOf } from './yard.js';

const DEFENCES = {
  safe: 'will burst too far off, so he stands his ground.',
  caught: 'will catch him: he has not seen it.',
  dodges: 'would catch him, so he runs.',
  shoots: 'would catch him, so he shoots it down.',
};
const WINNERS = { solved: 'leadshot wins', reader: 'You win', nobody: 'Nobody wins' };

export function verdictOf({ winner, terms }: Round): string | undefined {
  if (!winner) return undefined;
  const who = winner === 'reader' && !terms.throws ? 'The left side wins' : WINNERS[winner];
  return `${who} round ${terms.number}`;
}

function outcomeOf({ outcome, miss }: NonNullable<Grenade['end']>): string {
  if (outcome === 'downed') return 'was shot down.';
  return outcome === 'hit' ? 'has hit him.' : `has burst ${miss.toFixed(1)} m off.`;
}

function story({ aim, foreseen, defence, end }: Grenade, { isTouched, round }: DuelGame): string {
  if (aim === 'reader') {
    const news = end ? outcomeOf(end) : DEFENCES[defence?.kind ?? 'safe'];
    return `${isTouched ? 'Your' : 'The left'} grenade ${news}`;
  }
  const miss = length(minus(foreseen.position, READER.middle));
  const excuse = shotOf(round.toss).status === 'scattered' ? ', as his skill allows' : '';
  const fate = miss <= BLAST ? 'hits' : `bursts ${miss.toFixed(1)} m off${excuse}`;
  return `His grenade ${fate}${miss > BLAST && excuse ? ',' : ''} after ${counted(foreseen.bounces.length, 'bounce')}.`;
}

function prompt({ isTouched, round }: DuelGame): string {
  const left = MOST_THROWS - round.thrown.reader;
  if (!isTouched) return 'It plays itself until you drag in the field.';
  if (round.winner) return 'Throw to begin the next.';
  if (left === 0) return 'You have no grenade left.';
  if (round.queued) return 'Your next throw waits for its turn.';
  if (!round.isQuiet) return 'Drag to aim your next throw.';
  return `Your turn, with ${counted(left, 'grenade')} left. Drag to aim, and let go or press Enter to throw.`;
}

export function caption(game: DuelGame): string {
  const { round } = game;
  const verdict = verdictOf(round);
  const reason = Math.min(...Object.values(round.health)) > 0 ? 'The grenades have run out. ' : '';
  const news = verdict ? `${reason}${verdict}.` : round.grenade && story(round.grenade, game);
  return sentences(news, prompt(game));
}

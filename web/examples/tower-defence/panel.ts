// What the page says round the game, and the end screen.
import { type Battle, WAVES } from './rules.js';

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function write(id: string, text: string | number): void {
  // A screen reader would repeat text that is written again.
  if (byId(id).textContent !== `${text}`) byId(id).textContent = `${text}`;
}

export function say(news: string): void {
  write('news', news);
}

export function showBattle({ wave, lives, gold, hits, shots }: Battle): void {
  write('wave', `${wave + 1} of ${WAVES.length}`);
  write('lives', lives);
  write('gold', gold);
  write('score', `${hits} of ${shots} hit`);
}

export function showEnd({ outcome, wave, lives, kills }: Battle, playAgain: () => void): void {
  const won = outcome === 'won';
  const verdict = won ? 'You held the keep' : 'The keep has fallen';
  const left = `${lives} ${lives === 1 ? 'life' : 'lives'} left`;
  const how = won ? `All ${WAVES.length} waves beaten, with ${left}` : `Lost in wave ${wave + 1}`;
  write('verdict', verdict);
  write('summary', `${how}. Your towers stopped ${kills} creeps.`);
  say(`${verdict}.`);
  byId('end').hidden = false;
  if (document.activeElement === byId('game')) byId('again').focus({ preventScroll: true });
  byId('again').onclick = () => {
    byId('end').hidden = true;
    byId('game').focus({ preventScroll: true });
    playAgain();
  };
}

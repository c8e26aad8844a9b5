// What the page says under the game.
import type { Status } from 'leadshot';

const NEWS: Partial<Record<Status, string>> = {
  hit: 'Shelling that spot.',
  'out-of-range': 'That spot is out of range.',
  blocked: 'The wall blocks every arc to that spot.',
  'too-close': 'That spot is too close.',
};

function write(id: string, text: string): void {
  const element = document.getElementById(id) as HTMLElement;
  // A screen reader would repeat text that is written again.
  if (element.textContent !== text) element.textContent = text;
}

export function showScore(hits: number, shots: number): void {
  write('score', `${hits} of ${shots} hit`);
}

/** @param status Of the aim at the chosen spot, if there is one. */
export function showNews(status: Status | undefined): void {
  write('news', status ? (NEWS[status] ?? 'No shot reaches that spot.') : 'Following the drone.');
}

export function showNoWebGL(): void {
  document.body.classList.add('no-webgl');
  write('news', 'This example needs WebGL 2, which this browser lacks or has turned off.');
}

// The numbers under the game.
import { FLIGHT_BUDGET } from './aiming.js';
import type { Game } from './game.js';

/** The times are those of the last so many frames: five seconds at 60 a second. */
const FRAMES = 300;
/** Numbers that change in every frame cannot be read. */
const REFRESH_MS = 250;

const times: number[] = [];
let refreshed = 0;

function write(id: string, text: string | number): void {
  (document.getElementById(id) as HTMLElement).textContent = `${text}`;
}

/** @param milliseconds All of this frame's aiming, for the bots and for the player. */
export function recordAiming(milliseconds: number): void {
  if (times.push(milliseconds) > FRAMES) times.shift();
}

export function showNumbers({ tally }: Game, time: number): void {
  if (time < refreshed + REFRESH_MS || times.length === 0) return;
  refreshed = time;
  write('mean', `${(times.reduce((sum, each) => sum + each) / times.length).toFixed(1)} ms`);
  write('worst', `${Math.max(...times).toFixed(1)} ms`);
  write('budget', FLIGHT_BUDGET);
  write('score', `${tally.asSolved} of ${tally.landed}`);
  write('friendly-fire', tally.friendlyFire);
  write('knock-outs', tally.knockOuts);
  write('hits-taken', tally.hitsTaken);
}

export function showNoWebGL(): void {
  document.body.classList.add('no-webgl');
  write('news', 'This example needs WebGL 2, which this browser lacks or has turned off.');
}

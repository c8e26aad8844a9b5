// Plays until the reader does. It gives the same orders as the controls.
import { Vector3 } from 'three';
import type { Game, Orders } from './game.js';

/** Over the deck, round the cover and across both high hills, as x and z. */
export const TOUR = [
  [14, 0],
  [14, 4.5],
  [-6, 6.5],
  [-13, 4.5],
  [-14, 7],
  [-20, 7],
  [-21, -3],
  [-19, -10],
  [-12, -5],
  [6, -6.5],
  [13, -5],
  [14, -7.5],
  [20, -7],
  [21, 3],
  [19, 10],
  [11, 14],
  [-11, 14.5],
  [-14, 0],
].map(([x, z]) => new Vector3(x, 0, z));
/** In metres and seconds. */
const ARRIVED = 1;
const THROWS_EVERY = 2.5;
/** It may be handed the game behind a wall, and then tries for the next stop. */
const PATIENCE = 6;

export function makeAutopilot(game: Game): () => Orders {
  let stop = 0;
  let since = 0;
  return () => {
    const { player, now } = game;
    const way = TOUR[stop].clone().sub(player.feet).setY(0);
    if (way.length() < ARRIVED || now > since + PATIENCE) {
      stop = (stop + 1) % TOUR.length;
      since = now;
    }
    const throws = player.preview?.shot.hit === true && now > player.ready + THROWS_EVERY;
    return { heading: way.normalize(), throws };
  };
}

// Solves the player's throw in every frame, for the preview.
import type { Search, Shot, Target } from 'leadshot';
import type { Vector3 } from 'three';
import { GRENADE, launchers, type Solution, solutionOf } from './weapons.js';
import { BODY, muzzleOf } from './world.js';

/** A frame's search stops after the first round that hits. */
const QUICK = { rounds: 3, flights: 4 };
/** The flights in each frame for a search that takes longer than that. */
const SLOW_FLIGHTS = 12;

/** Returns a function that gives the throw that bursts at the target, or else the nearest try. */
export function makeThrower(): (feet: Vector3, target: Target) => Solution {
  // `previous` keeps the preview on one route, and lets each frame refine the last one's throw.
  let previous: Shot | undefined;
  // A hard throw is searched for over several frames. By then the player has moved, so what that
  // search finds is not thrown, but is the next frame's `previous`.
  let slow: Search | undefined;

  return (feet, target) => {
    const search = launchers.grenade.search(muzzleOf(feet), target, { radius: BODY, previous });
    for (let i = 0; i < QUICK.rounds && !search.shot.hit; i++) search.run(QUICK.flights);
    slow = search.shot.hit ? undefined : (slow ?? search);
    slow?.run(SLOW_FLIGHTS);
    previous = (slow ?? search).shot;
    if (slow?.done || slow?.shot.hit) slow = undefined;
    return solutionOf(GRENADE, search.shot);
  };
}

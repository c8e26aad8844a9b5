import { fly, type Path, type Search, type Shot } from 'leadshot';
import { length, minus } from '../../geometry.js';
import { type Arena, PATROL, RADIUS } from './arena.js';

/** In radians. Two hits whose launches differ by less are one way, found twice. */
const SAME_WAY = 1e-4;
/** In seconds. A pass this long before a hit is another one than the hit's own. */
const SOONER = 0.1;

export interface Way {
  readonly shot: Shot;
  readonly bounces: number;
}

/**
 * The search for every way to the target from one launch. It is the same whatever number of bounces
 * is allowed, so allowing more can only add ways. Nor does it matter how its work is cut up.
 */
export class Survey {
  readonly #arena: Arena;
  readonly #target: { path: Path; distance: number; speed: number };
  readonly #search: Search;
  readonly #found: Way[] = [];

  /** @param distance How far along its beat the target is at the launch. */
  constructor(arena: Arena, distance: number) {
    this.#arena = arena;
    this.#target = { path: arena.beat, distance, speed: PATROL.speed };
    this.#search = arena.gun.search(arena.settings.cannon, this.#target, {
      accept: (hit) => this.#note(hit),
    });
  }

  run(flights: number): void {
    this.#search.run(flights);
  }

  /** Earliest first. It ends the search. */
  ways(mostBounces: number): Way[] {
    this.run(Infinity);
    return this.#found
      .filter(({ bounces }) => bounces <= mostBounces)
      .sort((a, b) => a.shot.time - b.shot.time);
  }

  /** It declares `ways`. */
  code(): string {
    const { distance, speed } = this.#target;
    return `${this.#arena.code()}
const target = { path: beat, distance: ${distance}, speed: ${speed} };

// Note each hit and refuse it, so that the search goes on to the next.
const ways = [];
function accept(hit) {
  const { x, y } = hit.direction;
  const isNew = ways.every(({ direction: old }) => Math.hypot(old.x - x, old.y - y) > ${SAME_WAY});
  const bounces = fly(physics, hit, { maxTime: hit.time }).contacts.length;
  // A puck that crosses the target sooner never gets as far as this hit.
  const before = fly(physics, hit, { maxTime: Math.max(hit.time - ${SOONER}, dt) });
  const pass = before.closest(target);
  const isCutShort = pass.distance <= ${RADIUS.target} && pass.time < before.time;
  if (isNew && !isCutShort && bounces <= ${this.#arena.settings.bounces}) ways.push(hit);
  return false;
}
const search = gun.search(from, target, { accept });
while (!search.done) search.run(10); // In a game, once a frame.
ways.sort((a, b) => a.time - b.time);
console.log(ways.length, 'found');`;
  }

  /** It refuses each hit, so that the search goes on to the next. */
  #note(hit: Shot): boolean {
    const { gun, court } = this.#arena;
    const isNew = this.#found.every(
      ({ shot }) => length(minus(shot.direction, hit.direction)) > SAME_WAY,
    );
    const bounces = fly(gun.physics, hit, { maxTime: hit.time }).contacts.length;
    const before = fly(gun.physics, hit, { maxTime: Math.max(hit.time - SOONER, court.dt) });
    const pass = before.closest(this.#target);
    const isCutShort = pass.distance <= RADIUS.target && pass.time < before.time;
    if (isNew && !isCutShort) this.#found.push({ shot: hit, bounces });
    return false;
  }
}

import type { Flight, Shot } from 'leadshot';
import { clamp, length, minus, type Point, scatter } from '../../geometry.js';
import { BLAST, DT, HAND, MIDDLE, type Yard } from './yard.js';

/** Where he may stand, and how fast he runs. */
const PATCH = { left: 26, right: 41, start: 35, speed: 7 };
/** He runs to so far from a burst. */
const SAFE_DISTANCE = BLAST + 1.6;

export type Defence =
  | { readonly kind: 'safe' | 'caught' | 'dodges' }
  | { readonly kind: 'shoots'; readonly shot: Shot };

/** Where the opponent stands, and what he does about a grenade. */
export class Opponent {
  x = PATCH.start;
  /** A step ago. */
  before = this.x;
  #goal = this.x;
  #hasShot = false;

  get hand(): Point {
    return { x: this.x, y: HAND };
  }

  get middle(): Point {
    return { x: this.x, y: MIDDLE };
  }

  get isRunning(): boolean {
    return this.x !== this.#goal;
  }

  step(): void {
    const stride = PATCH.speed * DT;
    this.before = this.x;
    this.x = clamp(this.#goal, this.x - stride, this.x + stride);
  }

  /**
   * He shoots and runs by turns, if he sees the threat. The chance of that is his skill squared: the
   * reader can do neither, and would else hardly win a round.
   */
  defend(grenade: Flight, yard: Yard, skill: number, seed: number): Defence {
    const burst = grenade.position;
    if (length(minus(burst, this.middle)) > BLAST) return { kind: 'safe' };
    if (scatter(seed) >= skill * skill) return { kind: 'caught' };
    const shot = !this.#hasShot && yard.intercept(this.hand, grenade);
    this.#hasShot = Boolean(shot);
    if (shot) return { kind: 'shoots', shot };
    const way = burst.x > (PATCH.left + PATCH.right) / 2 ? -1 : 1;
    this.#goal = Math.round(burst.x + way * SAFE_DISTANCE);
    return { kind: 'dodges' };
  }
}

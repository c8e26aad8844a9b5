import type { Flight, Shot } from 'leadshot';
import { clamp, length, minus, type Point, scatter } from '../../geometry.js';
import { BLAST, DT, HAND, MIDDLE, type Yard } from './yard.js';

/** Where he may stand, and how fast he runs. */
const PATCH = { left: 26, right: 41, start: 35, speed: 7 };

export type Defence =
  | { readonly kind: 'safe' | 'caught' | 'dodges' }
  | { readonly kind: 'shoots'; readonly shot: Shot };

/** Where the opponent stands, and what he does about a grenade. */
export class Opponent {
  x = PATCH.start;
  /** A step ago. */
  before = this.x;
  #goal = this.x;
  #threats = 0;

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

  /** He sees a threat as often as his skill says, and shoots and runs by turns. */
  defend(grenade: Flight, yard: Yard, skill: number): Defence {
    this.#goal = this.x;
    const burst = grenade.position;
    if (length(minus(burst, this.middle)) > BLAST) return { kind: 'safe' };
    if (scatter(++this.#threats) >= skill) return { kind: 'caught' };
    const shot = this.#threats % 2 === 1 && yard.intercept(this.hand, grenade);
    if (shot) return { kind: 'shoots', shot };
    const room = BLAST + 1.6;
    this.#goal = Math.round(burst.x + (burst.x > (PATCH.left + PATCH.right) / 2 ? -room : room));
    return { kind: 'dodges' };
  }
}

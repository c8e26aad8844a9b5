import type { Level } from 'leadshot/level';
import { along, ORIGIN, type Point } from '../geometry.js';
import { Flier } from './projectile.js';

export interface Court {
  readonly dt: number;
  readonly maxBounces: number;
  readonly level: Level;
  /** The ball's. */
  readonly radius: number;
  pullAt(place: Point): Point;
}

/** An arrival with no more than so many steps' pull is a hop of a slide, and counts as no bounce. */
const HOP_STEPS = 6;
/** A ball with more contacts than this in one step is wedged. */
const MOST_CONTACTS = 16;
/**
 * With round numbers, a move often ends exactly on a surface. It bounces in that step, as it does in
 * `fly`, whatever the rounding: each cast is longer than its move by this factor.
 */
const OVERREACH = 1 + 1e-9;

/** A ball in a level. It bounces in mid-step, and spends the rest of the step at its new velocity. */
export class Bouncer extends Flier {
  /** Each with the step in which it came. */
  readonly bounces: { step: number; place: Point }[] = [];
  readonly #court: Court;

  constructor(court: Court, origin: Point, velocity: Point) {
    super(origin, velocity);
    this.#court = court;
  }

  step(): void {
    const { dt, level, radius, pullAt, maxBounces } = this.#court;
    let place = this.position;
    const pull = pullAt(place);
    if (!this.hasStopped) this.velocity = along(this.velocity, pull, dt);
    for (let left = this.hasStopped ? 0 : 1, contacts = 1; left > 0; contacts++) {
      const contact = level.cast(place, along(place, this.velocity, OVERREACH * left * dt), radius);
      const share = Math.min(1, OVERREACH * (contact?.fraction ?? 1));
      place = along(place, this.velocity, share * left * dt);
      if (!contact) break;
      left *= 1 - share;
      const { normal, restitution, friction = 0 } = contact;
      const [arrival, pressing] = [this.velocity, pull].map(
        ({ x, y }) => -(x * normal.x + y * normal.y),
      );
      const isHop = arrival <= HOP_STEPS * pressing * dt;
      const isSpent = contacts > MOST_CONTACTS || (!isHop && this.bounces.length >= maxBounces);
      if (restitution === undefined || isSpent) {
        this.ended = 1 - left;
        break;
      }
      const sliding = along(this.velocity, normal, arrival);
      this.velocity = along(along(ORIGIN, sliding, 1 - friction), normal, restitution * arrival);
      if (!isHop) this.bounces.push({ step: this.trail.length, place });
    }
    this.trail.push(place);
  }

  /** Its trail, with a corner at each bounce. */
  routeAt(blend: number): Point[] {
    const last = this.trail.length - 1;
    return this.trailAt(blend).flatMap((point, step) => [
      ...this.bounces
        .filter((bounce) => bounce.step === step && (step < last || blend === 1))
        .map(({ place }) => place),
      point,
    ]);
  }
}

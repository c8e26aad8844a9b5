import { along, between, length, ORIGIN, type Point } from '../geometry.js';
import { Flier } from './projectile.js';
import type { Cast } from './shapes.js';

export interface Court {
  readonly dt: number;
  readonly maxBounces: number;
  readonly cast: Cast;
  pullAt(place: Point): Point;
}

/** An arrival with no more than so many steps' pull is a hop of a slide, and counts as no bounce. */
const HOP_STEPS = 6;

/** A ball among obstacles. It bounces in mid-step, and spends the rest of the step at its new velocity. */
export class Bouncer extends Flier {
  /** Each with the step in which it came. */
  readonly bounces: { step: number; place: Point }[] = [];
  readonly #court: Court;

  constructor(court: Court, origin: Point, velocity: Point) {
    super(origin, velocity);
    this.#court = court;
  }

  step(): void {
    const { dt, cast, pullAt, maxBounces } = this.#court;
    let place = this.position;
    const pull = pullAt(place);
    if (!this.hasStopped) this.velocity = along(this.velocity, pull, dt);
    for (let left = this.hasStopped ? 0 : 1; left > 0; ) {
      const end = along(place, this.velocity, left * dt);
      const contact = cast(place, end);
      place = between(place, end, contact?.fraction ?? 1);
      if (!contact) break;
      left *= 1 - contact.fraction;
      const { restitution, friction = 0 } = contact;
      const normal = along(ORIGIN, contact.normal, 1 / length(contact.normal));
      const [arrival, pressing] = [this.velocity, pull].map(
        ({ x, y }) => -(x * normal.x + y * normal.y),
      );
      const isHop = arrival <= HOP_STEPS * pressing * dt;
      if (restitution === undefined || (!isHop && this.bounces.length >= maxBounces)) {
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

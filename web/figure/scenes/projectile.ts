import type { Physics } from 'leadshot';
import { along, between, minus, nearestToOrigin, type Point } from '../geometry.js';

/** Something that a game loop moves. It knows nothing of the solver, so a hit is a real one. */
export abstract class Flier {
  /** Where it was after each step, from launch on. */
  readonly trail: Point[];
  velocity: Point;
  /** The nearest that it has come to the target's middle. */
  miss = Infinity;
  /** The share of the last step after which its flight was over. */
  protected ended: number | undefined;

  constructor(origin: Point, velocity: Point) {
    this.trail = [origin];
    this.velocity = velocity;
  }

  abstract step(): void;

  get position(): Point {
    return this.trail[this.trail.length - 1];
  }

  get previous(): Point {
    return this.trail.at(-2) ?? this.position;
  }

  get hasStopped(): boolean {
    return this.ended !== undefined;
  }

  /**
   * Whether the last step made its nearest pass, or stopped, within `radius` of a target, which moved
   * from `before` to `after` meanwhile. If so, it stops there.
   */
  strikes(before: Point, after: Point, radius: number): boolean {
    const then = between(before, after, this.ended ?? 1);
    const { share, distance } = nearestToOrigin(
      minus(this.previous, before),
      minus(this.position, then),
    );
    this.miss = Math.min(this.miss, distance);
    if (distance > radius || (share === 1 && !this.hasStopped)) return false;
    this.stopAt(share);
    return true;
  }

  /** Stops it where the last step met the ground, at y = 0, if it did. */
  land(): void {
    const { previous, position } = this;
    if (position.y <= 0) this.stopAt(previous.y / (previous.y - position.y));
  }

  /** Cuts the last step short. */
  stopAt(share: number): void {
    this.trail[this.trail.length - 1] = between(this.previous, this.position, share);
    this.ended = (this.ended ?? 1) * share;
  }

  /** The trail as it stood part of the way through the last step. */
  trailAt(blend: number): Point[] {
    return [...this.trail.slice(0, -1), between(this.previous, this.position, blend)];
  }
}

/** In free flight, under gravity, drag and wind. */
export class Projectile extends Flier {
  readonly #physics: Physics;

  constructor(physics: Physics, origin: Point, velocity: Point) {
    super(origin, velocity);
    this.#physics = physics;
  }

  step(): void {
    const { order, dt, gravity, keep, wind } = this.#physics;
    for (const part of order.split('-')) {
      if (part === 'gravity') this.velocity = along(this.velocity, gravity, dt);
      else if (part === 'drag') this.velocity = between(wind, this.velocity, keep);
      else this.trail.push(along(this.position, this.velocity, dt));
    }
  }
}

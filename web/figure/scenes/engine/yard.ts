import type Matter from 'matter-js';
import type { Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { loadedMatter } from './source.js';

/** Matter's pixels, with y down. */
export const GROUND = 450;
export const MUZZLE: Point = { x: 80, y: GROUND - 34 };
export const SIZE = { ball: 8, target: 21, crate: 30, tower: 130 };
/** Matter's pixels to one unit of the stage. */
export const PIXELS_A_UNIT = 20;

export const onStage = ({ x, y }: Point): Point => ({
  x: x / PIXELS_A_UNIT,
  y: (GROUND - y) / PIXELS_A_UNIT,
});

/** Collision categories. What is loose can be knocked away. */
const [FIXED, LOOSE] = [1, 2];

/** One real Matter world: a tower, a target among crates, and a ball for each aim. */
export class Yard {
  readonly engine: Matter.Engine;
  readonly target: Matter.Body;
  readonly crates: Matter.Body[];
  readonly #matter = loadedMatter() as typeof Matter;
  readonly #obstacles: Matter.Body[];
  readonly #frictionAir: number;

  constructor({ tower, 'friction-air': frictionAir }: Settings) {
    const { Bodies, Composite, Engine } = this.#matter;
    const top = GROUND - tower.y;
    const fixed = { isStatic: true };
    const loose = { collisionFilter: { group: 0, category: LOOSE, mask: -1 } };
    const ground = Bodies.rectangle(0, GROUND + 200, 20_000, 400, fixed);
    const masonry = Bodies.rectangle(tower.x, top + 200, SIZE.tower, 400, fixed);
    const centre = { x: tower.x - SIZE.tower / 2 + SIZE.target, y: top - SIZE.target };
    this.target = Bodies.circle(centre.x, centre.y, SIZE.target, { ...loose, restitution: 0.4 });
    this.crates = [
      [0, 0],
      [1.1, 0],
      [0.55, 1],
      [0.55, 2],
    ].map(([across, up]) => {
      const [x, y] = [tower.x + 10 + across * SIZE.crate, top - (up + 0.5) * SIZE.crate];
      return Bodies.rectangle(x, y, SIZE.crate, SIZE.crate, {
        ...loose,
        density: 0.0002,
        friction: 0.03,
      });
    });
    this.engine = Engine.create();
    this.#obstacles = [masonry, ...this.crates];
    this.#frictionAir = frictionAir;
    Composite.add(this.engine.world, [ground, this.target, ...this.#obstacles]);
  }

  /** Balls pass through each other. One that only `senses` finds its contacts, and disturbs nothing. */
  launch(velocity: Point, senses: boolean): Matter.Body {
    return this.#addBall(MUZZLE, velocity, { isSensor: senses }, FIXED | LOOSE);
  }

  /** Swaps a ball that senses for one that bounces on, and meets nothing loose. */
  deflect(ball: Matter.Body): Matter.Body {
    const { Body, Composite } = this.#matter;
    const { x, y } = Body.getVelocity?.(ball) ?? ball.velocity;
    const turn = this.touching(ball).some(({ isStatic }) => !isStatic) ? -0.2 : 1;
    Composite.remove(this.engine.world, ball);
    return this.#addBall(ball.position, { x: turn * x, y: turn * y }, {}, FIXED);
  }

  #addBall(
    { x, y }: Point,
    velocity: Point,
    options: Matter.IBodyDefinition,
    mask: number,
  ): Matter.Body {
    const { Bodies, Body, Composite } = this.#matter;
    const ball = Bodies.circle(x, y, SIZE.ball, {
      frictionAir: this.#frictionAir,
      density: 0.012,
      restitution: 0.35,
      collisionFilter: { group: -1, category: FIXED, mask },
      ...options,
    });
    Composite.add(this.engine.world, ball);
    Body.setVelocity(ball, velocity);
    return ball;
  }

  blocks(a: Point, b: Point): boolean {
    return this.#matter.Query.ray(this.#obstacles, a, b, 2 * SIZE.ball).length > 0;
  }

  update(milliseconds: number): void {
    this.#matter.Engine.update(this.engine, milliseconds);
  }

  /** What Matter found a body to be touching in the last update. */
  touching(body: Matter.Body): Matter.Body[] {
    return (this.engine.pairs.list as Matter.Pair[])
      .filter(({ isActive, bodyA, bodyB }) => isActive && (bodyA === body || bodyB === body))
      .map(({ bodyA, bodyB }) => (bodyA === body ? bodyB : bodyA));
  }
}

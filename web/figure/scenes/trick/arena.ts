// The level of the trick scene, in metres: what is in it, and how the solver is told.
import { type Body, colliding, custom, type Launcher, launcher, type Path, path } from 'leadshot';
import { level, type Shape } from 'leadshot/level';
import type { Box, Point } from '../../geometry.js';
import { MOST_BOUNCES, type Settings } from '../../settings/schema.js';
import { rounded } from '../../settings/text.js';
import type { Court } from '../bouncer.js';
import { levelCode, literalOf } from '../shapes.js';

const STEPS_A_SECOND = 30;
export const DT = 1 / STEPS_A_SECOND;
export const ARENA: Box = { left: 0, right: 44, bottom: 0, top: 24.75 };
export const RADIUS = { puck: 0.3, bumper: 1.8, planet: 2.2, target: 0.9 };
export const PATROL = { reach: 4, speed: 3 };
export const GUN = { speed: 22, maxTime: 3.2, maxFlights: 1000 };
/** One stands, and the other lies. */
const WALL_SIZES = { 'wall-a': [0.7, 8], 'wall-b': [8, 0.7] } as const;
/** The thickness of the rails along the top and the bottom. */
export const RAIL = 0.4;
const BOUNCY = { restitution: 1 };

const SOLIDS = ['wall-a', 'wall-b', 'bumper', 'planet'] as const;

/** A puck that reaches one of the open sides is lost. */
const BOUNDS: Shape[] = [
  ...[RAIL, ARENA.top - RAIL].map((y): Shape => {
    const points = [ARENA.left, ARENA.right].map((x) => [x, y]);
    return { type: 'polyline', points, ...BOUNCY };
  }),
  ...[ARENA.left - RADIUS.puck, ARENA.right + RADIUS.puck].map((x): Shape => {
    const points = [ARENA.bottom, ARENA.top].map((y) => [x, y]);
    return { type: 'polyline', points };
  }),
];

function shapeOf(name: (typeof SOLIDS)[number], { x, y }: Point): Shape {
  const center = [x, y];
  if (name === 'planet') return { type: 'sphere', center, radius: RADIUS.planet };
  if (name === 'bumper') return { type: 'sphere', center, radius: RADIUS.bumper, ...BOUNCY };
  return { type: 'box', center, size: WALL_SIZES[name], ...BOUNCY };
}

export function wallsOf(settings: Settings): Box[] {
  return (['wall-a', 'wall-b'] as const).map((name) => {
    const [{ x, y }, [width, height]] = [settings[name], WALL_SIZES[name]];
    return {
      left: x - width / 2,
      right: x + width / 2,
      bottom: y - height / 2,
      top: y + height / 2,
    };
  });
}

function patrolCorners({ x, y }: Point): number[][] {
  return [0, 1, -1].map((side) => [x, rounded(y + side * PATROL.reach)]);
}

export class Arena {
  readonly court: Court;
  /** It allows the most bounces that the settings can ask for. */
  readonly gun: Launcher;
  readonly beat: Path;
  readonly #shapes: Shape[];

  constructor(readonly settings: Settings) {
    const { planet, pull, bounces, goal } = settings;
    const pullAt = (place: Point): Point => {
      const x = planet.x - place.x;
      const y = planet.y - place.y;
      const squared = x * x + y * y + 1;
      const share = pull / (squared * Math.sqrt(squared));
      return { x: share * x, y: share * y };
    };
    const step = ({ position, velocity }: Body): void => {
      const { x, y } = pullAt(position);
      velocity.x += x * DT;
      velocity.y += y * DT;
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
    };
    this.#shapes = [...SOLIDS.map((name) => shapeOf(name, settings[name])), ...BOUNDS];
    const solids = { level: level(this.#shapes), radius: RADIUS.puck };
    const { speed, maxTime, maxFlights } = GUN;
    const physics = colliding(custom({ dt: DT, step, gravity: [0, 0] }), {
      ...solids,
      maxBounces: MOST_BOUNCES,
      maxFlights,
    });
    this.gun = launcher({ physics, speed, maxTime });
    this.court = { ...solids, dt: DT, maxBounces: bounces, pullAt };
    this.beat = path(patrolCorners(goal), { loop: true });
  }

  /** The piece that the cannon is inside of. */
  get pieceOverCannon(): (typeof SOLIDS)[number] | undefined {
    const { cannon } = this.settings;
    const contact = this.court.level.cast(cannon, cannon);
    return contact ? SOLIDS[contact.surface] : undefined;
  }

  /** It declares `physics`, `gun`, `from` and `beat`. */
  code(): string {
    const { planet, pull, goal, cannon } = this.settings;
    return `import { colliding, custom, fly, launcher, path } from 'leadshot';
import { level } from 'leadshot/level';

// The game's own step: a planet pulls.
const dt = 1 / ${STEPS_A_SECOND};
const planet = ${literalOf(planet)};
function step({ position, velocity }) {
  const [x, y] = [planet.x - position.x, planet.y - position.y];
  const squared = x * x + y * y + 1;
  const share = ${pull} / (squared * Math.sqrt(squared));
  velocity.x += share * x * dt;
  velocity.y += share * y * dt;
  position.x += velocity.x * dt;
  position.y += velocity.y * dt;
}

// Two walls, the bumper, the planet, two rails and the open sides.
const arena = ${levelCode(this.#shapes)};
const physics = colliding(custom({ dt, step, gravity: [0, 0] }), {
  level: arena,
  radius: ${RADIUS.puck},
  maxBounces: ${MOST_BOUNCES},
  maxFlights: ${GUN.maxFlights},
});
const gun = launcher({ physics, speed: ${GUN.speed}, maxTime: ${GUN.maxTime} });
const from = ${literalOf(cannon)};
const beat = path(${literalOf(patrolCorners(goal))}, { loop: true });`;
  }
}

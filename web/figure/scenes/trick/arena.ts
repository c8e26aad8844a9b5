// The level of the trick scene, in metres: what is in it, and how the solver is told.
import { type Body, colliding, custom, type Launcher, launcher, type Path, path } from 'leadshot';
import type { Box, Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { rounded } from '../../settings/text.js';
import type { Court } from '../bouncer.js';
import {
  BOX_CODE,
  box,
  boxCode,
  DISC_CODE,
  disc,
  firstOf,
  type Plane,
  plane,
  planeCode,
} from '../shapes.js';
import { vectorCode } from '../words.js';

const STEPS_A_SECOND = 30;
export const DT = 1 / STEPS_A_SECOND;
export const ARENA: Box = { left: 0, right: 44, bottom: 0, top: 24.75 };
export const RADIUS = { puck: 0.3, bumper: 1.8, planet: 2.2, target: 0.9 };
export const PATROL = { reach: 4, speed: 3 };
const GUN = { speed: 22, maxTime: 3.2, maxFlights: 2000 };
const WALL = { long: 4, short: 0.35 };
const BOUNCY = { restitution: 1 };
/** The rails along the top and the bottom, as the puck's centre meets them. The sides are open. */
export const RAIL = 0.7;
const SURFACES: Plane[] = [
  { point: { x: 0, y: RAIL }, normal: { x: 0, y: 1 }, ...BOUNCY },
  { point: { x: 0, y: ARENA.top - RAIL }, normal: { x: 0, y: -1 }, ...BOUNCY },
  { point: { x: ARENA.left, y: 0 }, normal: { x: 1, y: 0 } },
  { point: { x: ARENA.right, y: 0 }, normal: { x: -1, y: 0 } },
];

function boxAround({ x, y }: Point, across: number, up: number): Box {
  return {
    left: rounded(x - across),
    right: rounded(x + across),
    bottom: rounded(y - up),
    top: rounded(y + up),
  };
}

/** One stands, and the other lies. */
export function wallsOf(settings: Settings, padding = 0): Box[] {
  const [long, short] = [WALL.long + padding, WALL.short + padding];
  return [boxAround(settings['wall-a'], short, long), boxAround(settings['wall-b'], long, short)];
}

function patrolCorners({ x, y }: Point): number[][] {
  return [0, 1, -1].map((side) => [x, rounded(y + side * PATROL.reach)]);
}

export class Arena {
  readonly court: Court;
  readonly gun: Launcher;
  readonly beat: Path;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    const { planet, pull, bumper, bounces, goal } = settings;
    const pullAt = ({ x, y }: Point): Point => {
      const squared = (planet.x - x) ** 2 + (planet.y - y) ** 2 + 1;
      const share = pull / (squared * Math.sqrt(squared));
      return { x: share * (planet.x - x), y: share * (planet.y - y) };
    };
    const step = ({ position, velocity }: Body): void => {
      const { x, y } = pullAt(position);
      velocity.x += x * DT;
      velocity.y += y * DT;
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
    };
    const cast = firstOf([
      ...wallsOf(settings, RADIUS.puck).map((wall) => box(wall, BOUNCY)),
      disc(bumper, RADIUS.bumper + RADIUS.puck, BOUNCY),
      disc(planet, RADIUS.planet + RADIUS.puck),
    ]);
    const { speed, maxTime, maxFlights } = GUN;
    const physics = colliding(custom({ dt: DT, step, gravity: [0, 0] }), {
      surfaces: SURFACES,
      cast,
      maxBounces: bounces,
      maxFlights,
    });
    this.#settings = settings;
    this.gun = launcher({ physics, speed, maxTime });
    this.court = {
      dt: DT,
      maxBounces: bounces,
      pullAt,
      cast: firstOf([cast, ...SURFACES.map(plane)]),
    };
    this.beat = path(patrolCorners(goal), { loop: true });
  }

  /** It declares `gun`, `from` and `beat`. */
  code(): string {
    const { planet, pull, bumper, bounces, goal, cannon } = this.#settings;
    const walls = wallsOf(this.#settings, RADIUS.puck).map(
      (wall) => `  box(${boxCode(wall)}, bouncy),`,
    );
    const corners = patrolCorners(goal).map((corner) => `[${corner.join(', ')}]`);
    return `import { colliding, custom, launcher, path } from 'leadshot';

// The game's own step: a planet pulls.
const dt = 1 / ${STEPS_A_SECOND};
const planet = ${vectorCode(planet)};
function step({ position, velocity }) {
  const [x, y] = [planet.x - position.x, planet.y - position.y];
  const squared = x ** 2 + y ** 2 + 1;
  const share = ${pull} / (squared * Math.sqrt(squared));
  velocity.x += share * x * dt;
  velocity.y += share * y * dt;
  position.x += velocity.x * dt;
  position.y += velocity.y * dt;
}

// Its obstacles. In a game, the engine has these ray tests.
${BOX_CODE}
${DISC_CODE}
const bouncy = { restitution: 1 };
const shapes = [
${walls.join('\n')}
  disc(${vectorCode(bumper)}, ${RADIUS.bumper + RADIUS.puck}, bouncy),
  disc(planet, ${RADIUS.planet + RADIUS.puck}),
];
const cast = (a, b) =>
  shapes.flatMap((shape) => shape(a, b) ?? []).sort((p, q) => p.fraction - q.fraction)[0];
const surfaces = [
${SURFACES.map((surface) => `  ${planeCode(surface)},`).join('\n')}
];

const flight = custom({ dt, step, gravity: [0, 0] });
const physics = colliding(flight, { surfaces, cast, maxBounces: ${bounces}, maxFlights: ${GUN.maxFlights} });
const gun = launcher({ physics, speed: ${GUN.speed}, maxTime: ${GUN.maxTime} });
const from = ${vectorCode(cannon)};
const beat = path([${corners.join(', ')}], { loop: true });`;
  }
}

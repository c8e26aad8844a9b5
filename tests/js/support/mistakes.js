// A physics, and a game that differs from it in some of its options.
import { ORDERS } from './physics.js';
import { dice } from './random.js';
import { pointsOf } from './simulator.js';
import { distance, toList } from './vectors.js';

const { fround, hypot, max } = Math;

export const CAUSES = [
  'dt',
  'gravity',
  'order',
  'keep',
  'quadraticDrag',
  'acceleration',
  'fallGravity',
  'maxFallSpeed',
];

/** Each cause alone, and each pair. */
export const MISTAKES = CAUSES.flatMap((first, i) => [
  [first],
  ...CAUSES.slice(i + 1).map((second) => [first, second]),
]);

/** The documented loop, with each number rounded to float32 as it is stored. */
function pointsInFloat32(world, origin, launch, steps) {
  const { dt, gravity, acceleration = [0, 0, 0], keep = 1, quadraticDrag = 0, order } = world;
  const { fallGravity = 1, maxFallSpeed = Infinity } = world;
  const down = Math.sign(gravity[1]);
  const [position, velocity] = [origin, launch].map((v) => Float32Array.from(v));
  const points = [[...position]];
  while (points.length <= steps) {
    for (const stage of order.split('-')) {
      const weight = velocity[1] * down > 0 ? fallGravity : 1;
      const kept = keep * max(0, 1 - quadraticDrag * hypot(...velocity) * dt);
      for (const i of [0, 1, 2]) {
        if (stage === 'gravity')
          velocity[i] += fround((gravity[i] * weight + acceleration[i]) * dt);
        if (stage === 'drag') velocity[i] *= fround(kept);
        if (stage === 'move') position[i] += fround(velocity[i] * fround(dt));
      }
      if (stage === 'gravity' && velocity[1] * down > maxFallSpeed)
        velocity[1] = down * maxFallSpeed;
    }
    points.push([...position]);
  }
  return points;
}

/** Two seconds of a throw that rises, and then falls fast enough to show each mistake. */
export function plantMistakes(causes, seed, { float32 = false } = {}) {
  const roll = dice(seed);
  const [metre, down] = roll.pick([
    [1, -1],
    [32, 1],
  ]);
  const flat = metre > 1 || roll.chance(0.3);
  const gainsFirst = (order) => order.indexOf('gravity') < order.indexOf('move');
  const described = {
    dt: roll.pick([1 / 60, 1 / 60, 1 / 30, 1 / 120]),
    gravity: [0, down * metre * roll.pick([9.81, 15]), 0],
    order: roll.pick(ORDERS),
    keep: roll.pick([1, 1, 0.998]),
  };
  const mistakes = {
    dt: () => described.dt * roll.pick([1.2, 0.5, 2, 60 / 64]),
    gravity: () => [0, described.gravity[1] * roll.pick([1.02, 0.9, 1.5]), 0],
    // Orders that differ only in where the drag comes can fly alike.
    order: () =>
      roll.pick(ORDERS.filter((order) => gainsFirst(order) !== gainsFirst(described.order))),
    keep: () => roll.between(0.992, 0.997),
    quadraticDrag: () => roll.between(0.002, 0.02) / metre,
    acceleration: () => [
      roll.pick([-1, 1]) * metre * roll.between(0.3, 3),
      0,
      flat ? 0 : roll.between(-1, 1),
    ],
    fallGravity: () => roll.pick([0.8, roll.between(1.2, 3)]),
    maxFallSpeed: () => metre * roll.between(2, 4),
  };
  const game = { ...described };
  for (const cause of causes) game[cause] = mistakes[cause]();
  // Half the time, it is the physics that has a force which the game lacks.
  const swaps = roll.chance(0.5);
  const [given, world] = swaps ? [game, described] : [described, game];

  const origin = [metre * roll.between(-20, 20), metre * roll.between(0, 5), 0];
  const velocity = [
    roll.between(5, 20),
    -down * roll.between(3, 8),
    flat ? 0 : roll.between(-5, 5),
  ].map((part) => metre * part);
  const steps = Math.round(2 / world.dt);
  const positions = float32
    ? pointsInFloat32(world, origin, velocity, steps)
    : pointsOf(world, origin, velocity, (steps - 1e-11) * world.dt);
  return { given, world, recording: { velocity, positions } };
}

/** The options that a message names. */
export const causesIn = (message) =>
  CAUSES.filter((cause) => new RegExp(`\\b${cause} is`).test(message));

/** The farthest that stepped(options) strays from a recording, as a share of its length. */
export function misfitOf(options, { velocity: launch, positions }) {
  const world = { ...options };
  for (const name of ['gravity', 'acceleration', 'wind', 'keep'])
    if (typeof world[name] === 'object') world[name] = toList(world[name]);
  const flown = pointsOf(world, positions[0], launch, positions.length * world.dt);
  const offs = positions.map((point, i) => distance(point, flown[i]));
  return Math.max(...offs) / distance(positions[0], positions.at(-1));
}

// Seeded scenes as plain data. A recording depends on each roll.
import { dice } from '../js/support/random.js';
import { add, addScaled, scale } from '../js/support/vectors.js';

export const ORDERS = [
  'gravity-drag-move',
  'gravity-move-drag',
  'drag-gravity-move',
  'drag-move-gravity',
  'move-gravity-drag',
  'move-drag-gravity',
];
const gravity = [0, -9.81, 0];

/** In the form that simulator.js flies. */
export const WORLDS = {
  vacuum: () => ({ gravity }),
  wind: (roll) => ({ gravity, drag: roll.between(0.02, 0.4), wind: roll.vector(5) }),
  steps: (roll) => ({ gravity, dt: 1 / 30, keep: roll.between(0.99, 1), order: roll.pick(ORDERS) }),
  slant: (roll) => ({ gravity: roll.vector(9), drag: 0.05 }),
  space: (roll) => ({ gravity: [0, 0, 0], drag: roll.pick([0, 0.1]) }),
  air: (roll) => ({ gravity, quadraticDrag: roll.between(0.001, 0.01), wind: roll.vector(3) }),
  airSteps: (roll) => ({ gravity, dt: 1 / 60, quadraticDrag: 0.004, order: roll.pick(ORDERS) }),
  arcade: (roll) => ({
    gravity: [0, 9.81, 0],
    dt: 1 / 60,
    arcade: roll.pick([
      { damping: [1.5, 0.5], useDamping: false },
      { damping: [0.8, 0.95], useDamping: true },
    ]),
  }),
};

export const RULES = {
  speed: (roll) => ({ speed: roll.between(20, 45) }),
  min: () => ({ speed: 'min' }),
  time: (roll) => ({ time: roll.between(0.5, 4) }),
  apex: (roll) => ({ apex: roll.between(8, 25) }),
  pitch: (roll) => ({ pitch: roll.between(0.3, 1.2) }),
  groundSpeed: (roll) => ({ groundSpeed: roll.between(10, 30) }),
};

export const FORMS = {
  still: (place) => place,
  steady: (position, vector) => ({ position, velocity: vector(4) }),
  accelerating: (position, vector) => ({ position, velocity: vector(4), acceleration: vector(1) }),
  turning: (position, vector, roll) => ({
    position,
    velocity: vector(5),
    turn: roll.pick([0.7, [0, 0, -1.2]]),
  }),
  path: (place, vector, roll) => ({
    points: [place, add(place, vector(9)), add(place, vector(14))],
    loop: roll.chance(0.5),
    distance: roll.between(0, 9),
    speed: roll.between(-3, 6),
  }),
  function(place, vector) {
    const [run, sway] = [vector(2), vector(1)];
    return (t) => addScaled(addScaled(place, run, t), sway, Math.sin(t));
  },
};

const wallAt = (x, height) => (a, b) =>
  a.x < x !== b.x < x && Math.abs(a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x)) < height;

/** What each adds to the launcher's `config`, and to the `options` of the aim. */
export const EXTRAS = {
  high: () => ({ config: { arc: 'high', maxTime: 12 } }),
  arc: () => ({ config: { maxTime: 12 }, options: { arc: 'high' } }),
  maxSpeed: (roll, _, { speed, groundSpeed = 0 }) => ({
    config: { maxSpeed: Math.max(roll.between(15, 35), Number(speed) || groundSpeed) },
  }),
  maxTime: (roll, _, { time = 0 }) => ({ config: { maxTime: time + roll.between(1, 3) } }),
  barrel: (roll) => ({ config: { barrel: roll.between(0.5, 3) } }),
  inherit: (_, vector) => ({ config: { inherit: 0.5 }, options: { shooterVelocity: vector(6) } }),
  pitchRange: (roll, _, { pitch = roll.between(0.2, 1.2) }) => ({
    config: { pitchRange: [pitch - 0.3, pitch + 0.3] },
  }),
  ceiling: (roll, _, { apex = 0 }) => ({ config: { ceiling: apex + roll.between(3, 15) } }),
  turret: (roll, vector) => ({
    config: { turnRate: roll.between(1, 4) },
    options: { facing: vector(1) },
  }),
  delay: (roll, vector) => ({ options: { delay: roll.between(0, 1), shooterVelocity: vector(5) } }),
  blocked: (roll) => ({
    options: { blocked: wallAt(10, roll.between(2, 9)), blockedTolerance: roll.pick([0.02, 0.1]) },
  }),
  skill: (roll) => ({
    options: { skill: { hitChance: 0.4, radius: 0.5, seed: Math.floor(roll.between(0, 999)) } },
  }),
};

/** The seed comes from the name, so that a new scene disturbs no other. */
export const diceFor = (name) =>
  dice([...name].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 7));

/** The words of `name` choose a world, a rule, a form and extras. What they leave open is rolled. */
export function sceneOf(name) {
  const roll = diceFor(name);
  const words = name.split(' ');
  const choose = (table) =>
    table[words.find((word) => word in table) ?? roll.pick(Object.keys(table))];
  const world = choose(WORLDS)(roll);
  const vector = (size) => roll.vector(size).map((part, i) => (world.arcade && i > 1 ? 0 : part));
  const from = vector(3);
  const place = add(vector(6), scale([1, 0, 0], roll.between(18, 45)));
  const scene = { world, from, config: choose(RULES)(roll), options: {} };
  scene.target = choose(FORMS)(place, vector, roll);
  for (const word of words.filter((each) => each in EXTRAS)) {
    const { config, options } = EXTRAS[word](roll, vector, scene.config);
    Object.assign(scene.config, config);
    Object.assign(scene.options, options);
  }
  return scene;
}

/** The launcher and the target of a scene, made by the given release. */
export function staged({ leadshot, engines }, { world, config, target }) {
  const { continuous, launcher, path, stepped } = leadshot;
  const { arcade, ...plain } = world;
  const physics = arcade
    ? engines.arcade({ ...plain, ...arcade })
    : (world.dt ? stepped : continuous)(world);
  const { points, loop, distance, speed } = target;
  return {
    bow: launcher({ ...config, physics }),
    target: points ? { path: path(points, { loop }), distance, speed } : target,
  };
}

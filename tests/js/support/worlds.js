// Seeded worlds in each family of physics, in metres with y up or in pixels with y down.
import { stepUnder } from './own-steps.js';
import { ORDERS } from './physics.js';
import { flatVectors } from './random.js';
import { add, addScaled, cross, length } from './vectors.js';

export const CLOSED_FORMS = ['continuous', 'stepped'];
export const FAMILIES = [
  ...CLOSED_FORMS,
  'quadratic',
  'quadratic-stepped',
  'arcade-drag',
  'arcade-damping',
];

/** With the options that act beside gravity. `mixture` draws any of them, and quadratic drag. */
export const FORCE_FAMILIES = ['acceleration', 'straight', 'platform', 'axes', 'rocket', 'mixture'];

/** Closed forms and quadratic drag again, with settings beyond those of most games. */
export const WIDE_FAMILIES = ['wide', 'wide-quadratic'];

const ZERO = [0, 0, 0];

function arcadeDrag(roll, useDamping) {
  const part = () => (useDamping ? roll.between(0.3, 0.95) : roll.between(10, 120));
  const [x, y] = [part(), part()];
  // Equal damping on both axes has a closed form, so only the default drag is given alike.
  const damping = roll.pick([[x, y], [x, 0], [0, y], useDamping ? [x, y] : [x, x]]);
  return { damping, useDamping };
}

/** With a drag from 1e-12 to 2, and steps of up to a quarter of a second. */
export function randomWorld(roll, { quadratic = false, vector = roll.vector } = {}) {
  const gravity = roll.pick([[0, -9.81, 0], [0, -9.81, 0], vector(roll.between(1, 30)), [0, 0, 0]]);
  const drag = roll.pick([0, 0, 1e-12, roll.between(0, 0.3), roll.between(0, 2)]);
  const world = { gravity, wind: vector(roll.pick([0, roll.between(0, 15)])) };
  if (quadratic) world.quadraticDrag = roll.between(0.001, 0.02);
  if (roll.chance(0.5)) return { ...world, drag };
  const dt = roll.pick([1 / 144, 1 / 60, 1 / 20, quadratic ? 1 / 30 : 0.25]);
  return { ...world, dt, keep: Math.exp(-drag * dt), order: roll.pick(ORDERS) };
}

function withWideRanges(roll, quadratic) {
  const vector = roll.chance(0.3) ? flatVectors(roll) : roll.vector;
  const world = randomWorld(roll, { quadratic, vector });
  return { world, metre: 1, vector, speeds: [5, 80], times: [0.05, 8] };
}

/** A ball that curls about some axis, in still air. Its step is the same wherever it starts. */
function withOwnStep(roll) {
  const vector = roll.chance(0.4) ? flatVectors(roll) : roll.vector;
  const spin =
    vector === roll.vector ? roll.vector(roll.between(0, 0.4)) : [0, 0, roll.between(-0.4, 0.4)];
  const [gravity, drag] = [[0, -9.81, 0], roll.between(0, 0.01)];
  const step = stepUnder((_, velocity) =>
    addScaled(add(gravity, cross(spin, velocity)), velocity, -drag * length(velocity)),
  );
  return { world: { gravity, dt: 1 / 60, step }, metre: 1, vector };
}

function withForces(family, roll, options) {
  const inSteps = family === 'axes' || roll.chance(0.65);
  const plain =
    family === 'mixture' && roll.chance(0.4) ? ['quadratic', 'quadratic-stepped'] : CLOSED_FORMS;
  const scene = worldIn(plain[inSteps ? 1 : 0], roll, {
    upright: family === 'platform' || family === 'rocket' || options.upright,
  });
  const { world, metre, vector } = scene;
  const pull = Math.hypot(...world.gravity);
  const draws = {
    acceleration: () => vector((pull || 5 * metre) * roll.between(0.02, 0.3)),
    fallGravity: () => (roll.chance(0.8) ? roll.between(1.2, 3) : roll.between(0.6, 0.9)),
    maxFallSpeed: () => metre * roll.between(10, 50),
    thrust: () => metre * (roll.chance(0.7) ? roll.between(1, 25) : -roll.between(0.5, 4)),
    topSpeed: () => metre * roll.between(30, 100),
    keep: () =>
      [0, 1, 2].map(() => Math.exp(-roll.pick([0, 1, 1]) * roll.between(0, 1) * world.dt)),
  };
  const names = {
    acceleration: ['acceleration'],
    straight: roll.pick([['thrust'], ['thrust', 'topSpeed']]),
    platform: roll.pick([['fallGravity'], ['maxFallSpeed'], ['fallGravity', 'maxFallSpeed']]),
    axes: ['keep'],
    rocket: roll.pick([['thrust'], ['thrust'], ['thrust', 'topSpeed'], ['topSpeed']]),
    mixture: Object.keys(draws).filter((name) => roll.chance(0.5) && (inSteps || name !== 'keep')),
  }[family];
  for (const name of names) world[name] = draws[name]();
  if (family === 'straight') Object.assign(world, { gravity: ZERO, wind: ZERO });
  return scene;
}

/**
 * A `world` for the simulator, the length of a `metre` in it, and a source of random vectors, which
 * are flat in a 2D game. An `upright` world always has gravity, and that is along y. A family can
 * also give the ranges of `speeds` and `times` to plant.
 */
export function worldIn(family, roll, { upright = false } = {}) {
  if (FORCE_FAMILIES.includes(family)) return withForces(family, roll, { upright });
  if (family === 'own-step') return withOwnStep(roll);
  if (WIDE_FAMILIES.includes(family)) return withWideRanges(roll, family === 'wide-quadratic');
  const isArcade = family.startsWith('arcade');
  const inPixels = isArcade || roll.chance(0.3);
  const metre = inPixels ? roll.pick([16, 32]) : 1;
  const vector = inPixels || roll.chance(0.3) ? flatVectors(roll) : roll.vector;
  let gravity = inPixels ? [0, roll.pick([200, 300, 900]), 0] : [0, -9.81, 0];
  if (!upright && roll.chance(0.25)) {
    gravity = roll.chance(0.5) ? ZERO : vector(metre * roll.between(3, 25));
  }
  const inWorld = (world) => ({ world: { gravity, ...world }, metre, vector });

  if (isArcade) {
    const arcade = arcadeDrag(roll, family === 'arcade-damping');
    return inWorld({ wind: ZERO, dt: roll.pick([1 / 60, 1 / 60, 1 / 30]), arcade });
  }
  const air = { wind: roll.chance(0.4) ? vector(metre * roll.between(0, 10)) : ZERO };
  if (family.startsWith('quadratic')) air.quadraticDrag = roll.between(0.001, 0.02) / metre;
  const drag = roll.pick([0, 0, roll.between(0, 0.3), roll.between(0, 1)]);
  if (!family.endsWith('stepped')) return inWorld({ ...air, drag });
  const dt = roll.pick([1 / 144, 1 / 60, 1 / 60, 1 / 20]);
  return inWorld({ ...air, dt, keep: Math.exp(-drag * dt), order: roll.pick(ORDERS) });
}

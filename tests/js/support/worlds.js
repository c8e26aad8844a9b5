// Seeded worlds in each family of physics, in metres with y up or in pixels with y down.
import { flatVectors, ORDERS } from './planting.js';

export const CLOSED_FORMS = ['continuous', 'stepped'];
export const FAMILIES = [
  ...CLOSED_FORMS,
  'quadratic',
  'quadratic-stepped',
  'arcade-drag',
  'arcade-damping',
];

const ZERO = [0, 0, 0];

function arcadeDrag(roll, useDamping) {
  const part = () => (useDamping ? roll.between(0.3, 0.95) : roll.between(10, 120));
  const [x, y] = [part(), part()];
  // Equal damping on both axes has a closed form, so only the default drag is given alike.
  const damping = roll.pick([[x, y], [x, 0], [0, y], useDamping ? [x, y] : [x, x]]);
  return { damping, useDamping };
}

/**
 * A `world` for the simulator, the length of a `metre` in it, and a source of random vectors, which
 * are flat in a 2D game. An `upright` world always has gravity, and that is along y.
 */
export function worldIn(family, roll, { upright = false } = {}) {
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

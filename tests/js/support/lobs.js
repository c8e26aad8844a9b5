// Planted shots under quadratic drag, over the whole range of speeds and elevations.
import { sceneFrom } from './planting.js';
import { dice } from './random.js';
import { fly } from './simulator.js';
import { addScaled, radians, scale } from './vectors.js';

const ZERO = [0, 0, 0];

/** A scene for faults.js. */
export function plantLob(seed) {
  const roll = dice(seed);
  const speed = roll.between(15, 400);
  const world = {
    gravity: [0, -9.81, 0],
    quadraticDrag: roll.between(0.001, 0.02),
    wind: roll.vector(roll.between(0, 15)),
  };
  if (roll.chance(0.25)) world.dt = 1 / 60;
  const pitch = radians(roll.between(-30, 85));
  const heading = roll.between(0, 2 * Math.PI);
  const flat = Math.cos(pitch);
  const direction = [flat * Math.cos(heading), Math.sin(pitch), flat * Math.sin(heading)];
  const time = roll.between(0.2, 14);
  const shot = { delay: 0, time, speed, velocity: scale(direction, speed) };
  const impact = fly(world, ZERO, shot.velocity, time);
  const velocity = roll.vector(roll.pick([0, roll.between(0, 10)]));
  return sceneFrom({
    seed,
    family: 'lob',
    rule: 'speed',
    form: 'steady',
    world,
    from: ZERO,
    config: { speed },
    options: { shooterVelocity: ZERO, delay: 0 },
    motion: { position: addScaled(impact, velocity, -time), velocity, acceleration: ZERO },
    shot,
  });
}

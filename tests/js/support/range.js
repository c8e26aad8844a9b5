// Fires shots in a real engine from engines.js.
import { addScaled, distance, scale, sub, toList } from './vectors.js';

/** The launch point, and the position after each step. */
export function record(game, velocity, steps) {
  game.setVelocity(velocity);
  const positions = [game.position()];
  for (let i = 0; i < steps; i++) {
    game.step();
    positions.push(game.position());
  }
  game.free?.();
  return positions;
}

/** How far from the target the body is at the shot's time. `dt` is in the unit of that time. */
export function missOf(game, dt, { velocity, time }, target) {
  const steps = Math.max(1, Math.ceil(time / dt));
  const [before, after] = record(game, velocity, steps).slice(-2);
  const reached = addScaled(before, sub(after, before), time / dt - (steps - 1));
  return distance(reached, addScaled(toList(target.position), toList(target.velocity), time));
}

/**
 * How far apart a projectile and its target are at the shot's time, with the engine moving both.
 * `step` plays one step of length `dt`, and `places` gives the two positions.
 */
export function gapAt({ status, time }, dt, step, places) {
  if (status !== 'hit') throw new Error(`The shot is ${status}`);
  const steps = Math.max(1, Math.ceil(time / dt));
  const gap = () => sub(...places().map(toList));
  for (let i = 1; i < steps; i++) step();
  const before = gap();
  step();
  return Math.hypot(...addScaled(before, sub(gap(), before), time / dt - (steps - 1)));
}

/** A speed and a moving target that it reaches on both arcs, in an engine's own units. */
export function sceneOf({ size, second, gravity, flat }) {
  const inUnits = ([x, y, z], factor) =>
    scale([x, -Math.sign(gravity[1]) * y, flat ? 0 : z], factor);
  return {
    speed: (35 * size) / second,
    target: {
      position: inUnits([22, 3, -6], size),
      velocity: inUnits([-1, 0.5, 1], size / second),
    },
  };
}

// Targets of each form that pass through a given point, and where they are at any time.
import { path } from 'leadshot';
import { travelOf } from './simulator.js';
import { add, addScaled, cross, distance, dot, length, scale, sub } from './vectors.js';

const { cos, sin } = Math;

export const FORMS = ['still', 'steady', 'accelerating', 'turning', 'path', 'function'];

function placeOnPath({ path: { points, loop }, distance: start, speed }) {
  const corners = loop ? [...points, points[0]] : points;
  const legs = corners.slice(1).map((corner, i) => distance(corner, corners[i]));
  const total = legs.reduce((sum, leg) => sum + leg);
  return (t) => {
    let left = loop ? (start + speed * t) % total : start + speed * t;
    for (const [i, leg] of legs.entries()) {
      if (left <= leg) return addScaled(corners[i], sub(corners[i + 1], corners[i]), left / leg);
      left -= leg;
    }
    return corners.at(-1);
  };
}

function travelAfter(t, world, { velocity, acceleration, turn }) {
  if (!turn) return travelOf(world, velocity, acceleration, t);
  const rate = length(turn);
  const along = scale(turn, dot(velocity, turn) / (rate * rate));
  const forward = addScaled(scale(along, t), sub(velocity, along), sin(rate * t) / rate);
  return addScaled(forward, cross(turn, velocity), (1 - cos(rate * t)) / (rate * rate));
}

/** For a `motion`, which is plain data: the `target` to aim at, and its position `at` any time. */
export function targetFrom(form, motion, world) {
  if (form === 'still') return { target: motion, at: () => motion, motion };
  if (form === 'path') {
    const { points, loop } = motion.path;
    return { target: { ...motion, path: path(points, { loop }) }, at: placeOnPath(motion), motion };
  }
  const at = (t) => add(motion.position, travelAfter(t, world, motion));
  return { target: form === 'function' ? at : motion, at, motion };
}

function pathThrough(roll, vector, impact, when, speed, metre) {
  const points = [impact];
  for (let i = 0; i < 6; i++) points.push(add(points.at(-1), vector(metre * roll.between(1, 40))));
  let lead = 0;
  while (lead <= speed * when) {
    const leg = metre * roll.between(1, 40);
    points.unshift(add(points[0], vector(leg)));
    lead += leg;
  }
  // The hit is inside a leg, or now and then on a corner.
  const index = points.indexOf(impact);
  if (roll.chance(0.9)) points[index + 1] = addScaled(impact, sub(impact, points[index - 1]), 0.5);
  return { path: { points, loop: roll.chance(0.5) }, distance: lead - speed * when, speed };
}

/**
 * A target that is at `impact` at time `when`. Beside `FORMS`, it can be `falling`, which in a vacuum
 * runs straight as the projectile sees it. `metre` is the length of one in the scene's units.
 */
export function targetThrough(roll, vector, form, impact, when, fastest, metre = 1, world = {}) {
  if (form === 'still') return targetFrom(form, impact);
  const speed = roll.between(0, fastest);
  if (form === 'path')
    return targetFrom(form, pathThrough(roll, vector, impact, when, speed, metre));
  const moving = (motion) => {
    const position = sub(impact, travelAfter(when, world, motion));
    return targetFrom(form, { position, ...motion }, world);
  };
  const velocity = vector(speed);
  if (form === 'falling') return moving({ velocity, acceleration: world.gravity });
  const acceleration = vector(form === 'accelerating' ? metre * roll.between(0, 12) : 0);
  const turn = vector === roll.vector ? vector(roll.between(0.01, 3)) : [0, 0, roll.between(-3, 3)];
  const turns = form === 'turning' || form === 'function';
  return moving(turns ? { velocity, turn } : { velocity, acceleration });
}

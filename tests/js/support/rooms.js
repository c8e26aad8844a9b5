// Bank shots that are planted in a room, with each direct shot walled off.
import { colliding, launcher } from 'leadshot';
import { castBalls, flyAmong } from './bounces.js';
import { physicsOf } from './physics.js';
import { dice, flatVectors } from './random.js';
import { fly } from './simulator.js';
import { targetThrough } from './targets.js';
import { distance, length, scale, toList } from './vectors.js';

const { abs, asin, hypot, max, min } = Math;
const MAX_TIME = 4;

/** A box round the origin, with each side at its own distance, slant and material. */
export function randomRoom(roll, flat) {
  return (flat ? [0, 1] : [0, 1, 2]).flatMap((axis) =>
    [1, -1].map((side) => {
      const slant = roll.chance(0.3) ? 0.2 : 0;
      const away = axis === 1 && side === 1 ? roll.between(1, 3) : roll.between(5, 14);
      return {
        point: [0, 1, 2].map((i) => (i === axis ? -side * away : 0)),
        normal: [0, 1, 2].map((i) =>
          i === axis ? side : flat && i === 2 ? 0 : roll.between(-slant, slant),
        ),
        restitution: roll.between(0.5, 1),
        friction: roll.pick([0, roll.between(0, 0.3)]),
      };
    }),
  );
}

/** Half are in steps. Of those in 2D, a third are seen from above. */
export function roomWorld(roll, { flat, quadratic }) {
  const gravity = flat && roll.chance(1 / 3) ? [0, 0, 0] : [0, -9.81, 0];
  const drag = roll.pick([0, roll.between(0, 0.4)]);
  const air = quadratic ? { quadraticDrag: roll.between(0.002, 0.02) } : {};
  if (roll.chance(0.5)) return { gravity, drag, ...air };
  const order = roll.pick(['gravity-drag-move', 'gravity-drag-move', 'move-drag-gravity']);
  return { gravity, dt: 1 / 60, keep: Math.exp(-drag / 60), order, ...air };
}

/** What the rule holds fixed, as the judge measures it on a flight from the origin. */
export function ruleValue(rule, velocity, flight) {
  const [x, y, z] = toList(velocity);
  if (rule === 'apex') return max(...flight.points.map(({ position }) => position[1]));
  if (rule === 'impactPitch') return asin(flight.velocity[1] / length(flight.velocity));
  const speed = hypot(x, y, z);
  return { speed, min: speed, time: flight.time, pitch: asin(y / speed), groundSpeed: hypot(x, z) }[
    rule
  ];
}

const isClear = ({ points }, blocked) =>
  points.every(({ position }, i) => i === 0 || !blocked(points[i - 1].position, position));

/**
 * A shot that hits after one to three bounces. The walls are balls, which `blocked` tests, or
 * which `cast` finds if `through` says so.
 */
export function plantBank(seed, options = {}) {
  const { flat = true, rule = 'speed', through = 'blocked', forms = ['still', 'steady'] } = options;
  const roll = dice(seed);
  const vector = flat ? flatVectors(roll) : roll.vector;
  const world = roomWorld(roll, { flat, ...options });
  if (rule === 'apex') world.gravity = [0, -9.81, 0];
  for (;;) {
    const room = { surfaces: randomRoom(roll, flat), radius: roll.pick([0, 0.2]) };
    const velocity = vector(roll.between(10, 22));
    const time = roll.between(0.5, 3);
    const flight = flyAmong(world, room, [0, 0], velocity, time);
    const bounces = flight.contacts.length;
    if (bounces < 1 || bounces > 3 || length(flight.position) < 3) continue;
    const value = ruleValue(rule, velocity, flight);
    if (rule === 'apex' && !(value > max(0.5, flight.position[1]))) continue;
    const { target, at } = targetThrough(
      roll,
      vector,
      roll.pick(forms),
      flight.position,
      time,
      2,
      1,
      world,
    );
    const held = rule === 'min' ? { speed: 'min' } : { [rule]: value };
    const config = { ...held, maxTime: MAX_TIME, maxSpeed: 30 };

    const direct = launcher({ ...config, physics: physicsOf(world) }).aimAll([0, 0], target);
    const balls = direct.map((shot) => ({
      centre: fly(world, [0, 0], shot.velocity, shot.time / 2),
      radius: min(1.5, length(flight.position) / 5),
    }));
    const blocked = castBalls(balls);
    if (!isClear(flight, blocked) || balls.some((ball) => length(ball.centre) < 1.1 * ball.radius))
      continue;
    const collisions = through === 'cast' ? { ...room, cast: blocked } : room;
    const bowWith = (library, { maxFlights, maxBounces, ...limits } = {}) => {
      const physics = library.colliding(physicsOf(world), {
        ...collisions,
        maxFlights,
        maxBounces,
      });
      return library.launcher({ ...config, ...limits, physics });
    };
    const bow = bowWith({ colliding, launcher });
    const aimOptions = through === 'cast' ? {} : { blocked };
    const aim = (more) => bow.aim([0, 0], target, { ...aimOptions, ...more });
    const speed = length(velocity);
    return {
      world,
      room,
      rule,
      value,
      speed,
      time,
      bounces,
      target,
      at,
      blocked,
      bow,
      bowWith,
      aimOptions,
      aim,
    };
  }
}

/** What is wrong with a hit when the judge flies it, or undefined. */
export function faultOfBank({ world, room, rule, value, at, blocked }, shot) {
  const withSlides = { ...room, maxBounces: 1000 };
  const flight = flyAmong(world, withSlides, shot.origin, shot.velocity, shot.time);
  const size = max(1, length(at(0)), shot.speed * shot.time);
  const miss = distance(flight.position, at(shot.delay + shot.time));
  if (!(miss <= 1e-6 * size)) return `misses by ${miss}`;
  // Ray tests are chords, which stray from the flight by up to a thousandth of its length.
  const deeply = (a, b) => {
    const hit = blocked(a, b);
    return (
      hit?.fraction === 0 &&
      blocked(
        scale(hit.normal, 1e-3 * size).map((part, i) => part + a[i]),
        b,
      )?.fraction === 0
    );
  };
  if (!isClear(flight, deeply)) return 'goes through a wall';
  const slack = { min: Infinity, apex: 1e-3, impactPitch: world.dt ? 0.2 : 1e-4 }[rule] ?? 1e-6;
  const off = abs(ruleValue(rule, shot.velocity, flight) - value);
  return off <= slack * max(1, value) ? undefined : `is ${off} off its rule`;
}

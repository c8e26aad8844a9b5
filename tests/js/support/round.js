// Scenes of round numbers, as a game's author types them. Random numbers never meet a tie, and these do:
// a top on a whole step, a landing at the very end of one, or a flight that is straight up.
import { colliding, launcher } from 'leadshot';
import { flyAmong } from './bounces.js';
import { ORDERS, physicsOf } from './physics.js';
import { dice } from './random.js';
import { fly } from './simulator.js';
import { distance, length, scale, toList } from './vectors.js';

const { atan2, hypot, max, round } = Math;

/** In pixels with y down, by the second or by the frame, and in metres with y up. */
const UNITS = [
  { dt: 1 / 60, gravity: [1000, 600, 900, 1200], speed: 300, pixel: 5 },
  { dt: 1 / 50, gravity: [1000, 500], speed: 300, pixel: 5 },
  { dt: 1, gravity: [0.5, 0.2, 1, 0.25], speed: 6, pixel: 5 },
  { dt: 1 / 60, gravity: [-10, -30], speed: 6, pixel: 0.25 },
];

export const ROUND_FAMILIES = {
  plain: () => ({}),
  'a heavy fall': ({ roll }) => ({ fallGravity: roll.pick([1.5, 2, 3]) }),
  'a platformer': ({ roll, speed }) => ({
    fallGravity: 2,
    maxFallSpeed: speed * roll.pick([1, 2]),
  }),
  thrust: ({ roll, pull }) => ({ thrust: pull * roll.pick([0.1, 0.25, -0.1]) }),
  'a top speed': ({ speed }) => ({ fallGravity: 2, topSpeed: 2 * speed }),
  damped: ({ roll }) => ({ keep: roll.pick([0.99, 0.98]), fallGravity: roll.pick([1, 2]) }),
};

/** A launch from whole pixels that is a whole number of g·dt. With a `room`, a level floor is at 0. */
export function roundScene(family, seed, { bounces = false, smooth = false } = {}) {
  const roll = dice(seed);
  const whole = (least, most) => round(roll.between(least, most));
  const { dt, gravity, speed, pixel } = roll.pick(UNITS);
  const g = roll.pick(gravity);
  const up = -Math.sign(g);
  const forces = ROUND_FAMILIES[family]({ roll, speed, pull: Math.abs(g) });
  const steps = smooth ? {} : { dt, order: roll.pick([ORDERS[0], ORDERS[0], ...ORDERS]) };
  const world = { gravity: [0, g, 0], ...forces, ...steps };
  const kicks = roll.pick([0, whole(-10, 45), whole(10, 45), 6 * whole(1, 7)]);
  const across = roll.pick([kicks > 0 ? 0 : 1, 0.5, 1, 1.5]) * speed;
  const velocity = [across, (-g * kicks) / (1 / dt), 0];
  const origin = [
    pixel * whole(0, 20),
    up * pixel * roll.pick([kicks > 0 ? 0 : 2, whole(1, 60)]),
    0,
  ];
  const surfaces = [{ point: [0, 0], normal: [0, up], restitution: roll.pick([1, 1, 0.5]) }];
  if (roll.chance(0.5))
    surfaces.push({ point: [pixel * 20 * whole(2, 4), 0], normal: [-1, 0], restitution: 1 });
  const room = bounces ? { surfaces, maxBounces: 10_000 } : undefined;
  const free = physicsOf(world);
  const flown = (launch, time) =>
    room
      ? flyAmong(world, room, launch.origin, launch.velocity, time).position
      : fly(world, launch.origin, launch.velocity, time);
  const physics = room ? colliding(free, room) : free;
  return {
    roll,
    world,
    up,
    pixel,
    physics,
    launch: { origin, velocity },
    time: 10 * whole(3, 15) * dt,
    flown,
  };
}

/** Aims from the scene under a round rule, at the end of its flight or at whole pixels near that. */
export function roundShots({ roll, up, pixel, physics, launch, time, flown }) {
  const end = flown(launch, time);
  const target = roll.chance(0.5)
    ? end
    : scale(
        end.map((part) => round(part / pixel)),
        pixel,
      );
  const [x, y] = launch.velocity;
  const rules = [{ speed: hypot(x, y) }, { time }, { pitch: atan2(up * y, x) }, { speed: 'min' }];
  if (x > 0) rules.push({ groundSpeed: x }, { apex: pixel * 20 });
  const bow = launcher({ ...roll.pick(rules), physics, maxTime: 1.5 * time });
  const hits = ['low', 'high'].map((arc) => bow.aim(launch.origin, target, { arc }));
  return hits
    .filter(({ hit }) => hit)
    .map((shot) => {
      const size = max(
        1,
        distance(target, launch.origin),
        length(toList(shot.velocity)) * shot.time,
      );
      return { shot, target, miss: distance(flown(shot, shot.time), target), size };
    });
}

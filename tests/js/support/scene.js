// Scenes written by hand, in the form that the judge in faults.js takes, and brute force for them.
import { launcher } from 'leadshot';
import { breachesOf } from './faults.js';
import { RULES } from './measures.js';
import { physicsOf } from './physics.js';
import { fly, travelOf } from './simulator.js';
import { add, addScaled, scale, sub, toList } from './vectors.js';

const ZERO = [0, 0, 0];

export const VACUUM = { gravity: [0, -9.81, 0] };

function positionsOf(world, target) {
  const { position = target, velocity = ZERO, acceleration = ZERO } = target;
  const [start, run, pull] = [position, velocity, acceleration].map(toList);
  return (t) => add(start, travelOf(world, run, pull, t));
}

/** A shooter at the origin. Only a target that turns or follows a path needs its own `at`. */
export function sceneWith({
  world = VACUUM,
  config,
  target,
  at = positionsOf(world, target),
  options,
}) {
  const bow = launcher({ ...config, physics: physicsOf(world) });
  return {
    world,
    config,
    at,
    from: ZERO,
    rule: config.speed === 'min' ? 'min' : [...RULES, 'impactPitch'].find((rule) => rule in config),
    bow,
    options: { shooterVelocity: ZERO, delay: 0, ...options },
    aim: (more) => bow.aim(ZERO, target, { ...options, ...more }),
    aimAll: () => bow.aimAll(ZERO, target, options),
  };
}

/** Aims, and returns the shot if it hits when flown, within its rule and its limits. */
export function expectTrueHit(scene, options) {
  const shot = scene.aim(options);
  expect(shot.status).toBe('hit');
  expect(breachesOf(scene, shot)).toEqual([]);
  return shot;
}

/** The one launch that hits at each of 500 times. It needs linear drag, no wind, and gravity along y. */
export function launchesUntil({ world, at }, longest) {
  return Array.from({ length: 500 }, (_, i) => {
    const time = (longest * (i + 1)) / 500;
    const [carry, fall] = fly(world, ZERO, [1, 0], time);
    return { time, velocity: scale(sub(at(time), [0, fall, 0]), 1 / carry) };
  });
}

/** Where and when a flight last comes down through the height `y`, whichever way y points. */
export function landingOf(world, origin, velocity, y, longest) {
  const heightOf = (point) => -Math.sign(world.gravity[1]) * (point[1] - y);
  let [last, landing] = [{ point: toList(origin), time: 0 }];
  fly(world, origin, velocity, longest, (point, time) => {
    const [before, after] = [heightOf(last.point), heightOf(point)];
    const share = before / (before - after);
    if (before > 0 && after <= 0) {
      landing = {
        point: addScaled(last.point, sub(point, last.point), share),
        time: last.time + share * (time - last.time),
      };
    }
    last = { point, time };
  });
  return landing;
}

// The rule velocity, and the choice of its moment.
import { colliding, continuous, launcher, stepped } from 'leadshot';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { faultOfRelease, plantRelease } from './support/releases.js';
import { closestApproach } from './support/simulator.js';
import { CLOSED_FORMS } from './support/worlds.js';

const WORLD = { gravity: [0, -10] };
const physics = continuous(WORLD);
const bay = launcher({ physics, velocity: [0, 0] });
// From 45 up, a bomb falls for 3, and is carried 60 on.
const FROM = [0, 45];
const RUN = { shooterVelocity: [20, 0], maxDelay: 30 };

test('a diving bomber lets go at the moment that hits', () => {
  const bomber = launcher({ physics: stepped({ dt: 0.1, gravity: [0, -4.9] }), velocity: [0, 0] });
  const shot = bomber.aim(
    [0, 60],
    { position: [120, 0], velocity: [2, 0] },
    { shooterVelocity: [17, -4], maxDelay: 10 },
  );
  expect(shot).toMatchObject({ hit: true, speed: 0, velocity: { x: 17, y: -4, z: 0 } });
  expect(shot.delay).toBeCloseTo(4.669, 3);
});

test.each([
  [{}, 7],
  [{ maxDelay: 7 }, 7],
  [{ maxDelay: 1e12 }, 7],
  [{ delay: 7, maxDelay: undefined }, 7],
  [{ delay: 3 }, 7],
  [{ previous: bay.aim(FROM, [205, 0], RUN) }, 7],
])('with %j, the moment is %d', (more, delay) => {
  const shot = bay.aim(FROM, [200, 0], { ...RUN, ...more });
  expect(shot.status).toBe('hit');
  expect(shot.delay).toBeCloseTo(delay, 6);
  expect(shot.time).toBeCloseTo(3, 6);
});

test.each([
  [{ maxDelay: 5 }, 5],
  [{ delay: 8 }, 8],
  [{ maxDelay: undefined }, 0],
])('with %j, it is out of range, and the best try lets go at %d', (more, delay) => {
  const shot = bay.aim(FROM, [200, 0], { ...RUN, ...more });
  expect(shot.status).toBe('out-of-range');
  expect(shot.delay).toBeCloseTo(delay, 9);
});

test('rounding never takes the moment past maxDelay', () => {
  expect(0.3 + (0.9 - 0.3)).toBeGreaterThan(0.9);
  expect(bay.aim(FROM, [200, 0], { ...RUN, delay: 0.3, maxDelay: 0.9 }).delay).toBeLessThanOrEqual(
    0.9,
  );
});

describe('a fixed mortar, at a drone that flies through its arc', () => {
  // The shell is 15 high at times 1 and 3, and then 5 and 15 away.
  const mortar = launcher({ physics, velocity: [5, 20] });
  const drone = { position: [-45, 15], velocity: [10, 0] };
  const delayOf = (more) => mortar.aim([0, 0], drone, { maxDelay: 10, ...more }).delay;

  test('takes the earliest moment, or for the high arc the latest', () => {
    expect(delayOf({})).toBeCloseTo(3, 6);
    expect(delayOf({ arc: 'high' })).toBeCloseTo(4, 6);
  });

  test('lists both', () => {
    expect(
      mortar.aimAll([0, 0], drone, { maxDelay: 10 }).map(({ delay }) => delay.toFixed(5)),
    ).toEqual(['4.00000', '3.00000']);
  });

  test('takes the other where a wall or accept refuses the first', () => {
    expect(delayOf({ blocked: (_, b) => b.x > 10 })).toBeCloseTo(4, 6);
    expect(delayOf({ accept: ({ time }) => time < 2 })).toBeCloseTo(4, 6);
    expect(mortar.aim([0, 0], drone, { maxDelay: 10, blocked: () => true }).status).toBe('blocked');
  });
});

test('head on, where any moment hits, it fires as early as maxTime allows', () => {
  const delayWith = (maxTime) =>
    launcher({ physics: continuous({ gravity: [0, 0] }), velocity: [10, 0], maxTime }).aim(
      [0, 0],
      { position: [200, 0], velocity: [-10, 0] },
      { maxDelay: 60 },
    ).delay;
  expect(delayWith(undefined)).toBe(0);
  expect(delayWith(4)).toBeCloseTo(12, 4);
});

test('with a radius, it takes the nearest pass of the first window, though a later one is nearer', () => {
  // It passes under the bomb 1.5 to the side at time 5, and right under it at time 11.28.
  const ship = (t) => [20 * Math.sin(t / 2 - 2.5), 0, (1.5 * (11.28 - t)) / 6.28];
  const shot = bay.aim(FROM, ship, { maxDelay: 12, radius: 2 });
  expect(shot.status).toBe('hit');
  expect(shot.delay).toBeCloseTo(2, 1);
  expect(shot.miss).toBeCloseTo(1.5, 2);
});

test.each([15, 300, 3600])(
  'with a maxDelay of %d, the high arc still finds an early moment',
  (maxDelay) => {
    const braking = { position: [80, 0, 1], velocity: [5, 0], acceleration: [-2, 0] };
    const shot = bay.aim([0, 20], braking, {
      arc: 'high',
      radius: 2,
      shooterVelocity: [40, 0],
      maxDelay,
    });
    expect(shot.status).toBe('hit');
    // It lands at time t = delay + 2, when 40 t = 80 + 5 t - t * t.
    expect(shot.delay).toBeCloseTo((Math.sqrt(35 ** 2 + 320) - 35) / 2 - 2, 2);
  },
);

test('a weak launch reaches a target far below it', () => {
  const shot = bay.aim([0, 0], [300, -4500], { shooterVelocity: [8, 3], maxDelay: 20 });
  expect(shot.status).toBe('hit');
});

test('a bomb with a blast bursts on the ground beside its target', () => {
  const ground = colliding(physics, { surfaces: [{ point: [0, 0], normal: [0, 1] }] });
  const shot = launcher({ physics: ground, velocity: [0, 0], maxTime: 5 }).aim(FROM, [200, 0, 3], {
    ...RUN,
    blast: 4,
  });
  expect(shot.status).toBe('hit');
  expect(Math.hypot(20 * shot.delay + 60 - 200, 3)).toBeLessThanOrEqual(4);
});

test('skill spoils the moment, and not the launch', () => {
  const target = { position: [200, 0], velocity: [0, 0] };
  const shots = seeds(300).map((seed) =>
    bay.aim(FROM, target, { ...RUN, skill: { hitChance: 0.4, radius: 2, seed } }),
  );
  for (const { origin, velocity, hit } of shots) {
    expect(velocity).toEqual({ x: 20, y: 0, z: 0 });
    expect(closestApproach(WORLD, origin, velocity, 5, target) <= 2.01).toBe(hit);
  }
  expect(shots.filter(({ hit }) => hit).length / 300).toBeCloseTo(0.4, 0.7);
});

test('a search in pieces ends with the bits of aim', () => {
  const { bow, from, target, options } = plantRelease(3, 'stepped');
  const search = bow.search(from, target, options);
  while (!search.run(3)) expect(search.shot.delay).toBeLessThanOrEqual(options.maxDelay);
  expect(search.flights).toBeGreaterThan(6);
  expect(search.shot).toEqual(bow.aim(from, target, options));
});

test('the range is that of the one launch, whichever way it points', () => {
  expect(launcher({ physics, velocity: [-3, 10, 4] }).range()).toBeCloseTo(10, 6);
  expect(launcher({ physics, velocity: [20, 0] }).range(-45)).toBeCloseTo(60, 6);
  expect(bay.range(-45)).toBe(0);
});

test.each([
  ['closed forms', (seed) => CLOSED_FORMS[Math.floor(seed / 6) % 2], 1200],
  ['quadratic drag', () => 'quadratic', 120],
  ["a game's own step", () => 'own-step', 120],
])('planted releases in %s are found, no later than they were planted', (_, familyOf, count) => {
  const faults = [];
  for (const seed of seeds(count)) {
    const scene = plantRelease(seed, familyOf(seed));
    const shot = scene.bow.aim(scene.from, scene.target, scene.options);
    if (shot.hit) expect([seed, faultOfRelease(scene, shot)]).toEqual([seed, undefined]);
    if (!shot.hit || shot.delay > scene.planted.delay + 1e-3) faults.push(seed);
  }
  expectAtMost(mostFailures(count, 1 / 250), faults);
});

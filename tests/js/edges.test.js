import { continuous, launcher, stepped } from 'leadshot';
import { ORDERS } from './support/physics.js';
import { fly } from './support/simulator.js';
import { distance } from './support/vectors.js';

const ORIGIN = [0, 0];
const G = 9.81;
const weightless = continuous({ gravity: [0, 0] });
const times = (shots) => shots.map((shot) => shot.time);
const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));

test('straight down is hit directly, and after a throw straight up', () => {
  const shots = launcher({ speed: 20 }).aimAll(ORIGIN, [0, -10]);
  const impactSpeed = Math.sqrt(400 + 20 * G);
  expect(times(shots)).toEqual(near([(impactSpeed - 20) / G, (impactSpeed + 20) / G]));
  expect(shots.map((shot) => shot.direction.y)).toEqual(near([-1, 1], 14));
});

test('a target at the shooter is too close, with a unit direction', () => {
  const shot = launcher({ speed: 20 }).aim([3, 4], { position: [3, 4], velocity: [1, 0] });
  expect(shot).toMatchObject({ hit: false, status: 'too-close', time: 0, speed: 20 });
  expect(distance(shot.direction, ORIGIN)).toBeCloseTo(1, 14);
});

test('a drag of 1e-12 agrees with none', () => {
  const target = { position: [50, 3, 8], velocity: [2, 0, -4] };
  const aim = (physics) => launcher({ speed: 30, physics }).aim(ORIGIN, target).velocity;
  expect(distance(aim(continuous({ drag: 1e-12 })), aim(continuous()))).toBeLessThan(1e-9);
  expect(
    distance(aim(stepped({ dt: 0.1, keep: 1 - 1e-13 })), aim(stepped({ dt: 0.1 }))),
  ).toBeLessThan(1e-9);
});

test('a target faster than the shot is hit twice as it passes, and never as it flees', () => {
  const gun = launcher({ speed: 10, physics: weightless });
  const passing = gun.aimAll(ORIGIN, { position: [100, 0], velocity: [-15, 0] });
  expect(times(passing)).toEqual(near([4, 20]));
  expect(gun.aim(ORIGIN, { position: [100, 0], velocity: [15, 0] }).status).toBe('out-of-range');
});

test('a vacuum shot can have four hits', () => {
  // The target dives past the shooter, and the falling sphere of shots catches it up again.
  const target = { position: [3, 30], velocity: [0, -50] };
  const shots = launcher({ speed: 10 }).aimAll(ORIGIN, target);
  expect(shots).toHaveLength(4);
  for (const { velocity, time } of shots) {
    expect(distance(fly({}, ORIGIN, velocity, time), [3, 30 - 50 * time])).toBeLessThan(1e-9);
  }
});

test('a falling target is hit by aiming straight at it', () => {
  const shot = launcher({ speed: 25 }).aim(ORIGIN, { position: [30, 40], acceleration: [0, -G] });
  expect([shot.direction.x, shot.direction.y, shot.time]).toEqual(near([0.6, 0.8, 2]));
});

describe.each([
  ['a vacuum', {}],
  ['drag and wind', { drag: 0.4, wind: [5, 0] }],
  ...ORDERS.map((order) => [order, { dt: 0.25, keep: 0.95, order }]),
])('the edge of range in %s', (_, world) => {
  const bow = launcher({ speed: 20, physics: world.dt ? stepped(world) : continuous(world) });

  test.each([-15, 0, 6])('at height %d is hit, and nothing flies farther', (height) => {
    const range = bow.range(height);
    const shot = bow.aim(ORIGIN, [range, height]);
    expect(shot.hit).toBe(true);
    expect(distance(fly(world, ORIGIN, shot.velocity, shot.time), [range, height])).toBeLessThan(
      1e-9 * range,
    );
    expect(bow.aim(ORIGIN, [range * (1 + 1e-8), height]).status).toBe('out-of-range');

    let reach = 0;
    for (let pitch = 0; pitch < 1.5; pitch += 0.01) {
      fly(world, ORIGIN, [20 * Math.cos(pitch), 20 * Math.sin(pitch)], 6, ([x, y]) => {
        if (y >= height) reach = Math.max(reach, x);
      });
    }
    expect(reach).toBeLessThanOrEqual(range);
    expect(reach).toBeGreaterThan(0.95 * range);
  });
});

test('the exact edge of range in a vacuum is one hit', () => {
  expect(times(launcher({ speed: 20 }).aimAll(ORIGIN, [400 / G, 0]))).toEqual(
    near([(20 * Math.SQRT2) / G], 5),
  );
});

test('the best try uphill halves the angle between the slope and straight up', () => {
  const { direction } = launcher({ speed: 5 }).aim(ORIGIN, [40, 30]);
  expect(Math.atan2(direction.y, direction.x)).toBeCloseTo((Math.atan2(3, 4) + Math.PI / 2) / 2, 9);
});

test('maxTime rules out later hits', () => {
  const shotWithin = (maxTime) =>
    launcher({ speed: 20, maxTime, arc: 'high' }).aim(ORIGIN, [0, 10]);
  expect(shotWithin(3).time).toBeCloseTo(0.5835, 4);
  expect(shotWithin(0.5)).toMatchObject({ status: 'out-of-range', time: 0.5 });
});

test.each([1e-3, 1, 20, 1000])('the unit of time does not matter: %d a second', (unit) => {
  const bow = launcher({ speed: 25 / unit, physics: continuous({ gravity: [0, -G / unit ** 2] }) });
  const circle = (t) => [30 + 10 * Math.cos(t / unit), 0, 10 * Math.sin(t / unit)];
  expect(bow.aimAll(ORIGIN, circle).map((shot) => shot.time / unit)).toEqual(
    near([1.3852, 4.9043], 4),
  );
});

test('z can be up', () => {
  const physics = continuous({ gravity: [0, 0, -G] });
  expect(launcher({ pitch: Math.PI / 4, physics }).aim(ORIGIN, [0, 10]).speed).toBeCloseTo(
    Math.sqrt(10 * G),
    9,
  );
  const flat = launcher({ speed: 5, physics: weightless, up: [0, 0, 1], pitchRange: [-0.1, 0.1] });
  expect([flat.aim(ORIGIN, [0, 9]).status, flat.aim(ORIGIN, [1, 0, 9]).status]).toEqual([
    'hit',
    'pitch-limit',
  ]);
});

test('a pitch along the line of sight needs no infinite speed', () => {
  expect(launcher({ pitch: 0 }).aim(ORIGIN, [10, 0]).status).toBe('out-of-range');
  expect(launcher({ pitch: Math.PI / 2 }).aim(ORIGIN, [0, 10]).speed).toBeCloseTo(
    Math.sqrt(20 * G),
    6,
  );
  expect(launcher({ pitch: Math.PI / 2 }).aim(ORIGIN, [0, -10]).direction.y).toBeCloseTo(1, 12);
});

test.each([
  [{ dt: 0.01, gravity: [0, 0] }, [0, 1], { position: [60, 30], acceleration: [2.5, 2.5] }],
  [{ dt: 0.0005, gravity: [0, -600] }, [1, 1], [-1, 0, -1]],
])(
  'in %j, a target that draws away just along a pitch of 45° is out of range',
  (world, up, target) => {
    const shot = launcher({ physics: stepped(world), pitch: Math.PI / 4, up }).aim([0, 0], target);
    expect(shot.status).toBe('out-of-range');
  },
);

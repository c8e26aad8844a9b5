import { continuous, fly, launcher, path } from 'leadshot';

const POINTS = [
  [10, 0],
  [30, 0],
];
const [stopping, leaving] = [path(POINTS), path(POINTS, { exit: true })];
const RULES = [
  { speed: 25 },
  { speed: 'min' },
  { time: 2 },
  { apex: 5 },
  { pitch: 0.7 },
  { groundSpeed: 15 },
  { impactPitch: -0.7 },
];

describe.each([continuous(), continuous({ quadraticDrag: 0.002 })])('in physics %#', (physics) => {
  test.each(RULES)('under %j, a hit comes before the creep has left', (rule) => {
    const bow = launcher({ physics, ...rule, maxSpeed: 40 });
    const outcomes = new Set();
    for (const speed of [4, -4]) {
      for (let distance = 0.25; distance < 20; distance += 1.5) {
        const left = (speed > 0 ? 20 - distance : distance) / 4;
        const aimOn = (road) => bow.aim([0, 0], { path: road, distance, speed }, { delay: 0.25 });
        const [free, shot] = [stopping, leaving].map(aimOn);
        outcomes.add(shot.status);
        if (shot.hit) expect(shot.delay + shot.time).toBeLessThanOrEqual(left * (1 + 1e-12));
        if (free.delay + free.time < left) expect(shot.time).toBeCloseTo(free.time, 3);
        if (free.delay + free.time < left) expect(shot.hit).toBe(true);
      }
    }
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['hit', rule.speed === 'min' ? 'speed-limit' : 'out-of-range']),
    );
  });
});

test.each([
  [20, 4, false],
  [25, 4, false],
  [20, 0, false],
  [0, -4, false],
  [0, 4, true],
  [0, 0, true],
  [-3, 4, true],
  [20, -4, true],
])('a creep at %f with a speed of %f can be hit: %s', (distance, speed, hit) => {
  const [bow, creep] = [launcher({ speed: 25 }), { path: leaving, distance, speed }];
  expect([
    bow.aim([0, 0], creep).hit,
    bow.aim([0, 0], creep, { radius: 1 }).hit,
    bow.aimAll([0, 0], creep).length > 0,
  ]).toEqual([hit, hit, hit]);
});

test('the high arc is the last one in time, and a flight passes only what is still there', () => {
  const creep = { path: leaving, distance: 10, speed: 4 };
  const bow = launcher({ speed: 25, arc: 'high' });
  expect(bow.aim([0, 0], creep).time).toBeCloseTo(bow.aim([0, 0], creep, { arc: 'low' }).time, 9);
  const late = bow.aim([0, 0], { ...creep, path: stopping });
  expect(fly(bow.physics, late, { maxTime: 9 }).closest(creep).time).toBeLessThanOrEqual(2.5);
});

test('a loop has no exit', () => {
  expect([stopping.exit, leaving.exit]).toEqual([false, true]);
  expect(() => path(POINTS, { loop: true, exit: true })).toThrow('loop and exit');
  expect(() => path(POINTS, { exit: 1 })).toThrow('exit must be true or false');
});

// maxGroundSpeed and maxUpSpeed.
import { continuous, custom, launcher, STATUS, stepped } from 'leadshot';
import { faultsAmong } from './support/faults.js';
import { stepUnder } from './support/own-steps.js';
import { plant } from './support/planting.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { fly } from './support/simulator.js';
import { distance } from './support/vectors.js';
import { CLOSED_FORMS } from './support/worlds.js';

const physics = continuous({ gravity: [0, -10] });
const LEGS = { maxGroundSpeed: 8, maxUpSpeed: 13 };

test('a platformer gets a jump that its legs can make', () => {
  const world = { dt: 1 / 60, gravity: [0, 1000], fallGravity: 1.8, maxFallSpeed: 500 };
  const legs = { maxGroundSpeed: 140, maxUpSpeed: 420 };
  const shot = launcher({ physics: stepped(world), speed: 'min', ...legs }).aim([0, 0], [90, 0], {
    radius: 2,
  });
  expect(shot.status).toBe('hit');
  expect(shot.velocity.x).toBeLessThanOrEqual(140);
  expect(-shot.velocity.y).toBeLessThanOrEqual(420);
  expect(distance(fly(world, [0, 0], shot.velocity, shot.time), [90, 0])).toBeLessThan(2);
});

// On level ground, a jump of d takes vx * vy = 5 * d.
test.each([
  [{ maxGroundSpeed: 8 }, 8, 12.5],
  [{ maxUpSpeed: 5 }, 20, 5],
  [{ maxGroundSpeed: 8, maxUpSpeed: 12.5 }, 8, 12.5],
])('the slowest jump within %j is (%d, %d)', (legs, x, y) => {
  const { hit, velocity } = launcher({ physics, speed: 'min', ...legs }).aim([0, 0], [20, 0]);
  expect(hit).toBe(true);
  expect(velocity.x).toBeCloseTo(x, 5);
  expect(velocity.y).toBeCloseTo(y, 5);
});

test('what is inherited does not count, and neither does a launch that points down', () => {
  const jump = launcher({ physics, time: 1, maxGroundSpeed: 3, maxUpSpeed: 0 });
  expect(jump.aim([0, 0], [10, -25], { shooterVelocity: [7, 0] }).status).toBe('hit');
  expect(jump.aim([0, 0], [10, -25]).status).toBe('speed-limit');
});

test('without gravity, the slowest shot flies for as long as its ground speed needs', () => {
  const crawl = launcher({
    physics: continuous({ gravity: [0, 0] }),
    speed: 'min',
    maxGroundSpeed: 0.01,
  });
  const shot = crawl.aim([0, 0], [100, 0]);
  expect(shot.hit).toBe(true);
  expect(shot.speed).toBeLessThanOrEqual(0.01);
});

describe.each([
  ['a closed form', physics, 'speed-limit'],
  ['custom', custom({ dt: 0.02, step: stepUnder(() => [0, -10, 0], 0.02) }), 'out-of-range'],
])('in %s, past the legs', (_, world, status) => {
  test.each([
    { speed: 15 },
    { speed: 'min' },
    { time: 2 },
    { apex: 5 },
    { pitch: 0.8 },
    { groundSpeed: 6 },
    { impactPitch: -0.8 },
  ])('the best try under %j keeps within them', (rule) => {
    const shot = launcher({ physics: world, ...rule, ...LEGS, maxTime: 9 }).aim([0, 0], [22, 0]);
    expect(shot.status).toBe(status);
    expect(shot.velocity.x).toBeGreaterThan(0);
    expect(shot.velocity.x).toBeLessThan(8 + 1e-9);
    expect(shot.velocity.y).toBeLessThan(13 + 1e-9);
    if (rule.speed === 15) expect(shot.speed).toBeCloseTo(15, 9);
  });
});

test.each([
  [{ speed: 'min' }, 20.8],
  [{ time: 2 }, 16],
  [{ apex: 5 }, 16],
  [{ groundSpeed: 5 }, 13],
  [{ pitch: Math.PI / 4 }, 12.8],
  [{ speed: 15 }, (8 * Math.sqrt(15 ** 2 - 8 ** 2)) / 5],
])('the range under %j is %d', (rule, reach) => {
  expect(launcher({ physics, ...rule, ...LEGS }).range()).toBeCloseTo(reach, 3);
});

test.each([{ speed: 14 }, { speed: 'min' }, { time: 2 }])(
  'aimMany and pick keep them under %j',
  (rule) => {
    const jump = launcher({ physics, ...rule, ...LEGS });
    const position = Float64Array.from({ length: 160 }, (_, i) =>
      i % 2 ? (i % 7) - 3 : 2 + i / 6,
    );
    const shooterVelocity = Float64Array.from({ length: 160 }, (_, i) => (i % 5) - 2);
    const rows = { dimensions: 2, from: new Float64Array(160), position, shooterVelocity };
    const aimOf = (row, target = row) =>
      jump.aim([0, 0], position.subarray(2 * target, 2 * target + 2), {
        shooterVelocity: shooterVelocity.subarray(2 * row, 2 * row + 2),
      });
    const shots = Array.from({ length: 80 }, (_, row) => aimOf(row));
    const { status, velocity } = jump.aimMany(rows);
    expect(Array.from(status, (code) => STATUS[code])).toEqual(shots.map((shot) => shot.status));
    expect(Array.from(velocity)).toEqual(shots.flatMap(({ velocity: { x, y } }) => [x, y]));
    expect(shots.map((shot) => shot.status)).toEqual(
      expect.arrayContaining(['hit', 'speed-limit']),
    );

    const { target } = jump.pick({ ...rows, priority: Float64Array.from(shots.keys()) });
    expect(Array.from(target)).toEqual(
      shots.map((_, row) => shots.findLastIndex((__, other) => aimOf(row, other).hit)),
    );
  },
);

test('planted shots are found within their legs', () => {
  const scenes = seeds(600).map((seed) =>
    plant(seed, { family: CLOSED_FORMS[seed % 2], legs: true }),
  );
  const { falseHits, others } = faultsAmong(scenes);
  expect(falseHits).toEqual([]);
  expectAtMost(mostFailures(600, 1 / 1000), others);
});

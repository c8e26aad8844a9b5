// `blocked` with Levels, in single aims, batches and crowds.
import { continuous, custom, launcher, STATUS, stepped } from 'leadshot';
import { level } from 'leadshot/level';
import { flyAmong } from './support/bounces.js';
import { Geometry } from './support/geometry.js';
import { stepUnder } from './support/own-steps.js';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { seeds } from './support/rates.js';
import { randomShapes, SHAPES } from './support/shapes.js';
import { toList } from './support/vectors.js';

const dt = 1 / 60;
const WORLDS = [
  { dt },
  { dt, keep: 0.99 },
  {},
  { drag: 0.3 },
  { quadraticDrag: 0.02 },
  { dt, thrust: 3 },
];
const RULES = [
  { speed: 14 },
  { speed: 14, arc: 'high' },
  { speed: 'min' },
  { time: 1.2 },
  { apex: 5 },
];
const floor = { type: 'box', center: [0, -1], size: [200, 2] };
const wall = { type: 'box', center: [10, 2], size: [1, 4] };

function isClear(world, judge, { origin, velocity, time, delay }, clearance) {
  const { points } = flyAmong(world, {}, origin, velocity, time * (1 - 1e-5));
  // The chords of a smooth flight stray from it by less than this.
  const radius = Math.max(0, clearance - (world.dt ? 1e-9 : 1e-4));
  return points.slice(1).every(({ position, time: t }, i) => {
    const hit = judge.cast(points[i].position, position, radius, delay + points[i].time, delay + t);
    return !hit || (!world.dt && judge.distance(position, 1e-3) < 1e-3);
  });
}

test.each(WORLDS)('in %j, a hit is clear, and only a shot that is not is refused', (world) => {
  const counts = { hit: 0, blocked: 0 };
  for (const seed of seeds(40)) {
    const roll = dice(seed);
    const shapes = randomShapes(roll, Object.keys(SHAPES), seed % 2 === 0).slice(0, 7);
    shapes.push({
      type: 'sphere',
      center: [roll.between(-4, 4), 4],
      radius: 0.7,
      velocity: [0, -3],
    });
    const [judge, blocked] = [
      new Geometry(shapes),
      [level(shapes.slice(0, 4)), level(shapes.slice(4))],
    ];
    const bow = launcher({ ...roll.pick(RULES), physics: physicsOf(world) });
    const target = {
      position: [roll.pick([-8, 8]), roll.between(-3, 3)],
      velocity: [0, roll.between(-1, 1)],
    };
    const [clearance, delay] = [roll.pick([0, 0.2]), roll.pick([0, 0.4])];
    const [free, shot] = [{}, { blocked, clearance }].map((walls) =>
      bow.aim([0, 0], target, { ...walls, delay }),
    );
    counts[shot.status]++;
    if (shot.hit) expect([seed, isClear(world, judge, shot, clearance)]).toEqual([seed, true]);
    if (free.hit && isClear(world, judge, free, clearance + 1e-3))
      expect([seed, shot.time]).toEqual([seed, expect.closeTo(free.time, 6)]);
  }
  expect(Math.min(counts.hit, counts.blocked)).toBeGreaterThan(3);
});

test.each([
  stepped({ dt }),
  continuous(),
  continuous({ quadraticDrag: 0.01 }),
  custom({ dt, step: stepUnder(() => [0, -9.81, 0]) }),
])('a shot may start and end on the floor, and goes over a wall', (physics) => {
  const bow = launcher({ physics, speed: 20, maxTime: 5 });
  const [low, high] = bow.aimAll([0, 0], [20, 0]);
  expect(bow.aim([0, 0], [20, 0], { blocked: level([floor]) }).time).toBeCloseTo(low.time, 4);
  expect(bow.aim([0, 0], [20, 0], { blocked: level([floor, wall]) }).time).toBeCloseTo(
    high.time,
    4,
  );
  expect(bow.aim([0, 0], [20, -0.01], { blocked: level([floor]) }).status).toBe('blocked');
  expect(bow.aim([10, 1], [20, 0], { blocked: level([wall]) }).status).toBe('blocked');
});

test('the slowest shot passes the wall at just its clearance, on the true curve', () => {
  const shot = launcher({ speed: 'min' }).aim([0, 0], [12, 0], {
    blocked: level([wall]),
    clearance: 0.25,
  });
  const { points } = flyAmong({}, {}, shot.origin, shot.velocity, shot.time);
  const judge = new Geometry([wall]);
  const nearest = Math.min(...points.map(({ position }) => judge.distance(position, 9)));
  expect(nearest).toBeGreaterThan(0.25 - 1e-9);
  expect(nearest).toBeLessThan(0.252);
});

test('a team-mate who walks into the way blocks it', () => {
  const bow = launcher({ physics: continuous({ gravity: [0, 0] }), speed: 25 });
  const mate = { type: 'sphere', center: [12.5, -2.5], radius: 0.5 };
  const statusFor = (velocity, delay) =>
    bow.aim([0, 0], [25, 0], { blocked: level([{ ...mate, velocity }]), delay }).status;
  expect([
    statusFor([0, 5], 0),
    statusFor([0, 0], 0),
    statusFor([0, 5], 0.5),
    statusFor([0, 2.5], 0.5),
  ]).toEqual(['blocked', 'hit', 'hit', 'blocked']);
});

test('an array holds Levels and functions, and each can block', () => {
  const bow = launcher({ speed: 20 });
  const [never, roof] = [() => false, (a) => a.y > 8];
  const statusFor = (blocked) => bow.aim([0, 0], [20, 0], { blocked }).status;
  expect(
    [[], [never, level([wall])], [never, roof], [never, level([wall]), roof]].map(statusFor),
  ).toEqual(['hit', 'hit', 'hit', 'blocked']);
});

describe('rows', () => {
  const roll = dice(1);
  const blocked = level(randomShapes(roll, ['box', 'polyline', 'sphere'], true).slice(0, 7));
  const column = (size, rows) =>
    Float64Array.from({ length: 2 * rows }, () => roll.between(-size, size));
  const rowOf = (values, row) => values.subarray(2 * row, 2 * row + 2);

  test.each([{ speed: 14 }, { time: 1 }, { speed: 14, physics: continuous({ topSpeed: 900 }) }])(
    'of aimMany have the bits of aim with %j',
    (config) => {
      const [bow, position, velocity] = [launcher(config), column(9, 1100), column(2, 1100)];
      const walls = { blocked, clearance: 0.1 };
      const result = bow.aimMany({
        from: new Float64Array(2),
        position,
        velocity,
        dimensions: 2,
        ...walls,
      });
      const shots = Array.from(result.time, (_, row) =>
        bow.aim([0, 0], { position: rowOf(position, row), velocity: rowOf(velocity, row) }, walls),
      );
      expect(Array.from(result.status, (code) => STATUS[code])).toEqual(
        shots.map(({ status }) => status),
      );
      expect([...result.velocity]).toEqual(
        shots.flatMap((shot) => toList(shot.velocity).slice(0, 2)),
      );
      expect(new Set(shots.map(({ status }) => status))).toContain('blocked');
    },
  );

  test('of pick take the soonest hit that is clear', () => {
    const [bow, from, position] = [launcher({ speed: 14 }), column(9, 30), column(9, 12)];
    const crowd = { from, position, dimensions: 2 };
    const { target } = bow.pick({ ...crowd, blocked });
    const right = Array.from(target, (_, row) => {
      const times = [...Array(12).keys()]
        .map((i) => bow.aim(rowOf(from, row), rowOf(position, i), { blocked }))
        .map((shot) => (shot.hit ? shot.time : Infinity));
      return Math.min(...times) < Infinity ? times.indexOf(Math.min(...times)) : -1;
    });
    expect([...target]).toEqual(right);
    expect([...target]).not.toEqual([...bow.pick(crowd).target]);
  });
});

// Round numbers and borderline set-ups, which planted shots never come by.
import { continuous, launcher, path, stepped } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { physicsOf } from './support/physics.js';
import { expectTrueHit, sceneWith, VACUUM } from './support/scene.js';

const { PI, sqrt } = Math;
const ORIGIN = [0, 0];
const STILL_AIR = { ...VACUUM, wind: [0, 0, 0] };
const QUADRATIC = { ...STILL_AIR, quadraticDrag: 0.01 };
const arcadeWorld = (gravity, drag) => ({
  gravity: [0, gravity, 0],
  wind: [0, 0, 0],
  dt: 1 / 60,
  arcade: { damping: [drag, drag], useDamping: false },
});
/** Each with the length of a metre in it, along x and along up. */
const SAMPLED = [
  ['quadratic drag', QUADRATIC, 1, 1],
  ["Arcade's drag", arcadeWorld(300, 50), 30, -30],
];
const grid = (xs, ys) => xs.flatMap((x) => ys.map((y) => [x, y]));

describe.each(SAMPLED)('under %s', (_, world, across, up) => {
  test.each([
    ['up', PI / 2, [5, 10, 20]],
    ['down', -PI / 2, [-30, -45, -60]],
  ])('a shot straight %s meets a target as it crosses', (_, pitch, heights) => {
    for (const [x, y] of grid([5, 10, 15, 20], heights)) {
      const target = { position: [x * across, y * up], velocity: [-10 * across, 0] };
      const shot = expectTrueHit(sceneWith({ world, config: { pitch }, target }));
      expect(shot.time).toBeCloseTo(x / 10, 5);
    }
  });

  test.each([0, 0.5])('the least speed keeps to a pitch range of just %d', (pitch) => {
    for (const [x, y] of grid([5, 10, 30], [-10, -3])) {
      const config = { speed: 'min', pitchRange: [pitch, pitch] };
      expectTrueHit(sceneWith({ world, config, target: [x * across, y * up] }));
    }
  });

  test('the range at the height of the apex ends at the top of the farthest arc', () => {
    const config = { apex: 5 * across, maxSpeed: 20 * across };
    const range = launcher({ ...config, physics: physicsOf(world) }).range(5 * across);
    const hitAt = (share) =>
      sceneWith({ world, config, target: [range * share, 5 * up] }).aim().hit;
    expect([hitAt(0.99), hitAt(1.02)]).toEqual([true, false]);
  });

  test('an apex may touch the ceiling', () => {
    for (const [x, height] of grid([1, 2, 5, 10, 20], [1, 2, 3, 10])) {
      const config = { apex: height * across, ceiling: height * across };
      expectTrueHit(sceneWith({ world, config, target: [x * across, 0] }));
    }
  });
});

test.each([{ speed: 'min' }, { pitch: 0 }])(
  'without gravity, %j is as slow as maxSpeed asks',
  (rule) => {
    const world = { gravity: [0, 0, 0] };
    const target = { position: [1000, 0], velocity: [19, 0] };
    expectTrueHit(sceneWith({ world, config: { ...rule, maxSpeed: 20 }, target }));
  },
);

test('no speed gets a shot over level ground under a ceiling of 0', () => {
  for (const physics of [continuous(), continuous(QUADRATIC)]) {
    const bow = launcher({ physics, speed: 'min', ceiling: 0 });
    expect([bow.aim(ORIGIN, [10, 0]).status, bow.range()]).toEqual(['blocked', 0]);
  }
});

test.each([
  ['a vacuum', continuous()],
  ['wind', continuous({ drag: 0.5, wind: [5, 0] })],
  ['quadratic drag', continuous(QUADRATIC)],
])('the least speed from a ledge under a ceiling of 0 is the level shot, in %s', (_, physics) => {
  const level = launcher({ physics, pitch: 0 }).aim(ORIGIN, [10, -10]);
  const slowest = launcher({ physics, speed: 'min', ceiling: 0 }).aim(ORIGIN, [10, -10]);
  expect([level.status, slowest.status]).toEqual(['hit', 'hit']);
  expect(slowest.speed).toBeCloseTo(level.speed, 4);
});

test('a level shot stays under a ceiling of 0, in milliseconds too', () => {
  const bow = launcher({ physics: continuous({ gravity: [0, -1e-5] }), pitch: 0, ceiling: 0 });
  expect(bow.aim(ORIGIN, { position: [10, -10], velocity: [0, 0.002] }).status).toBe('hit');
});

describe('a turret', () => {
  test.each([0, -2])('has turned far enough for a drop on a target that sinks at %d', (sink) => {
    const target = { position: [0, -10], velocity: [0, sink] };
    const shot = launcher({ pitch: 0.8, turnRate: 1 }).aim(ORIGIN, target, { facing: [-1, 0] });
    expect(shot.status).toBe('hit');
    expect(shot.speed).toBeCloseTo(0, 9);
    expect(Math.acos(-shot.direction.x)).toBeLessThanOrEqual(shot.delay + 1e-6);
  });

  test('has no shot of infinite speed where the target already meets its rule', () => {
    const lobber = launcher({ groundSpeed: 10, turnRate: 1 });
    expect(lobber.aim(ORIGIN, [0, 5], { facing: [0, 1] }).status).toBe('out-of-range');
    const diver = launcher({ speed: 'min', pitchRange: [-PI / 2, 0], turnRate: 1 });
    const runner = { position: [40, 0], velocity: [5, 0] };
    expect(diver.aim(ORIGIN, runner, { facing: [-1, 0] }).status).toBe('pitch-limit');
  });

  test('hits a target at the very apex, in steps', () => {
    for (const [x, apex] of grid([1, 5, 20], [1, 2, 5])) {
      const turret = launcher({ physics: stepped({ dt: 1 / 60 }), apex, turnRate: 1 });
      expect(turret.aim(ORIGIN, [x, apex], { facing: [1, 0] }).status).toBe('hit');
    }
  });

  test('at the least speed drops a shot on a target that runs through it', () => {
    const config = { speed: 'min', maxTime: 5, turnRate: PI };
    const target = { position: [300, 0], velocity: [-300, 0] };
    const options = { facing: [0, 1, 0] };
    const shot = expectTrueHit(sceneWith({ world: arcadeWorld(300, 50), config, target, options }));
    expect(shot.speed).toBeLessThan(300);
  });

  test('drops a shot on a target below it, with no speed at all', () => {
    const turret = launcher({ pitch: 0, turnRate: 1 });
    const [shot, ...others] = turret.aimAll(ORIGIN, [0, -10], { facing: [0, 1] });
    expect([shot.speed, shot.time, others]).toEqual([
      expect.closeTo(0, 7),
      expect.closeTo(sqrt(20 / 9.81), 7),
      [],
    ]);
    expect(turret.aim(ORIGIN, [0, -10], { facing: [0, 1] })).toEqual(shot);
  });

  test.each([
    ['a vacuum', VACUUM],
    ['quadratic drag', QUADRATIC],
  ])('at a fixed pitch meets a runner who comes straight at it, in %s', (_, world) => {
    const target = { position: [10, 0], velocity: [-10, 0] };
    for (const facing of [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ]) {
      const config = { pitch: 0.6, turnRate: 2 };
      expectTrueHit(sceneWith({ world, config, target, options: { facing } }));
    }
  });

  test('fires level at a target that is level only for a while', () => {
    const physics = continuous({ gravity: [0, 0], drag: 0.5 });
    const points = [
      [10, 0],
      [20, 0],
      [20, 5],
      [10, 5],
    ];
    const creep = { path: path(points, { loop: true }), distance: 10, speed: -5 };
    const shot = launcher({ physics, pitch: 0, turnRate: 2 }).aim(ORIGIN, creep, {
      facing: [-1, 0],
    });
    expect([shot.status, shot.delay, shot.impact.y]).toEqual(['hit', expect.closeTo(PI / 2, 6), 0]);
  });
});

describe("where Arcade's drag stops an axis", () => {
  const rangeOf = (gravity, damping, height) =>
    launcher({ physics: arcade({ gravity: [0, gravity], damping }), speed: 600 }).range(height);

  // An axis launched at v stops after v²/2d, less half a step's way.
  test('the range runs on along the height at which the climb stops', () => {
    expect(rangeOf(0, 100, 150) / (600 ** 2 / 200 - 150)).toBeCloseTo(1, 2);
    for (const drag of [300, 400]) {
      expect(rangeOf(300, drag, 0) / (600 ** 2 / (2 * drag) - 5)).toBeCloseTo(1, 3);
    }
  });

  test('the least speed hits when it arrives, and not at the horizon', () => {
    const config = { speed: 'min' };
    const shot = expectTrueHit(sceneWith({ world: arcadeWorld(0, 100), config, target: [300, 0] }));
    expect(shot.time).toBeCloseTo(sqrt((2 * 300) / 100), 1);
  });
});

test.each([
  [
    'without gravity or a top speed',
    { physics: continuous({ gravity: [0, 0] }), speed: 'min', maxTime: 5 },
    5,
    Infinity,
  ],
  ['straight up', { speed: 'min', pitchRange: [PI / 2, PI / 2] }, 0, 0],
  ['when up points along gravity', { speed: 20, up: [0, -1] }, 0, 400 / 9.81],
])('the range %s', (_, options, height, expected) => {
  expect(launcher(options).range(height)).toBeCloseTo(expected, 6);
});

test('without a top speed, range and aim end at the same place under quadratic drag', () => {
  for (const rule of [{ time: 1 }, { pitch: 0.5 }, { apex: 5 }]) {
    const bow = launcher({ ...rule, physics: continuous(QUADRATIC) });
    const hitAt = (share) => bow.aim(ORIGIN, [bow.range() * share, 0]).hit;
    expect([rule, hitAt(1), hitAt(1.002)]).toEqual([rule, true, false]);
  }
});

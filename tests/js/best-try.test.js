// What a launcher fires when it cannot hit.

import { measure, summitOf } from './support/measures.js';
import { stepUnder } from './support/own-steps.js';
import { dice } from './support/random.js';
import { landingOf, sceneWith, VACUUM } from './support/scene.js';
import { closestApproach, fly } from './support/simulator.js';
import { across, addScaled, degrees, distance, scale, unit } from './support/vectors.js';

const { acos, atan2, cos, min, sin, sqrt, PI } = Math;
const ORIGIN = [0, 0];
const SPACE = { gravity: [0, 0, 0] };

describe('at a target that outruns the shot', () => {
  const runner = { position: [0, 200], velocity: [300, 0] };

  test.each([
    ['without gravity', SPACE, runner],
    ['in steps', { ...SPACE, dt: 1 / 60 }, runner],
    ['when both fall', VACUUM, { ...runner, acceleration: VACUUM.gravity }],
  ])('the best try passes nearest, %s', (_, world, target) => {
    const scene = sceneWith({ world, config: { speed: 200 }, target });
    const { status, velocity, time, miss } = scene.aim();
    // The relative velocity turns farthest toward the target when it is square to the launch.
    const nearest = (200 * sqrt(300 ** 2 - 200 ** 2)) / 300;
    expect(status).toBe('out-of-range');
    expect(degrees(atan2(velocity.y, velocity.x))).toBeCloseTo(degrees(acos(200 / 300)), 2);
    expect(distance(fly(world, ORIGIN, velocity, time), scene.at(time))).toBeCloseTo(nearest, 2);
    expect(miss).toBeCloseTo(nearest, 2);
  });

  test('no other launch passes nearer', () => {
    for (let seed = 1; seed <= 25; seed++) {
      const roll = dice(seed);
      const [speed, range, toward] = [roll.between(5, 300), roll.between(10, 500), roll.vector(1)];
      const aside = unit(across(roll.vector(1), toward));
      const inPlane = (a, b) => addScaled(scale(toward, a * speed), aside, b * speed);
      const velocity = inPlane(roll.between(0.01, 0.7), roll.between(1.05, 3));
      const target = { position: scale(toward, range), velocity };
      const passOf = (launch) =>
        closestApproach(SPACE, ORIGIN, launch, (20 * range) / speed, target);
      const fan = Array.from({ length: 200 }, (_, i) => (i * PI) / 400);
      const best = min(...fan.map((angle) => passOf(inPlane(cos(angle), sin(angle)))));

      const shot = sceneWith({ world: SPACE, config: { speed }, target }).aim();
      expect([shot.status, shot.speed]).toEqual(['out-of-range', expect.closeTo(speed, 9)]);
      expect([seed, passOf(shot.velocity) <= best * (1 + 1e-6)]).toEqual([seed, true]);
    }
  });
});

describe.each([
  ['in a vacuum', { gravity: [0, 600, 0] }],
  ['in damped steps', { gravity: [0, 600, 0], dt: 1 / 60, keep: 0.995 }],
  ['under quadratic drag', { gravity: [0, 600, 0], quadraticDrag: 1e-4 }],
  ['under a heavy fall', { gravity: [0, 600, 0], dt: 1 / 60, fallGravity: 2 }],
  ['under thrust', { gravity: [0, 600, 0], dt: 1 / 60, thrust: 40 }],
  [
    'in a step of your own',
    { gravity: [0, 600, 0], dt: 1 / 60, step: stepUnder(() => [0, 600, 0]) },
  ],
])('under a ceiling, %s', (_, world) => {
  test.each([
    { speed: 900 },
    { speed: 900, pitchRange: [0.6, 1] },
    { speed: 'min', maxSpeed: 900 },
    { time: 2 },
    { pitch: 0.9 },
    { groundSpeed: 300 },
    { impactPitch: -0.9 },
    { apex: 90, maxSpeed: 900 },
  ])('a best try of %j keeps it', (rule) => {
    for (const target of [
      [2500, 0],
      [1200, -50],
      [300, -400],
    ]) {
      const { bow, aim } = sceneWith({
        world,
        config: { ...rule, ceiling: 100, maxTime: 4 },
        target,
      });
      const shot = aim();
      const { velocity } = bow.aimMany({
        dimensions: 2,
        from: new Float64Array(2),
        position: Float64Array.from(target),
      });
      expect([shot.hit, ...velocity]).toEqual([false, shot.velocity.x, shot.velocity.y]);
      expect(summitOf(world, shot.velocity, shot.time).height).toBeLessThan(100.01);
    }
  });

  test('a fixed speed is kept, and goes as high as it may', () => {
    const shot = sceneWith({
      world,
      config: { speed: 900, ceiling: 100, maxTime: 4 },
      target: [2500, 0],
    }).aim();
    expect([shot.status, shot.speed]).toEqual(['out-of-range', expect.closeTo(900, 6)]);
    expect(summitOf(world, shot.velocity, shot.time).height).toBeGreaterThan(99);
  });
});

describe('past maxSpeed', () => {
  test.each([30, 60, 200])('an apex of 3 is kept toward a target %d away', (range) => {
    const scene = sceneWith({ config: { apex: 3, maxSpeed: 18 }, target: [range, -1.5] });
    const { status, velocity } = scene.aim();
    const rise = sqrt(2 * 9.81 * 3);
    expect(status).toBe('speed-limit');
    expect(distance(velocity, [sqrt(18 ** 2 - rise ** 2), rise])).toBeLessThan(1e-6);
  });

  describe.each([
    ['in a vacuum', VACUUM],
    ['under linear drag', { ...VACUUM, drag: 0.1 }],
    ['in damped steps', { ...VACUUM, dt: 1 / 60, keep: 0.998 }],
    ['under quadratic drag', { ...VACUUM, quadraticDrag: 0.002 }],
  ])('%s', (_, world) => {
    const RULES = [
      ['apex', 3],
      ['time', 2],
      ['groundSpeed', 15],
      ['pitch', 0.6],
    ];
    const shotAt = (rule, value, range) =>
      sceneWith({ world, config: { [rule]: value, maxSpeed: 18 }, target: [range, 0] }).aim();
    const landing = (shot) => landingOf(world, ORIGIN, shot.velocity, 0, 4);

    test.each(RULES)('the %s rule keeps its own quantity, at full speed', (rule, value) => {
      for (const range of [35, 50, 80]) {
        const shot = shotAt(rule, value, range);
        const kept = measure(rule, world, { ...shot, time: landing(shot).time });
        expect([shot.status, distance(shot.velocity, ORIGIN), kept]).toEqual([
          'speed-limit',
          expect.closeTo(18, 4),
          expect.closeTo(value, rule === 'time' ? 2 : 4),
        ]);
      }
    });

    test.each(RULES)('the %s rule never throws shorter at a farther target', (rule, value) => {
      const ranges = [10, 20, 24, 28, 32, 36, 50, 80];
      const throws = ranges.map((range) => landing(shotAt(rule, value, range)).point[0]);
      expect(throws.filter((length, i) => length < throws[i - 1] - 0.01)).toEqual([]);
      expect(throws[1]).toBeCloseTo(20, 1);
    });
  });
});

describe.each([
  ['linear drag', { ...VACUUM, drag: 0.5 }],
  ['damped steps', { ...VACUUM, dt: 1 / 60, keep: 0.99 }],
  ['quadratic drag', { ...VACUUM, quadraticDrag: 0.02 }],
])('past maxSpeed, under heavy %s', (_, world) => {
  test.each([{ speed: 'min' }, { impactPitch: -0.5 }])(
    '%j never throws shorter at a farther target',
    (rule) => {
      const throws = [16, 25, 50, 100].map((range) => {
        const shot = sceneWith({
          world,
          config: { ...rule, maxSpeed: 13 },
          target: [range, 0],
        }).aim();
        expect(shot.status).toBe('speed-limit');
        return landingOf(world, ORIGIN, shot.velocity, 0, 4).point[0];
      });
      expect(Math.max(...throws) - Math.min(...throws)).toBeLessThan(0.05);
      expect(throws[0]).toBeGreaterThan(7);
    },
  );

  test.each([{ speed: 'min' }, { impactPitch: -0.9 }])(
    '%j throws for the height that a sinking target will have',
    (rule) => {
      const aimAt = (target) =>
        sceneWith({ world, config: { ...rule, maxSpeed: 13 }, target }).aim();
      const shot = aimAt({ position: [25, 0], velocity: [0, -2] });
      expect(shot.status).toBe('speed-limit');
      expect(shot.direction.y).toBeCloseTo(aimAt([25, shot.impact.y]).direction.y, 2);
    },
  );
});

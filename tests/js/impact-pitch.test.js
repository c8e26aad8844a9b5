import { launcher, stepped } from 'leadshot';
import { dice } from './support/random.js';
import { mostFailures, seeds } from './support/rates.js';
import { expectTrueHit, sceneWith, VACUUM } from './support/scene.js';
import { fly } from './support/simulator.js';
import { distance, radians } from './support/vectors.js';

const { PI, sin } = Math;

test('a basketball drops into the hoop at 45°', () => {
  const shot = launcher({ impactPitch: radians(-45) }).aim([0, 2], [6, 3.05]);
  expect(distance(shot.velocity, [5.005, 6.756])).toBeLessThan(1e-3);
  expect(shot.time).toBeCloseTo(1.199, 3);
});

test.each([
  ['level, at the top', 0, [10, 5]],
  ['on the way up', 0.3, [10, 8]],
  ['downhill', -1.2, [10, -8]],
  ['straight down, below the shooter', -PI / 2, [0, -8]],
  ['straight down, above the shooter', -PI / 2, [0, 8]],
])('it can arrive %s', (_, impactPitch, target) => {
  expectTrueHit(sceneWith({ config: { impactPitch }, target }));
});

test.each([
  ['flatter than the line of sight', -0.5, [6, -10]],
  ['rising at a point below', PI / 2, [0, -8]],
])('no shot arrives %s', (_, impactPitch, target) => {
  const scene = sceneWith({ config: { impactPitch }, target });
  expect([scene.aim().status, scene.aimAll()]).toEqual(['out-of-range', []]);
});

test('on level ground in a vacuum, its range is that of the same pitch at launch', () => {
  const range = launcher({ impactPitch: -0.5, maxSpeed: 20 }).range();
  expect(range).toBeCloseTo((400 * sin(1)) / 9.81, 5);
  expect(launcher({ impactPitch: -0.5 }).range()).toBe(Infinity);
});

test('under drag, it hits just inside its range and not just outside', () => {
  const given = {
    world: { ...VACUUM, quadraticDrag: 0.01 },
    config: { impactPitch: -0.9, maxSpeed: 30 },
  };
  const range = sceneWith({ ...given, target: [1, 0] }).bow.range(2);
  expectTrueHit(sceneWith({ ...given, target: [0.999 * range, 2] }));
  expect(sceneWith({ ...given, target: [1.001 * range, 2] }).aim().status).toBe('speed-limit');
});

test('in steps with fallGravity, the pitch of a segment is hit, to within a step', () => {
  const world = { ...VACUUM, dt: 1 / 60, fallGravity: 2.4 };
  const missed = seeds(1000).map((seed) => {
    const { between } = dice(seed);
    const [velocity, time] = [[between(5, 20), between(3, 15)], between(1, 3)];
    const [[x0, y0], [x1, y1]] = [0, 1].map((i) =>
      fly(world, [0, 0], velocity, (Math.floor(60 * time) + i) / 60),
    );
    const scene = sceneWith({
      world,
      config: { impactPitch: Math.atan2(y1 - y0, x1 - x0) },
      target: fly(world, [0, 0], velocity, time),
    });
    return scene.aim().hit ? void expectTrueHit(scene) : seed;
  });
  // The exact hit may lie in a jump, and only a search finds those beside it.
  const lost = missed.filter((seed) => seed !== undefined);
  expect(lost.length).toBeLessThanOrEqual(mostFailures(1000, 0.003));
});

test('it is an angle, and one rule among the others', () => {
  expect(() => launcher({ impactPitch: -45 })).toThrow('impactPitch must be in radians');
  expect(() => launcher({ impactPitch: -1, speed: 3 })).toThrow('got speed and impactPitch');
});

test('a hit within the first step arrives as it left', () => {
  const physics = stepped({ gravity: [0, -10], dt: 0.25 });
  const shot = launcher({ physics, impactPitch: 0.1, maxSpeed: 44 }).aim([0, 0], {
    position: [2, -1],
    velocity: [-6, 29],
  });
  expect([shot.status, shot.time.toFixed(4)]).toEqual(['hit', '0.0406']);
});

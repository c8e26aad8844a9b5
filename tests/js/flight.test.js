import { continuous, launcher } from 'leadshot';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { fly } from './support/simulator.js';
import { distance, radians } from './support/vectors.js';
import { randomWorld } from './support/worlds.js';

const G = 9.81;

test.each([false, true])(
  'positionAt and trace follow the simulator (quadratic drag: %s)',
  (quadratic) => {
    for (let seed = 1; seed <= 100; seed++) {
      const roll = dice(seed);
      const world = randomWorld(roll, { quadratic });
      const bow = launcher({ speed: 1, physics: physicsOf(world) });
      const shot = { origin: roll.vector(50), velocity: roll.vector(40), time: roll.between(0, 5) };
      const flown = (share) => fly(world, shot.origin, shot.velocity, shot.time * share);
      const tolerance = (quadratic ? 1e-6 : 1e-9) * Math.max(1, 40 * shot.time);
      expect(distance(bow.positionAt(shot, shot.time), flown(1))).toBeLessThan(tolerance);
      const points = bow.trace(shot, { segments: 3 });
      expect(points).toHaveLength(12);
      for (const i of [0, 1, 2, 3])
        expect(distance(points.subarray(3 * i), flown(i / 3))).toBeLessThan(tolerance);
    }
  },
);

test('trace fills the array that it is given, however long', () => {
  const bow = launcher({ speed: 30 });
  const shot = bow.aim([1, 2, 3], [40, 0, 9]);
  const out = new Float32Array(3 * 5001);
  expect(bow.trace(shot, { out })).toBe(out);
  expect(distance(out.subarray(3 * 2500), bow.positionAt(shot, shot.time / 2))).toBeLessThan(1e-5);
  expect(distance(out.subarray(3 * 5000), [40, 0, 9])).toBeLessThan(1e-5);
  expect(bow.trace(shot)).toHaveLength(99);
});

test.each([
  ['from a cliff', { speed: 20 }, -30, (20 / G) * Math.sqrt(400 + 60 * G)],
  ['above the highest point', { speed: 20 }, 21, 0],
  [
    'under a pitch limit',
    { speed: 20, pitchRange: [0, radians(30)] },
    0,
    (400 / G) * Math.sin(radians(60)),
  ],
  ['under a ceiling', { speed: 20, ceiling: 5 }, 0, (2 * Math.sqrt(10 * G * (400 - 10 * G))) / G],
  ['within maxTime', { speed: 20, maxTime: 1 }, 0, Math.sqrt(400 - (G / 2) ** 2)],
  ['at the least speed', { speed: 'min', maxSpeed: 20 }, 0, 400 / G],
  ['at a pitch', { pitch: radians(60), maxSpeed: 20 }, 0, (400 / G) * Math.sin(radians(120))],
  ['in a time', { time: 2, maxSpeed: 20 }, 0, 2 * Math.sqrt(400 - G * G)],
  ['with no limit on the speed', { apex: 3 }, 0, Infinity],
  ['in space', { speed: 20, physics: continuous({ gravity: [0, 0] }) }, 0, Infinity],
  ['in syrup', { speed: 20, physics: continuous({ gravity: [0, 0], drag: 2 }) }, 0, 10],
])('the range %s is as the formula says', (_, options, height, expected) => {
  expect(launcher(options).range(height)).toBeCloseTo(expected, 7);
});

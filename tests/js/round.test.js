// Round numbers meet ties, which the game's own rounding decides.
import { colliding, continuous, fly, launcher, stepped } from 'leadshot';
import { castPlanes, flyAmong } from './support/bounces.js';
import { ROUND_FAMILIES, roundScene, roundShots } from './support/round.js';
import { distance, length } from './support/vectors.js';

const J = { dt: 1 / 60, gravity: [0, 1000], fallGravity: 2, maxFallSpeed: 600 };
const seedsTo = (count) => Array.from({ length: count }, (_, seed) => seed);
const SETTINGS = Object.keys(ROUND_FAMILIES).flatMap((family) => [
  [family, {}],
  [family, { bounces: true }],
  ...(family === 'damped' ? [] : [[family, { smooth: true }]]),
]);

test('a launch of a whole number of g·dt starts to fall when the loop does', () => {
  const launch = { origin: [0, 0], velocity: [120, -600] };
  const physics = stepped(J);
  expect(fly(physics, launch, { maxTime: 1.5 }).position.y).toBeCloseTo(280, 9);
  expect(launcher({ physics, speed: 1 }).positionAt(launch, 1.5).y).toBeCloseTo(280, 9);
});

test.each([
  ['planes', (surfaces) => ({ surfaces })],
  ['a cast', (surfaces) => ({ cast: castPlanes(surfaces) })],
])('a bounce at maxFallSpeed off %s with a restitution of 1 gives only true hits', (_, among) => {
  const room = among([{ point: [0, 0], normal: [0, -1], restitution: 1 }]);
  const bow = launcher({ physics: colliding(stepped(J), room), speed: 300, maxTime: 4 });
  const targets = [300, 400, 500, 600].flatMap((x) => [-40, -80, -120].map((y) => [x, y]));
  const hits = targets
    .map((target) => [target, bow.aim([0, -200], target)])
    .filter(([, shot]) => shot.hit);
  expect(hits.length).toBeGreaterThan(6);
  for (const [target, { origin, velocity, time }] of hits)
    expect(distance(flyAmong(J, room, origin, velocity, time).position, target)).toBeLessThan(1e-3);
});

test('a fall that reaches maxFallSpeed on a whole step stays at it', () => {
  for (const dt of [1 / 30, 1 / 50, 1 / 60]) {
    for (const pull of [12, 20, 600, 640, 1000]) {
      for (let steps = 1; steps < 100; steps++) {
        const world = { dt, gravity: [0, pull], maxFallSpeed: (pull * steps) / Math.round(1 / dt) };
        const { position } = fly(
          stepped(world),
          { origin: [0, 0], velocity: [9, 0] },
          { maxTime: 4 },
        );
        const right = flyAmong(world, {}, [0, 0], [9, 0], 4).position;
        expect([world, distance(position, right) < 1e-6]).toEqual([world, true]);
      }
    }
  }
});

test.each([40, 400, -40, -300])('straight up, a thrust of %d turns round at the top', (thrust) => {
  const physics = continuous({ gravity: [0, 600], thrust });
  const [rising, falling] = [600 - thrust, 600 + thrust];
  const time = 600 / rising + Math.sqrt((2 * (600 ** 2 / (2 * rising) + 80)) / falling);
  const launch = { origin: [0, 0], velocity: [0, -600] };
  expect(fly(physics, launch, { maxTime: time }).position.y).toBeCloseTo(80, 4);
  const shot = launcher({ physics, speed: 600, arc: 'high' }).aim([0, 0], [0, 80]);
  const isDown = shot.velocity.y > 0;
  const straightDown = (Math.sqrt(600 ** 2 + 160 * falling) - 600) / falling;
  expect([shot.hit, shot.time]).toEqual([true, expect.closeTo(isDown ? straightDown : time, 5)]);
});

test.each(SETTINGS)('under %s with %j, a flight is that of the loop', (family, setting) => {
  const strays = seedsTo(setting.smooth ? 40 : 300).filter((seed) => {
    const { physics, launch, time, flown } = roundScene(family, seed, setting);
    const right = flown(launch, time);
    const flight = fly(physics, launch, { maxTime: time });
    const ends = [flight.position];
    if (!setting.bounces) ends.push(launcher({ physics, time }).positionAt(launch, time));
    const size = Math.max(distance(right, launch.origin), length(launch.velocity) * time);
    return flight.end === 'time' && ends.some((end) => !(distance(end, right) <= 1e-6 * size));
  });
  expect(strays).toEqual([]);
});

test.each(SETTINGS)('under %s with %j, no hit is false', (family, setting) => {
  const seeds = seedsTo(setting.smooth || setting.bounces ? 40 : 200);
  const hits = seeds.flatMap((seed) =>
    roundShots(roundScene(family, seed, setting)).map((hit) => ({ seed, ...hit })),
  );
  expect(hits.filter(({ miss, size }) => !(miss <= 1e-6 * size))).toEqual([]);
  expect(hits.length).toBeGreaterThan(seeds.length);
});

import { launcher } from 'leadshot';
import { breachesOf } from './support/faults.js';
import { stepUnder } from './support/own-steps.js';
import { dice } from './support/random.js';
import { sceneWith, VACUUM } from './support/scene.js';
import { closestApproach, fly, pointsOf } from './support/simulator.js';
import { distance } from './support/vectors.js';

const { cos, min, sin, PI } = Math;
const dt = 1 / 60;
const ORIGIN = [0, 0, 0];
const WORLDS = {
  'damped steps': { ...VACUUM, dt, keep: 0.997 },
  'quadratic drag': { ...VACUUM, dt, quadraticDrag: 0.01 },
  thrust: { ...VACUUM, dt, thrust: 2 },
  'a step of its own': { ...VACUUM, dt, step: stepUnder(() => [1, -9.81, 0]) },
};

/** The shot keeps its rule and its limits, and misses by what it says. */
function expectHonest(scene, shot) {
  expect(breachesOf(scene, shot).filter((breach) => !breach.startsWith('misses'))).toEqual([]);
  const end = fly(scene.world, shot.origin, shot.velocity, shot.time);
  expect(distance(end, scene.at(shot.delay + shot.time))).toBeCloseTo(shot.miss, 3);
}

test('it changes nothing where the centre can be hit', () => {
  const scene = sceneWith({ config: { speed: 20 }, target: [30, 0] });
  expect(scene.aim({ radius: 5 })).toEqual(scene.aim());
});

test('just out of range, it is a hit within the radius and a miss outside it', () => {
  const bow = launcher({ speed: 20 });
  const [wide, narrow] = [1, 0.5].map((radius) => bow.aim(ORIGIN, [42, 0], { radius }));
  expect([wide.status, narrow.status]).toEqual(['hit', 'out-of-range']);
  // The distance from (42, 0) to the parabola that bounds all flights.
  const envelope = (x) => distance([x, 400 / 19.62 - (9.81 * x * x) / 800], [42, 0]);
  expect(wide.miss).toBeCloseTo(
    min(...Array.from({ length: 4000 }, (_, i) => envelope(40 + i / 2000))),
    4,
  );
  expect(narrow.velocity).toEqual(wide.velocity);
  expect(bow.aimAll(ORIGIN, [42, 0], { radius: 1 })).toEqual([wide]);
  expect(bow.aimAll(ORIGIN, [42, 0], { radius: 0.5 })).toEqual([]);
});

test.each(Object.entries(WORLDS))(
  'in %s, no allowed angle of a sweep passes nearer',
  (_, world) => {
    for (let seed = 1; seed <= 40; seed++) {
      const { between, chance } = dice(seed);
      const least = between(-0.3, 1);
      const pitchRange = chance(0.6) ? [least, least + between(0, 0.4)] : [-PI / 2, PI / 2];
      const target = {
        position: [between(15, 70), between(-10, 20)],
        velocity: [between(-3, 3), between(-1, 1)],
      };
      const scene = sceneWith({ world, config: { speed: 20, pitchRange, maxTime: 6 }, target });
      const shot = scene.aim({ radius: 100 });
      expect(shot.status).toBe('hit');
      expectHonest(scene, shot);
      const swept = Array.from({ length: 101 }, (_, i) => {
        const pitch = pitchRange[0] + ((pitchRange[1] - pitchRange[0]) * i) / 100;
        return closestApproach(world, ORIGIN, [20 * cos(pitch), 20 * sin(pitch)], 6, target);
      });
      expect([seed, shot.miss <= 1.002 * min(...swept) + 1e-4]).toEqual([seed, true]);
    }
  },
);

describe.each(Object.entries(WORLDS))('in %s, the nearest pass keeps', (_, world) => {
  test.each([
    { speed: 'min', maxSpeed: 15 },
    { time: 2, maxSpeed: 15 },
    { apex: 4, maxSpeed: 15 },
    { pitch: 0.5, maxSpeed: 15 },
    { groundSpeed: 10, maxSpeed: 15 },
    { impactPitch: -0.9, maxSpeed: 15 },
    { speed: 25, ceiling: 2 },
    { speed: 25, maxTime: 1 },
    { speed: 15, turnRate: 2, barrel: 1 },
  ])('%j', (config) => {
    const options = { facing: [0, 0, 1] };
    const scene = sceneWith({
      world,
      config: { maxTime: 6, ...config },
      target: [40, 0, 5],
      options,
    });
    expect(scene.aim().hit).toBe(false);
    const shot = scene.aim({ radius: 30 });
    expect(shot.status).toBe('hit');
    expectHonest(scene, shot);
  });
});

test('under the time rule, only the distance at that time counts', () => {
  const bow = launcher({ time: 4, maxSpeed: 20 });
  // At 4 s, the shots fill a ball of radius 80 around the point that a drop falls to.
  const miss = distance([30, 0], [0, -8 * 9.81]) - 80;
  const shot = bow.aim(ORIGIN, [30, 0], { radius: 5 });
  expect([shot.status, shot.time]).toEqual(['hit', 4]);
  expect(shot.miss).toBeCloseTo(miss, 5);
});

describe('behind a wall at x = 19 that is 1 high', () => {
  const blocked = (a, b) =>
    a.x < 19 !== b.x < 19 && a.y + ((b.y - a.y) * (19 - a.x)) / (b.x - a.x) < 1;
  const scene = sceneWith({
    world: { ...VACUUM, dt },
    config: { speed: 60, maxTime: 2 },
    target: [21, 0],
    options: { blocked },
  });

  test('a shot passes just over it', () => {
    const shot = scene.aim({ radius: 1.5 });
    expect(shot.status).toBe('hit');
    expectHonest(scene, shot);
    expect(shot.miss).toBeLessThan(1.1);
    const points = pointsOf(scene.world, ORIGIN, shot.velocity, shot.time).map(([x, y]) => ({
      x,
      y,
    }));
    expect(
      points.some((point, i) => i > 0 && blocked(points[i - 1], { ...point, y: point.y + 0.03 })),
    ).toBe(false);
  });

  test('a smaller target is blocked', () => {
    expect([scene.aim().status, scene.aim({ radius: 0.5 }).status]).toEqual(['blocked', 'blocked']);
  });
});

test.each(Object.entries(WORLDS))(
  'in %s, a shell that lands short but within its blast hits',
  (_, world) => {
    const blocked = (_a, b) => b.y < -1;
    const config = { speed: 20, maxTime: 6 };
    const reach = sceneWith({ world, config, target: [1, 0] }).bow.range(-1);
    const scene = sceneWith({ world, config, target: [reach + 1, -1], options: { blocked } });
    const shot = scene.aim({ radius: 2 });
    expect(shot.status).toBe('hit');
    expectHonest(scene, shot);
    expect(shot.miss).toBeLessThan(1.05);
    expect(scene.aim({ radius: 0.9 }).hit).toBe(false);
  },
);

test.each([{ impactPitch: -0.8 }, { groundSpeed: 6 }, { pitch: 0.7 }, { speed: 10 }])(
  'it closes the gaps of fallGravity under %j',
  (config) => {
    for (let x = 3; x < 9; x += 0.05) {
      const scene = sceneWith({
        world: { ...VACUUM, dt, fallGravity: 2 },
        config,
        target: [x, -0.3],
      });
      const shot = scene.aim({ radius: 0.5 });
      expect(shot.status).toBe('hit');
      expectHonest(scene, shot);
    }
  },
);

test('it must be a size', () => {
  expect(() => launcher({ speed: 1 }).aim(ORIGIN, [1, 0], { radius: -1 })).toThrow(
    'options.radius must be at least 0',
  );
});

// Aiming among surfaces.
import { colliding, continuous, custom, fly, launcher, STATUS, stepped } from 'leadshot';
import { castBalls, castPlanes, flyAmong } from './support/bounces.js';
import { expectSound } from './support/hostile.js';
import { stepUnder } from './support/own-steps.js';
import { faultOfBank, plantBank } from './support/rooms.js';
import { distance, toList } from './support/vectors.js';

const dt = 1 / 60;
const NONE = [0, 0];
const FLOOR = { point: NONE, normal: [0, 1] };
const ALL_FORMS = ['still', 'steady', 'accelerating', 'turning', 'path', 'function'];
const endOf = (world, room, shot) => flyAmong(world, room, shot.origin, shot.velocity, shot.time);

test.each([
  [{}, 400, 0.99],
  [{ flat: false }, 200, 0.95],
  [{ rule: 'time' }, 200, 0.95],
  [{ rule: 'time', flat: false }, 100, 0.95],
  [{ through: 'cast' }, 100, 0.99],
  [{ forms: ALL_FORMS }, 200, 0.99],
  [{ quadratic: true }, 60, 0.95],
  ...['min', 'apex', 'pitch', 'groundSpeed', 'impactPitch'].map((rule) => [{ rule }, 100, 0.95]),
])(
  'planted with %j, of %i a share of %f is hit, and no hit is false',
  (options, length, share) => {
    const scenes = Array.from({ length }, (_, i) => plantBank(5000 + i, options));
    const hits = scenes.map((scene) => [scene, scene.aim()]).filter(([, shot]) => shot.hit);
    expect(hits.map(([scene, shot]) => faultOfBank(scene, shot)).filter(Boolean)).toEqual([]);
    expect(hits.length).toBeGreaterThanOrEqual(share * length);
  },
  200_000,
);

describe('between two mirrors', () => {
  const world = { gravity: NONE };
  const room = {
    surfaces: [5, -5].map((y) => ({ point: [0, y], normal: [0, -y], restitution: 1 })),
  };
  const physics = colliding(continuous(world), room);
  const gun = launcher({ physics, speed: 10, maxTime: 3.2 });
  const target = [20, 1];
  const timeTo = (imageY) => Math.hypot(20, imageY) / 10;

  test('aimAll lists the hit on each image of the target, earliest first', () => {
    const times = gun.aimAll(NONE, target).map(({ time }) => time.toFixed(5));
    expect(times).toEqual([1, 9, -11, -19, 21].map((y) => timeTo(y).toFixed(5)));
  });

  test('the arcs are the first and the last', () => {
    expect(gun.aim(NONE, target).time).toBeCloseTo(timeTo(1), 5);
    expect(gun.aim(NONE, target, { arc: 'high' }).time).toBeCloseTo(timeTo(21), 5);
  });

  test('previous keeps its route', () => {
    const previous = gun.aimAll(NONE, target)[2];
    expect(gun.aim(NONE, [20, 1.1], { previous }).time).toBeCloseTo(timeTo(-11.1), 5);
  });

  test('limits choose the route', () => {
    const downward = launcher({ physics, speed: 10, maxTime: 3.2, pitchRange: [-1, -0.1] });
    expect(downward.aim(NONE, target).time).toBeCloseTo(timeTo(-11), 5);
    expect(gun.aim(NONE, target, { blocked: () => true }).status).toBe('blocked');
  });

  test('a moving turret with a barrel banks round a pillar', () => {
    const blocked = castBalls([{ centre: [10, 0, 0], radius: 2.5 }]);
    const turret = launcher({ physics, speed: 10, maxTime: 4, barrel: 1, turnRate: 2 });
    const options = { blocked, facing: [0, 1], delay: 0.2, shooterVelocity: [1, 0] };
    const shot = turret.aim(NONE, { position: target, velocity: [0, -0.5] }, options);
    const { position, contacts } = endOf(world, room, shot);
    expect([shot.hit, contacts.length, shot.delay > 0.5]).toEqual([true, 1, true]);
    expect(distance(position, [20, 1 - 0.5 * (shot.delay + shot.time)])).toBeLessThan(3e-5);
  });

  test('a batch has the bits of aim', () => {
    const targets = [target, [10, 9], [-8, -3]];
    const result = gun.aimMany({
      dimensions: 2,
      from: new Float64Array(2),
      position: Float64Array.from(targets.flat()),
    });
    const shots = targets.map((point) => gun.aim(NONE, point));
    expect([...result.velocity]).toEqual(shots.flatMap(({ velocity }) => [velocity.x, velocity.y]));
    expect(Array.from(result.status, (code) => STATUS[code])).toEqual([
      'hit',
      'out-of-range',
      'hit',
    ]);
  });

  test('a target behind a mirror gets the nearest pass, which radius makes a hit', () => {
    const shot = gun.aim(NONE, [10, 7]);
    expect(shot.miss).toBeCloseTo(2, 2);
    expect(distance(endOf(world, room, shot).position, [10, 7])).toBeCloseTo(shot.miss, 6);
    expect([1.9, 2.1].map((radius) => gun.aim(NONE, [10, 7], { radius }).hit)).toEqual([
      false,
      true,
    ]);
  });

  test("a launcher's own trace and positionAt bounce too", () => {
    const shot = gun.aim(NONE, target, { arc: 'high' });
    expect(distance(gun.positionAt(shot, shot.time), target)).toBeLessThan(1e-4);
    expect(Math.max(...gun.trace(shot).filter((_, i) => i % 3 === 1))).toBeLessThanOrEqual(5);
  });
});

test('with skill, a scattered shot passes the target by no route', () => {
  for (let seed = 0; seed < 60; seed++) {
    const scene = plantBank(seed, { forms: ['still'] });
    const shot = scene.aim({ skill: { hitChance: 0.4, radius: 0.3, seed } });
    const until = shot.hit ? shot.time : Math.min(3.7, 2 * shot.time);
    const { points } = flyAmong({ ...scene.world }, scene.room, NONE, shot.velocity, until);
    const nearest = Math.min(...points.map(({ position }) => distance(position, scene.target)));
    if (shot.status === 'scattered') expect(nearest).toBeGreaterThan(0.3);
    else expect([shot.hit, nearest <= 0.3 + 1e-4]).toEqual([true, true]);
  }
});

describe.each([
  ['planes', (surfaces) => ({ surfaces })],
  ['a cast', (surfaces) => ({ cast: castPlanes(surfaces) })],
])('on a floor of %s', (_, among) => {
  const WORLDS = [
    [{}, continuous()],
    [{ dt }, stepped({ dt })],
    [{ dt }, custom({ dt, step: stepUnder(() => [0, -9.81, 0]) })],
  ];

  test.each([
    { speed: 20 },
    { speed: 'min' },
    { apex: 4 },
    { pitch: 0.6 },
    { groundSpeed: 12 },
    { impactPitch: -0.7 },
  ])('that ends the flight, %j hits a target that stands on it, and none under it', (rule) => {
    for (const [world, free] of WORLDS) {
      const bow = launcher({ ...rule, physics: colliding(free, among([FLOOR])), maxTime: 6 });
      const shot = bow.aim([0, 1], [20, 0, 3]);
      expect(shot.hit).toBe(true);
      expect(distance(endOf(world, among([FLOOR]), shot).position, [20, 0, 3])).toBeLessThan(5e-5);
      expect(bow.aim([0, 1], [20, -1, 3]).hit).toBe(false);
    }
  });

  test('a fuse may end after the flight, and the slowest such throw is taken', () => {
    const physics = colliding(continuous(), among([FLOOR]));
    const shot = launcher({ physics, time: 4 }).aim([0, 1], [12, 0]);
    const slowest = launcher({ speed: 'min' }).aim([0, 1], [12, 0]);
    expect([shot.hit, shot.time]).toEqual([true, 4]);
    expect(distance(endOf({}, among([FLOOR]), shot).position, [12, 0])).toBeLessThan(5e-5);
    expect(shot.speed / slowest.speed).toBeCloseTo(1, 1);
  });

  test('a runner who comes by after the landing is not hit by what lies there', () => {
    const bow = launcher({
      physics: colliding(continuous(), among([FLOOR])),
      speed: 5,
      maxTime: 20,
    });
    const shot = bow.aim([0, 1], { position: [20, 0], velocity: [-2, 0] });
    expect(shot.status).toBe('out-of-range');
    expect(bow.aim([0, 1], { position: [20, 0], velocity: [-2, 0] }, { radius: 0.5 }).hit).toBe(
      false,
    );
  });
});

test("in steps, a fuse at someone's feet is within a blast's radius", () => {
  const room = { surfaces: [{ ...FLOOR, restitution: 0.6, friction: 0.2 }], radius: 0.1 };
  const arm = launcher({ physics: colliding(stepped({ dt }), room), time: 3, maxSpeed: 15 });
  const places = Array.from({ length: 100 }, (_, i) => [2 + 0.15 * i, 0]);
  expect(places.filter((feet) => !arm.aim([0, 1.5], feet, { radius: 0.4 }).hit)).toEqual([]);
});

test.each([1, 3, 20, 150])('flights never number more than a maxFlights of %i', (maxFlights) => {
  let flights = 0;
  const planes = castPlanes([{ ...FLOOR, restitution: 0.6 }]);
  const cast = (a, b) => {
    if (distance(a, [0, 1]) === 0) flights++;
    return planes(a, b);
  };
  for (const rule of [{ speed: 15 }, { speed: 'min' }, { time: 3 }, { apex: 3 }]) {
    const bow = launcher({
      ...rule,
      maxTime: 4,
      physics: colliding(stepped({ dt }), { cast, maxFlights }),
    });
    for (const target of [
      [25, 0.5],
      [9, -1],
    ]) {
      flights = 0;
      expectSound(bow.aim([0, 1], target, { radius: 0.5 }));
      expect(flights).toBeLessThanOrEqual(maxFlights);
    }
  }
});

test('a flat game stays flat, and range is that of the free flight', () => {
  const { aim, bow } = plantBank(7);
  expect(toList(aim().velocity)[2]).toBe(0);
  const { collisions, maxFlights, ...free } = bow.physics;
  const rangeIn = (physics) => launcher({ physics, speed: 10, maxTime: 4 }).range();
  expect(rangeIn(bow.physics)).toBe(rangeIn(free));
});

describe('a fuse whose search uses up its flights', () => {
  const material = { restitution: 0.6, friction: 0.25 };
  const surfaces = [
    { point: [0, 0.35], normal: [0, 1], ...material },
    { point: [1, 0], normal: [1, 0], ...material },
  ];
  const physics = colliding(stepped({ dt: 1 / 60, gravity: [0, -20] }), {
    surfaces,
    maxFlights: 100,
  });
  const missOf = (shot, [x, y]) => {
    const { position } = fly(physics, shot, { maxTime: shot.time });
    return Math.hypot(position.x - x, position.y - y);
  };

  test.each([
    [0, 100, 40],
    [0.5, 100, 40],
    [0.5, 2000, 27],
  ])('still has a true hitChance of %f, in %d flights', (hitChance, maxFlights, maxSpeed) => {
    const arm = launcher({ physics: { ...physics, maxFlights }, time: 2.8, maxSpeed });
    let hits = 0;
    for (let seed = 0; seed < 200; seed++) {
      const shot = arm.aim([35, 2], [8, 1.2], { skill: { hitChance, radius: 2.4, seed } });
      expect([seed, shot.hit]).toEqual([seed, missOf(shot, [8, 1.2]) <= 2.4]);
      expect([shot.time, shot.miss]).toEqual([2.8, expect.closeTo(missOf(shot, [8, 1.2]), 6)]);
      if (shot.hit) hits++;
    }
    expect(Math.abs(hits / 200 - hitChance)).toBeLessThanOrEqual(hitChance / 5);
  });

  test('gives the refused hit within the limits, with its true miss', () => {
    const shot = launcher({ physics, time: 2.8, maxSpeed: 27 }).aim([35, 2], [8, 1.2]);
    expect(shot).toMatchObject({ time: 2.8, miss: expect.closeTo(missOf(shot, [8, 1.2]), 6) });
    expect(shot.speed).toBeGreaterThan(15);
  });

  test('counts a best try within the radius as a hit', () => {
    let near = 0;
    for (let time = 3.3; time < 4; time += 0.02) {
      const shot = launcher({ physics, time, maxSpeed: 22 }).aim([35, 2], [8, 1.2], {
        radius: 2.4,
      });
      expect([time, shot.hit]).toEqual([time, missOf(shot, [8, 1.2]) <= 2.4]);
      if (shot.hit && shot.miss > 0.01) near++;
    }
    expect(near).toBeGreaterThan(0);
  });
});

// What counts as a hit: a target's `extent`, and `blast`.
import { colliding, continuous, custom, fly, launcher, stepped } from 'leadshot';
import { level } from 'leadshot/level';
import { burstOf, CAPSULE, offsetFrom, placeAt } from './support/arena.js';
import { flyAmong } from './support/bounces.js';
import { Geometry } from './support/geometry.js';
import { stepUnder } from './support/own-steps.js';
import { dice } from './support/random.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { fly as flyFreely } from './support/simulator.js';
import { addScaled, distance, toList, unit } from './support/vectors.js';

const dt = 1 / 60;
const weightless = continuous({ gravity: [0, 0] });
const ground = { point: [0, 0], normal: [0, 1] };
const floor = { type: 'box', center: [0, -1, 0], size: [200, 2, 200] };
const wallOf = (x, high) => ({ type: 'box', center: [x, high / 2], size: [0.5, high] });
const rocketIn = (solid) =>
  launcher({ physics: colliding(weightless, solid), speed: 25, maxTime: 3 });

/** The same shapes, in each way that a game can give them. */
const WAYS = {
  'a level': (shapes) => ({ level: level(shapes) }),
  'a cast': (shapes) => {
    const judge = new Geometry(shapes);
    return { cast: (a, b) => judge.cast(a, b) };
  },
};

describe.each(Object.entries(WAYS))('in %s', (_, solidOf) => {
  test('a rocket that can only fly past the feet is no hit', () => {
    const rocket = rocketIn(solidOf([floor, wallOf(9, 2)]));
    expect(rocket.aim([0, 1.5], [12, 0.15], { radius: 2.5 }).hit).toBe(true);
    expect(rocket.aim([0, 1.5], [12, 0.15], { blast: 2.5 }).status).toBe('out-of-range');
  });

  test('it bursts on the wall behind them', () => {
    const shot = rocketIn(solidOf([floor, wallOf(9, 2), wallOf(13, 9)])).aim([0, 1.5], [12, 0.15], {
      blast: 2.5,
    });
    const burst = addScaled([0, 1.5, 0], toList(shot.velocity), shot.time);
    expect([shot.hit, burst[0], shot.miss]).toEqual([
      true,
      expect.closeTo(12.75, 4),
      expect.closeTo(distance(burst, [12, 0.15]), 4),
    ]);
  });

  test('a direct hit bursts where it touches the target', () => {
    const shot = rocketIn(solidOf([floor])).aim([0, 1], [20, 1], { ...CAPSULE, blast: 3 });
    expect([shot.hit, shot.time, shot.miss]).toEqual([
      true,
      expect.closeTo(19.6 / 25, 6),
      expect.closeTo(0.4, 5),
    ]);
  });
});

describe('planted rockets among boxes', () => {
  function plant(seed) {
    const roll = dice(seed);
    const boxes = Array.from({ length: 14 }, () => ({
      type: 'box',
      center: [roll.between(4, 24), 0, roll.between(-8, 8)],
      size: [roll.between(0.5, 2), roll.between(2, 7), roll.between(1, 4)],
      rotation: [0, roll.between(-1, 1), 0, 1],
    }));
    const shapes = [floor, ...boxes];
    const judge = new Geometry(shapes);
    const cast = (a, b) => judge.cast(a, b);
    const [from, options] = [
      [0, 1.5, 0],
      { ...roll.pick([{}, CAPSULE, { extent: [0.5, 0.9, 0.5] }]), blast: roll.pick([1, 2.5]) },
    ];
    for (;;) {
      const target = {
        position: [roll.between(8, 24), 0.95, roll.between(-7, 7)],
        velocity: [0, 0, roll.between(-2, 2)],
      };
      const toward = addScaled(target.position, roll.vector(3), 1);
      const launch = {
        origin: from,
        velocity: unit(addScaled(toward, from, -1)).map((part) => 25 * part),
      };
      const centre = launcher({ physics: weightless, speed: 25 }).aim(from, target);
      const isHidden = cast(from, toList(centre.impact));
      if (isHidden && burstOf(cast, launch, target, options, 3).harms)
        return { shapes, cast, from, target, options };
    }
  }

  test('at a hidden centre are found, and each does its harm when it says', () => {
    const lost = seeds(120).filter((seed) => {
      const { shapes, cast, from, target, options } = plant(seed);
      const shot = rocketIn({ level: level(shapes) }).aim(from, target, options);
      if (!shot.hit) return true;
      const { harms, time, position } = burstOf(cast, shot, target, options, 3);
      expect([seed, harms, shot.time, shot.miss]).toEqual([
        seed,
        true,
        expect.closeTo(time, 5),
        expect.closeTo(distance(position, placeAt(target, time)), 3),
      ]);
      return false;
    });
    expectAtMost(mostFailures(120, 0.02), lost);
  });
});

describe('a flight ends', () => {
  const bouncy = colliding(stepped({ dt }), {
    surfaces: [{ ...ground, restitution: 0.4, friction: 0.3 }],
  });

  test('at rest', () => {
    const shot = launcher({ physics: bouncy, speed: 10, maxTime: 20 }).aim([0, 1], [15, 0.5], {
      blast: 3,
    });
    const flight = fly(bouncy, shot, { maxTime: 20 });
    expect([shot.hit, flight.end, shot.time]).toEqual([true, 'rest', flight.time]);
    expect(distance(flight.position, [15, 0.5])).toBeCloseTo(shot.miss, 9);
  });

  test('never while it flies on', () => {
    const physics = colliding(stepped({ dt }), { surfaces: [{ ...ground, restitution: 1 }] });
    const bow = launcher({ physics, speed: 5, maxTime: 3 });
    expect([{ radius: 3 }, { blast: 3 }].map((size) => bow.aim([0, 1], [4, 4], size).hit)).toEqual([
      true,
      false,
    ]);
  });

  test('at its fuse, which burns on at rest', () => {
    const target = { position: [30, 1], velocity: [-4, 0] };
    const shot = launcher({ physics: bouncy, time: 6, maxSpeed: 6 }).aim([0, 1], target, {
      blast: 2,
    });
    expect([shot.hit, shot.time, fly(bouncy, shot, { maxTime: 6 }).end]).toEqual([true, 6, 'rest']);
    expect(distance(fly(bouncy, shot, { maxTime: 6 }).position, [6, 1])).toBeLessThan(2);
  });

  test('at a contact before its fuse, where the target is then', () => {
    const physics = colliding(stepped({ dt }), { surfaces: [ground] });
    const target = { position: [10, 1], velocity: [5, 0] };
    const shot = launcher({ physics, time: 9, maxSpeed: 16 }).aim([0, 1], target, { blast: 1.5 });
    const { time, position } = flyAmong(
      { dt },
      { surfaces: [ground] },
      shot.origin,
      shot.velocity,
      9,
    );
    expect([shot.hit, shot.time]).toEqual([true, expect.closeTo(time, 9)]);
    expect(distance(position, placeAt(target, time))).toBeLessThan(1.5);
  });

  test('when a step returns false, and what is in `blocked` then shields the target', () => {
    const fall = stepUnder(() => [0, -9.81, 0]);
    const step = (body) => fall(body) ?? body.position.y > 0;
    const bow = launcher({ physics: custom({ dt, step }), speed: 10, maxTime: 5 });
    const shot = bow.aim([0, 1], [13, 0.5], { blast: 2.5 });
    const [x, y] = flyFreely({ dt }, shot.origin, shot.velocity, shot.time);
    expect([shot.hit, x > 10.5, y <= 0]).toEqual([true, true, true]);
    const screen = { type: 'box', center: [12, 0], size: [0.2, 9] };
    expect(bow.aim([0, 1], [13, 0.5], { blast: 2.5, blocked: level([screen]) }).hit).toBe(false);
  });
});

test('a plane shields a target behind it', () => {
  const rocket = rocketIn({ surfaces: [{ point: [10, 0], normal: [-1, 0] }] });
  expect([9, 11].map((x) => rocket.aim([0, 0], [x, 0], { blast: 2 }).hit)).toEqual([true, false]);
});

test('a burst that `skill` has moved still does its harm', () => {
  const rocket = rocketIn({ level: level([floor]) });
  const judge = new Geometry([floor]);
  const statuses = seeds(40).map((seed) => {
    const options = { ...CAPSULE, blast: 1 };
    const shot = rocket.aim([0, 1.5, 0], [20, 0.9, 3], {
      ...options,
      skill: { hitChance: 0.5, radius: 2, seed },
    });
    if (shot.hit)
      expect(
        burstOf((a, b) => judge.cast(a, b), shot, { position: [20, 0.9, 3] }, options, 3).harms,
      ).toBe(true);
    return shot.status;
  });
  expect(new Set(statuses)).toEqual(new Set(['hit', 'scattered']));
});

describe('a target with an extent', () => {
  const isIn = (world, shot, center, shape) =>
    offsetFrom(flyFreely(world, shot.origin, shot.velocity, shot.time), toList(center), shape)
      .distance <= 1e-4;

  test('is hit in the centre where that can be', () => {
    const bow = launcher({ speed: 20 });
    expect(bow.aim([0, 1], [20, 1], CAPSULE)).toEqual(bow.aim([0, 1], [20, 1]));
  });

  test.each([
    ['blocked', (walls) => [stepped({ dt }), { blocked: level(walls) }]],
    [
      'a ray test',
      (walls) => [stepped({ dt }), { blocked: (a, b) => new Geometry(walls).cast(a, b) }],
    ],
    ['a level', (walls) => [colliding(stepped({ dt }), { level: level(walls) }), {}]],
    [
      'an own step',
      (walls) => [custom({ dt, step: stepUnder(() => [0, -9.81, 0]) }), { blocked: level(walls) }],
    ],
  ])('is hit in the head over cover, in %s', (_, setUp) => {
    const walls = [wallOf(19, 1.6)];
    const [physics, options] = setUp(walls);
    const bow = launcher({ physics, speed: 60, maxTime: 1 });
    for (const z of [0, 3]) {
      const [from, center] = [
        [0, 1.5, 0],
        [20, 0.9, z],
      ];
      const shot = bow.aim(from, center, { ...options, ...CAPSULE });
      expect([
        bow.aim(from, center, options).hit,
        shot.hit,
        isIn({ dt }, shot, center, CAPSULE),
      ]).toEqual([false, true, true]);
      const judge = new Geometry(walls);
      expect(
        flyAmong({ dt }, { cast: (a, b) => judge.cast(a, b) }, from, shot.velocity, shot.time)
          .ended,
      ).toBe(false);
    }
  });

  test('is hit wherever a planted shot has passed through it', () => {
    const lost = seeds(300).filter((seed) => {
      const roll = dice(seed);
      const world = roll.pick([{}, { dt }, { dt, keep: 0.995 }]);
      const depth = seed % 2;
      const shape = {
        extent: [roll.pick([0.3, 6]), roll.pick([0, 0.3, 3]), depth * roll.pick([0.3, 3])],
        radius: roll.pick([0, 0, 0.2]),
      };
      const velocity = unit([1, roll.between(0.5, 1.6), depth * roll.between(-1, 1)]).map(
        (part) => 15 * part,
      );
      const passed = flyFreely(world, [0, 0], velocity, roll.between(1.2, 2.4));
      const center = passed.map(
        (part, i) => part + shape.extent[i] * roll.between(i < 2 ? 0.5 : -0.9, 0.9),
      );
      const shot = launcher({ physics: world.dt ? stepped(world) : continuous(), speed: 15 }).aim(
        [0, 0],
        center,
        shape,
      );
      if (shot.hit) expect([seed, isIn(world, shot, center, shape)]).toEqual([seed, true]);
      return !shot.hit;
    });
    expectAtMost(mostFailures(300, 0.005), lost);
  });
});

test('a search with a blast ends with the bits of aim', () => {
  const rocket = rocketIn({ level: level([floor, wallOf(9, 2), wallOf(13, 9)]) });
  const scene = [
    [0, 1.5],
    [12, 0.15, 1],
    { ...CAPSULE, blast: 2.5, blocked: level([wallOf(-3, 1)]) },
  ];
  const search = rocket.search(...scene);
  while (!search.run(7)) level([wallOf(search.flights, 1)]);
  expect(search.shot).toEqual(rocket.aim(...scene));
});

// Flights among surfaces. banks.slow.test.js aims among them.
import { colliding, continuous, custom, fly, launcher, stepped } from 'leadshot';
import { planck } from 'leadshot/engines';
import { castBalls, castPlanes, flyAmong } from './support/bounces.js';
import { stepUnder } from './support/own-steps.js';
import { ORDERS, physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { randomRoom } from './support/rooms.js';
import { distance, dot, sub, toList, unit } from './support/vectors.js';

const dt = 1 / 60;
const NONE = [0, 0];
const THROW = { origin: [0, 1], velocity: [4, 6] };
const floor = (restitution, friction) => ({ point: NONE, normal: [0, 1], restitution, friction });
/** The two ways to give the same planes. */
const WAYS = [
  ['planes', (surfaces) => ({ surfaces })],
  ['a cast', (surfaces) => ({ cast: castPlanes(surfaces) })],
];

const WORLDS = {
  vacuum: () => ({}),
  drag: (roll) => ({
    drag: roll.between(0, 0.5),
    wind: roll.vector(3),
    acceleration: roll.vector(1),
  }),
  steps: (roll) => ({
    dt,
    keep: roll.between(0.99, 1),
    order: roll.pick(ORDERS),
    wind: roll.vector(3),
  }),
  quadratic: (roll) => ({ quadraticDrag: roll.between(0.002, 0.02), wind: roll.vector(3) }),
  'quadratic steps': (roll) => ({ dt, quadraticDrag: 0.01, order: roll.pick(ORDERS) }),
  'a heavy fall': (roll) => ({ dt, fallGravity: 2, maxFallSpeed: 15, order: roll.pick(ORDERS) }),
  thrust: (roll) => ({ dt, thrust: roll.between(-1, 4), topSpeed: 25 }),
  'smooth thrust': (roll) => ({ thrust: roll.between(0.5, 3) }),
  'keep by axis': () => ({ dt, keep: [0.99, 0.998, 0.995] }),
  Arcade: () => ({ gravity: [0, -9.81], dt, arcade: { damping: [1, 0.5], useDamping: false } }),
};

describe.each(WAYS)('among %s', (_, among) => {
  test.each(Object.keys(WORLDS))('a preview under %s is that of the loop, to 1e-6', (name) => {
    let bounces = 0;
    for (let seed = 0; seed < 30; seed++) {
      const roll = dice(seed);
      const world = WORLDS[name](roll);
      const room = among(randomRoom(roll));
      const velocity = roll.vector(roll.between(12, 22));
      const { contacts } = flyAmong(world, room, NONE, velocity, 4);
      // Before the bounces can die out, of which the judge knows nothing.
      const maxTime = (contacts[4]?.time ?? 4) - 1e-3;
      const right = flyAmong(world, room, NONE, velocity, maxTime);
      const flight = fly(
        colliding(physicsOf(world), room),
        { origin: NONE, velocity },
        { maxTime },
      );
      if (flight.end === 'rest') continue;
      expect(flight.contacts.map(({ surface }) => surface)).toEqual(
        right.contacts.map(({ surface }) => surface),
      );
      flight.contacts.forEach((contact, i) => {
        expect(Math.abs(contact.time - right.contacts[i].time)).toBeLessThan(1e-6);
        for (const field of ['position', 'normal'])
          expect(distance(contact[field], right.contacts[i][field])).toBeLessThan(1e-6);
        expect(distance(contact.velocity, right.contacts[i].velocity)).toBeLessThan(1e-5);
      });
      expect(distance(flight.position, right.position)).toBeLessThan(1e-6);
      bounces += flight.contacts.length;
    }
    expect(bounces).toBeGreaterThan(75);
  });

  describe.each([
    ['continuous', continuous],
    ['stepped', (options) => stepped({ dt, ...options })],
    ['quadratic drag', (options) => continuous({ quadraticDrag: 1e-3, ...options })],
    [
      'custom',
      ({ gravity = [0, -9.81] } = {}) => custom({ dt, step: stepUnder(() => toList(gravity)) }),
    ],
  ])('in %s', (_, make) => {
    const flown = (surfaces, launch, { maxTime = 60, maxBounces, ...air } = {}) =>
      fly(colliding(make(air), { ...among(surfaces), maxBounces }), launch, { maxTime });
    function expectInside(flight, surfaces) {
      const points = flight.trace({ segments: 500 });
      let lowest = 0;
      for (let i = 0; i < points.length; i += 3) {
        for (const { point, normal } of surfaces)
          lowest = Math.min(lowest, dot(sub(points.slice(i), toList(point)), unit(toList(normal))));
      }
      expect(lowest).toBeGreaterThan(-1e-5);
    }

    test('bounces that die out end at rest, on the floor', () => {
      for (const restitution of [0, 0.1, 0.5, 0.85]) {
        const flight = flown([floor(restitution, 0.2)], THROW);
        expect(flight).toMatchObject({ end: 'rest', velocity: { x: 0, y: 0, z: 0 } });
        expect(flight.position.y).toBeCloseTo(0, 5);
        expectInside(flight, [floor()]);
      }
    });

    test('a shot into a corner comes straight back', () => {
      const corner = [
        [-1, 0],
        [0, -1],
      ].map((normal) => ({ point: [5, 5], normal, restitution: 1 }));
      const flight = flown(
        corner,
        { origin: NONE, velocity: [7, 7] },
        { gravity: NONE, maxTime: 1 },
      );
      expect(flight.contacts.length).toBe(2);
      expect(distance(unit(toList(flight.velocity)), unit([-1, -1, 0]))).toBeLessThan(1e-9);
    });

    test('nothing leaks out of a wedge or a box, however fast it is', () => {
      const wedge = [
        [1, 0.2],
        [-1, 0.2],
      ].map((normal) => ({ point: [0, -3], normal, restitution: 0.6 }));
      for (let seed = 0; seed < 20; seed++) {
        const roll = dice(seed);
        const velocity = roll.vector(10 ** roll.between(0, 3));
        for (const surfaces of [wedge, randomRoom(roll)])
          expectInside(flown(surfaces, { origin: NONE, velocity }, { maxTime: 20 }), surfaces);
      }
    });

    test('a start on a surface leaves it, or bounces at once', () => {
      const [up, down] = [5, -5].map((y) =>
        flown([floor(0.5)], { origin: NONE, velocity: [1, y] }, { maxTime: 0.3 }),
      );
      expect([up.contacts, up.position.y > 0.9]).toEqual([[], true]);
      expect(down.contacts.length).toBe(1);
      expect(down.contacts[0].time).toBeCloseTo(0, 6);
      expect(down.position.y).toBeGreaterThan(0.2);
    });

    test('a flight along a surface passes, unless it is pressed into it', () => {
      const along = { origin: NONE, velocity: [5, 0] };
      expect(flown([floor(1)], along, { gravity: NONE, maxTime: 1 })).toMatchObject({
        end: 'time',
        contacts: [],
      });
      expect(flown([floor(0.5, 0.5)], along).end).toBe('rest');
      const slid = flown([floor(0.5)], along, { maxTime: 2 });
      expect([slid.end, slid.contacts.length, slid.position.x > 9.9]).toEqual(['time', 1, true]);
    });

    test('a grazing contact bounces once', () => {
      const graze = { origin: [0, 1e-4], velocity: [10, -1e-3] };
      const flight = flown([floor(1)], graze, { gravity: NONE, maxTime: 2 });
      expect([flight.contacts.length, flight.position.y > 1e-3]).toEqual([1, true]);
    });

    test('a surface acts only from its front', () => {
      const flight = flown([floor()], { origin: [0, -1], velocity: [1, 10] });
      expect([flight.contacts.length, flight.time > 1.5]).toEqual([1, true]);
    });

    test.each([0, 3, undefined])('the contact after a maxBounces of %s ends it', (maxBounces) => {
      const walls = [1, -1].map((side) => ({
        point: [-side, 0],
        normal: [side, 0],
        restitution: 1,
      }));
      const flight = flown(
        walls,
        { origin: NONE, velocity: [10, 0] },
        { gravity: NONE, maxBounces },
      );
      expect([flight.end, flight.contacts.length]).toEqual(['contact', (maxBounces ?? 64) + 1]);
    });
  });
});

test('Pong', () => {
  const surfaces = [
    { point: [0, 0], normal: [0, 1], restitution: 1 },
    { point: [0, 1000], normal: [0, -1], restitution: 1 },
    { point: [1000, 0], normal: [-1, 0] },
  ];
  const court = colliding(stepped({ dt: 1, gravity: NONE }), { surfaces, radius: 10 });
  const flight = fly(court, { origin: [100, 500], velocity: [5, 7] }, { maxTime: 1000 });
  expect([flight.end, flight.contacts.map(({ surface }) => surface)]).toEqual(['contact', [1, 2]]);
  expect(flight.time).toBeCloseTo(178, 9);
  expect(distance(flight.position, [990, 234])).toBeLessThan(1e-9);
});

test('a cushion, with the step of planck', () => {
  const cushion = { point: [5, 0], normal: [-1, 0], restitution: 0.9 };
  const table = colliding(planck({ damping: 0.5 }), { surfaces: [cushion], radius: 0.25 });
  const { position } = fly(table, { origin: NONE, velocity: [8, 3] }, { maxTime: 3 });
  expect([position.x.toFixed(3), position.y.toFixed(3)]).toEqual(['-2.142', '4.653']);
});

test('a cast finds curved things between planes, and is surface -1', () => {
  const room = {
    surfaces: [floor(0.8)],
    cast: castBalls([{ centre: [7, 1, 0.2], radius: 1.5, restitution: 0.9 }]),
  };
  for (const world of [{}, { dt }]) {
    const flight = fly(colliding(physicsOf(world), room), THROW, { maxTime: 3 });
    const right = flyAmong(world, room, THROW.origin, THROW.velocity, 3);
    expect(new Set(flight.contacts.map(({ surface }) => surface))).toEqual(new Set([0, -1]));
    expect(distance(flight.position, right.position)).toBeLessThan(1e-6);
  }
});

test('a step of your own bounces as stepped() does', () => {
  const room = { surfaces: randomRoom(dice(3)), radius: 0.2 };
  const [own, known] = [custom({ dt, step: stepUnder(() => [0, -9.81, 0]) }), stepped({ dt })].map(
    (physics) =>
      fly(colliding(physics, room), { origin: NONE, velocity: [15, 5, 9] }, { maxTime: 3 }),
  );
  expect(known.contacts.length).toBeGreaterThan(2);
  expect(distance(own.position, known.position)).toBeLessThan(1e-9);
});

test('a centre that starts within radius of a plane does not fall through it', () => {
  const physics = colliding(continuous(), { surfaces: [floor()], radius: 0.5 });
  expect(fly(physics, { origin: [0, 0.2], velocity: [3, -1] }, { maxTime: 5 })).toMatchObject({
    time: 0,
    end: 'contact',
  });
});

test('a start on a plane in single precision is on it', () => {
  const physics = colliding(continuous(), { surfaces: [{ point: [0, 0.7], normal: [0, 1] }] });
  expect(
    fly(physics, { origin: [0, Math.fround(0.7)], velocity: [1, -1] }, { maxTime: 1 }).end,
  ).toBe('contact');
});

test('with planes alone it is plain data, and a copy that has lost its cast is refused', () => {
  const copyOf = (room) => JSON.parse(JSON.stringify(colliding(stepped({ dt }), room)));
  const room = { surfaces: [floor(0.5, 0.1)], radius: 0.1, maxBounces: 2, maxFlights: 50 };
  expect(launcher({ physics: copyOf(room), time: 1 }).physics).toEqual(
    colliding(stepped({ dt }), room),
  );
  expect(() => fly(copyOf({ cast: () => null }), THROW, { maxTime: 1 })).toThrow(
    'physics.collisions.cast',
  );
});

test('a cast may fly among other surfaces', () => {
  const other = colliding(continuous(), { surfaces: [{ point: [0, -50], normal: [0, 1] }] });
  const casts = [() => null, () => void fly(other, THROW, { maxTime: 9 })];
  const [plain, nested] = casts.map((cast) =>
    fly(colliding(stepped({ dt }), { surfaces: [floor(0.5)], cast }), THROW, { maxTime: 3 }),
  );
  expect(nested.contacts).toEqual(plain.contacts);
});

describe('errors', () => {
  const hit = { fraction: 0.5, normal: [0, 1] };
  const isWorking = () =>
    fly(colliding(continuous(), { surfaces: [floor()] }), THROW, { maxTime: 9 }).end === 'contact';

  test.each([
    ['cast(a, b) must', () => true],
    ['cast(a, b) must', () => 0.5],
    ['cast(a, b) must', () => [hit]],
    ['cast(a, b).fraction', () => ({ normal: [0, 1] })],
    ['cast(a, b).fraction', () => ({ ...hit, fraction: 1.5 })],
    ['cast(a, b).fraction', () => ({ ...hit, fraction: Number.NaN })],
    ['cast(a, b).normal', () => ({ fraction: 0.5 })],
    ['cast(a, b).normal', () => ({ ...hit, normal: NONE })],
    ['cast(a, b).normal', () => ({ fraction: 0, normal: NONE })],
    ['cast(a, b).restitution', () => ({ ...hit, restitution: -1 })],
    ['cast(a, b).friction', () => ({ ...hit, friction: 2 })],
    ['cast must return its answer at once', async () => null],
    [
      'of my own',
      () => {
        throw new Error('of my own');
      },
    ],
  ])('rubbish from cast: %s', (message, cast) => {
    for (const physics of [continuous(), stepped({ dt })].map((free) =>
      colliding(free, { cast }),
    )) {
      const bow = launcher({ physics, speed: 20, maxTime: 3 });
      expect(() => fly(physics, THROW, { maxTime: 1 })).toThrow(message);
      expect(() => bow.aim([0, 1], [10, 1])).toThrow(message);
      expect(() =>
        bow.aimMany({ from: new Float64Array(3), position: Float64Array.of(9, 0, 0) }),
      ).toThrow(message);
      expect(isWorking()).toBe(true);
    }
  });

  test.each([
    ['surfaces must', { surfaces: floor() }],
    ['surfaces.length', { surfaces: Array(1025).fill(floor()) }],
    ['surfaces[1].point', { surfaces: [floor(), { normal: [0, 1] }] }],
    ['surfaces[0].normal', { surfaces: [{ point: NONE, normal: NONE }] }],
    ['surfaces[0].restitution', { surfaces: [floor(-0.1)] }],
    ['surfaces[0].friction', { surfaces: [floor(1, 1.5)] }],
    ['bounce', { surfaces: [{ ...floor(), bounce: 1 }] }],
    ['cast', { cast: 1 }],
    ['radius', { radius: -1 }],
    ['maxBounces', { maxBounces: 1.5 }],
    ['maxFlights', { maxFlights: 0 }],
    ['planes', { planes: [] }],
  ])('colliding() names %s', (field, options) => {
    expect(() => colliding(continuous(), options)).toThrow(field);
  });

  test('surfaces are given once, and their launcher needs a maxTime', () => {
    const physics = colliding(continuous(), { surfaces: [floor()] });
    expect(() => colliding(physics, {})).toThrow('surfaces already');
    expect(() => launcher({ physics, speed: 10 })).toThrow('maxTime');
  });

  test('a cast that always says hit ends the flight', () => {
    const physics = colliding(continuous(), {
      cast: (a, b) => ({ fraction: 0, normal: sub(toList(a), toList(b)), restitution: 1 }),
    });
    expect(fly(physics, THROW, { maxTime: 5 }).contacts.length).toBeLessThanOrEqual(65);
  });
});

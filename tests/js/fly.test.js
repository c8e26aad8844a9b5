// fly() and the methods of a Flight. surfaces.test.js has what it does among surfaces.
import { colliding, continuous, custom, fly, launcher, path, stepped } from 'leadshot';
import { planck } from 'leadshot/engines';
import { displaceLaunchers } from './support/loads.js';
import { stepUnder } from './support/own-steps.js';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { fly as simulate } from './support/simulator.js';
import { distance, length, toList } from './support/vectors.js';
import { FAMILIES, FORCE_FAMILIES, worldIn } from './support/worlds.js';

const dt = 1 / 60;
const THROW = { origin: [0, 1], velocity: [4, 6] };
const FLOOR = { point: [0, 0], normal: [0, 1] };
const bouncy = (physics, restitution = 0.7) =>
  colliding(physics, { surfaces: [{ ...FLOOR, restitution }] });
const pointsIn = (numbers) =>
  Array.from({ length: numbers.length / 3 }, (_, i) => [...numbers.slice(3 * i, 3 * i + 3)]);

test.each([...FAMILIES, ...FORCE_FAMILIES, 'own-step'])(
  'a flight in %s is that of the loop',
  (family) => {
    for (let seed = 0; seed < 25; seed++) {
      const roll = dice(seed);
      const { world, metre, vector } = worldIn(family, roll);
      const launch = { origin: vector(10 * metre), velocity: vector(metre * roll.between(15, 30)) };
      const maxTime = roll.between(0.5, 2);
      const flight = fly(physicsOf(world), launch, { maxTime });
      const slack = 1e-6 * length(launch.velocity) * maxTime;
      const missAt = (time, place) =>
        distance(place, simulate(world, launch.origin, launch.velocity, time));
      expect(missAt(flight.time, flight.position)).toBeLessThan(slack);
      expect(missAt(maxTime / 3, flight.positionAt(maxTime / 3))).toBeLessThan(slack);
      expect([flight.end, flight.contacts]).toEqual(['time', []]);
    }
  },
);

test('a Shot is a launch, and its flight arrives at the impact', () => {
  const bow = launcher({ physics: continuous({ quadraticDrag: 0.01 }), speed: 30, barrel: 1 });
  const shot = bow.aim([0, 2], { position: [30, 0, 5], velocity: [0, 0, 2] });
  const { position } = fly(bow.physics, shot, { maxTime: shot.time });
  expect(distance(position, shot.impact)).toBeLessThan(1e-4);
});

test('a flight of no time is its launch', () => {
  for (const physics of [continuous(), stepped({ dt }), custom({ dt, step: () => {} })]) {
    const flight = fly(physics, THROW, { maxTime: 0 });
    expect([flight.time, flight.position, flight.velocity]).toEqual([
      0,
      { x: 0, y: 1, z: 0 },
      { x: 4, y: 6, z: 0 },
    ]);
    expect(pointsIn(flight.trace({ segments: 2 }))).toEqual(Array(3).fill([0, 1, 0]));
    expect(flight.closest([3, 5]).distance).toBe(5);
  }
});

test('a landing is a contact, with the velocity of arrival', () => {
  const flight = fly(colliding(continuous(), { surfaces: [FLOOR] }), THROW, { maxTime: 9 });
  const fall = Math.sqrt(36 + 2 * 9.81);
  const time = (6 + fall) / 9.81;
  expect(flight.end).toBe('contact');
  expect(flight.time).toBeCloseTo(time, 12);
  expect(distance(flight.position, [4 * time, 0])).toBeLessThan(1e-12);
  expect(distance(flight.velocity, [4, -fall])).toBeLessThan(1e-12);
  const { position, velocity } = flight;
  expect(flight.contacts).toEqual([
    { time: flight.time, position, velocity, normal: { x: 0, y: 1, z: 0 }, surface: 0 },
  ]);
  expect([flight.positionAt(5), flight.velocityAt(5)]).toEqual([position, { x: 0, y: 0, z: 0 }]);
});

test('a step that returns false is a contact, and is not called again', () => {
  const fall = stepUnder(() => [0, -9.81, 0]);
  let steps = 0;
  const step = (body) => {
    steps++;
    fall(body);
    return body.position.y > 0;
  };
  const flight = fly(custom({ dt, step }), THROW, { maxTime: 9 });
  flight.positionAt(0.3);
  flight.trace();
  flight.closest([1, 1]);
  expect([flight.end, steps]).toEqual(['contact', Math.round(flight.time / dt)]);
  expect(flight.position.y).toBeLessThan(0);
  expect(flight.positionAt(flight.time - dt).y).toBeGreaterThan(0);
});

test('friction that stops it is rest', () => {
  const grass = continuous({ gravity: [0, 0], thrust: -2 });
  const flight = fly(grass, { origin: [0, 0], velocity: [6, 8] }, { maxTime: 60 });
  expect(flight.end).toBe('rest');
  expect(flight.time).toBeCloseTo(5, 6);
  expect(distance(flight.position, [15, 20])).toBeLessThan(1e-9);
});

describe('velocityAt', () => {
  test('is the slope of a smooth flight', () => {
    const flight = fly(bouncy(continuous({ quadraticDrag: 0.02 })), THROW, { maxTime: 3 });
    for (const time of [0.2, 1, 1.7, 2.5]) {
      const [before, after] = [-1e-4, 1e-4].map((shift) => toList(flight.positionAt(time + shift)));
      const slope = after.map((part, i) => (part - before[i]) / 2e-4);
      expect(distance(flight.velocityAt(time), slope)).toBeLessThan(1e-4);
    }
  });

  test.each(['gravity-drag-move', 'move-drag-gravity', 'drag-move-gravity'])(
    'on a whole step of %s carries the same flight on',
    (order) => {
      const physics = bouncy(stepped({ dt, keep: 0.99, order }));
      const whole = fly(physics, THROW, { maxTime: 150 * dt });
      const half = fly(physics, THROW, { maxTime: 90 * dt });
      expect(distance(half.velocity, whole.velocityAt(90 * dt))).toBeLessThan(1e-12);
      const rest = fly(
        physics,
        { origin: half.position, velocity: half.velocity },
        { maxTime: 60 * dt },
      );
      expect(distance(rest.position, whole.position)).toBeLessThan(1e-9);
    },
  );
});

describe('trace', () => {
  const flight = fly(bouncy(continuous()), THROW, { maxTime: 3.5 });
  const hasAllContacts = (numbers, { contacts } = flight) =>
    contacts.every(({ position }) =>
      pointsIn(numbers).some((point) => distance(point, position) < 1e-5),
    );

  test('without contacts is that of a launcher', () => {
    const physics = stepped({ dt, keep: 0.99 });
    const own = fly(physics, THROW, { maxTime: 2 }).trace();
    const known = launcher({ physics, speed: 1 }).trace({ ...THROW, time: 2 });
    expect(own.length).toBe(known.length);
    expect(Math.max(...own.map((part, i) => Math.abs(part - known[i])))).toBeLessThan(1e-12);
  });

  test.each([4, 5, 32, 5000])(
    'of %i segments has a point on each contact, in order',
    (segments) => {
      const numbers = flight.trace({ segments });
      const points = pointsIn(numbers);
      expect([flight.contacts.length, points.length, hasAllContacts(numbers)]).toEqual([
        3,
        segments + 1,
        true,
      ]);
      expect([points[0], points.at(-1)]).toEqual([[0, 1, 0], toList(flight.position)]);
      expect(points.every(([x], i) => i === 0 || x > points[i - 1][0])).toBe(true);
      expect(
        Math.max(...points.map((point) => distance(point, flight.positionAt(point[0] / 4)))),
      ).toBeLessThan(1e-9);
    },
  );

  test('fills out, and takes more segments where it may and must', () => {
    const out = new Float32Array(3 * 20);
    expect(flight.trace({ out })).toBe(out);
    expect(hasAllContacts(out)).toBe(true);
    expect(hasAllContacts(flight.trace({ segments: 2, out: new Float32Array(15) }))).toBe(true);
    const long = fly(bouncy(continuous(), 1), THROW, { maxTime: 70 });
    expect(long.contacts.length).toBeGreaterThan(40);
    expect(
      [{}, { segments: 2 }].map((options) => hasAllContacts(long.trace(options), long)),
    ).toEqual([true, true]);
    expect(pointsIn(long.trace({ out })).at(-1)).toEqual(toList(long.position).map(Math.fround));
  });
});

describe('closest', () => {
  const road = path([
    [12, 0],
    [6, 3],
    [2, 0],
  ]);
  const other = fly(bouncy(continuous()), { origin: [14, 2], velocity: [-3, 2] }, { maxTime: 9 });
  const circling = (t) => [8 + 2 * Math.sin(2 * t), 3 - 2 * Math.cos(2 * t), 0];
  const FORMS = [
    ['a point', [7, 2, 1], () => [7, 2, 1]],
    ['a runner', { position: [14, 1, 1], velocity: [-2, 0, 0] }, (t) => [14 - 2 * t, 1, 1]],
    ['a sprite', { x: 14, y: 1, vx: -2, vy: 0.5 }, (t) => [14 - 2 * t, 1 + t / 2]],
    ['a faller', { position: [9, 9], acceleration: [0, -2] }, (t, step) => [9, 9 - t * (t + step)]],
    ['a turn', { position: [8, 1], velocity: [4, 0], turn: 2 }, circling],
    ['a creep', { path: road, distance: 0, speed: 3 }, (t) => road.at(3 * t)],
    ['a function', circling, circling],
    ['a Flight', other, (t) => other.positionAt(t)],
  ];
  const PHYSICS = [
    continuous(),
    stepped({ dt: 1 / 20, keep: 0.99 }),
    continuous({ quadraticDrag: 0.01 }),
    custom({ dt, step: stepUnder(() => [0, -9.81, 0]) }),
  ];

  test.each(FORMS)('to %s is no farther than any sample', (_, target, at) => {
    for (const physics of PHYSICS.flatMap((free) => [free, bouncy(free)])) {
      const flight = fly(physics, THROW, { maxTime: 3.5 });
      const pass = flight.closest(target);
      const gapAt = (time) => distance(flight.positionAt(time), at(time, physics.dt));
      const sampled = Math.min(...Array.from({ length: 3501 }, (_, i) => gapAt(i / 1000)));
      expect(pass.distance).toBeLessThanOrEqual(sampled + 1e-9);
      expect(pass.distance).toBeCloseTo(gapAt(pass.time), 9);
      const arrival = toList(flight.positionAt(pass.time)).map(
        (part, i) => part + toList(pass.offset)[i],
      );
      expect(distance(arrival, at(pass.time, physics.dt))).toBeLessThan(1e-9);
    }
  });

  test('of a hit is the hit', () => {
    const runner = { position: [30, 0, 5], velocity: [0, 0, 2] };
    const shot = launcher({ speed: 30 }).aim([0, 2], runner);
    const pass = fly(continuous(), shot, { maxTime: 10 }).closest(runner);
    expect(pass.time).toBeCloseTo(shot.time, 8);
    expect(pass.distance).toBeLessThan(1e-7);
  });

  test('stays within the flight', () => {
    const flight = fly(
      continuous({ gravity: [0, 0] }),
      { origin: [0, 0], velocity: [1, 0] },
      { maxTime: 2 },
    );
    expect(
      [
        [-5, 0],
        [9, 0],
      ].map((point) => flight.closest(point).time),
    ).toEqual([0, 2]);
  });
});

test('a Flight outlives its slot, and works in a Proxy', () => {
  const flight = fly(bouncy(stepped({ dt })), THROW, { maxTime: 3 });
  const before = [flight.positionAt(2), flight.closest([5, 1])];
  displaceLaunchers();
  fly(bouncy(continuous(), 0.1), THROW, { maxTime: 3 });
  const watched = new Proxy(flight, {});
  expect([watched.positionAt(2), watched.closest([5, 1])]).toEqual(before);
});

test.each([
  ['physics', () => fly({}, THROW, { maxTime: 1 })],
  ['colliding()', () => fly({ ...continuous(), surfaces: [FLOOR] }, THROW, { maxTime: 1 })],
  ['launch', () => fly(continuous(), null, { maxTime: 1 })],
  ['launch.velocity', () => fly(continuous(), { origin: [0, 0] }, { maxTime: 1 })],
  ['launch.origin', () => fly(continuous(), { ...THROW, origin: [Number.NaN, 0] }, { maxTime: 1 })],
  ['options', () => fly(continuous(), THROW)],
  ['options.maxTime', () => fly(continuous(), THROW, {})],
  ['options.maxTime', () => fly(continuous(), THROW, { maxTime: -1 })],
  ['options.maxTime', () => fly(continuous(), THROW, { maxTime: Infinity })],
  ['options.maxTime', () => fly(custom({ dt, step: () => {} }), THROW, { maxTime: 1e4 })],
  ['segments', () => fly(continuous(), THROW, { maxTime: 1, segments: 4 })],
  ['speed cap', () => fly(planck(), { ...THROW, velocity: [500, 0] }, { maxTime: 1 })],
  ['t must', () => fly(continuous(), THROW, { maxTime: 1 }).positionAt(-1)],
  ['target', () => fly(continuous(), THROW, { maxTime: 1 }).closest('me')],
  ['target(t)', () => fly(continuous(), THROW, { maxTime: 1 }).closest(() => null)],
])('an error names %s, and leaves the module working', (field, call) => {
  expect(call).toThrow(field);
  expect(fly(continuous(), THROW, { maxTime: 1 }).position.x).toBe(4);
});

test.each([0, 1e-3, 1])('closest, from %d beside the centre of a circling target', (off) => {
  const still = { origin: [0, off], velocity: [0, 0] };
  const flight = fly(continuous({ gravity: [0, 0] }), still, { maxTime: 30 });
  const { distance } = flight.closest({ position: [5, 0], velocity: [0, 10], turn: 2 });
  expect(distance).toBeCloseTo(5 - off, 9);
});

// Surfaces and `fly`, with zeros, denormals and 1e12 among the numbers.
import fc from 'fast-check';
import { colliding, continuous, fly, launcher } from 'leadshot';
import { flyAmong } from '../support/bounces.js';
import {
  between,
  expectSound,
  forceScenes,
  holds,
  mostly,
  positive,
  rubbish,
  scenes,
  size,
  some,
  spoiled,
  targetOf,
  unlessRefused,
  vector,
} from '../support/hostile.js';
import { duels, expectFinite, expectSoundFlight, FROM } from '../support/hostile-games.js';
import { physicsOf } from '../support/physics.js';
import { distance, toList } from '../support/vectors.js';

const surface = some(
  {
    point: vector(20),
    normal: vector(1),
    restitution: size(1.2),
    friction: mostly(between(0, 1), fc.constantFrom(0, 1)),
  },
  'point',
  'normal',
);
const rooms = some(
  { surfaces: fc.array(surface, { maxLength: 5 }), radius: size(1), maxBounces: fc.nat(64) },
  'surfaces',
);
const throws = fc.record({
  scene: fc.oneof(scenes, forceScenes),
  room: rooms,
  velocity: vector(30),
  maxTime: size(10),
});

const floor = colliding(continuous(), { surfaces: [{ point: [0, 0], normal: [0, 1] }] });
const drop = () => fly(floor, { origin: [0, 1], velocity: [0, 0] }, { maxTime: 9 }).time;
afterEach(() => expect(drop()).toBeCloseTo(Math.sqrt(2 / 9.81), 9));

function flightOf({ scene, room, velocity, maxTime }) {
  const free = physicsOf(scene.world);
  return fly(room ? colliding(free, room) : free, { origin: scene.from, velocity }, { maxTime });
}

test('a Flight is sound or refused, with surfaces and without', () => {
  const counts = { free: 0, bounced: 0 };
  holds(300, throws, fc.boolean(), (given, isFree) => {
    const flight = unlessRefused(() => flightOf(isFree ? { ...given, room: undefined } : given));
    if (!flight) return;
    unlessRefused(() => expectSoundFlight(flight, given.maxTime, targetOf(given.scene)));
    expect(flight.contacts.length).toBeLessThanOrEqual((given.room.maxBounces ?? 64) + 1);
    counts[flight.contacts.length > 0 ? 'bounced' : 'free']++;
  });
  expect(Math.min(counts.free, counts.bounced)).toBeGreaterThan(15);
});

test('a Flight whose middle takes more steps than the whole is followed all the same', () => {
  const physics = continuous({
    gravity: [0.1, 0.1],
    fallGravity: Number.MIN_VALUE,
    thrust: 0.15,
    topSpeed: Number.MIN_VALUE,
  });
  const flight = fly(physics, { origin: [0, 0], velocity: [0.3, 0.3, 0.3] }, { maxTime: 0.1 });
  expect(flight.positionAt(flight.time / 3)).toEqual({ x: 0, y: 0, z: 0 });
  expect(Array.from(flight.trace({ segments: 3 }), Math.abs)).toEqual(Array(12).fill(0));
});

test('rubbish in any one place gives a sound Flight or a named error', () => {
  const usual = fc.record({ room: rooms, velocity: vector(30), maxTime: between(0, 5) });
  let refused = 0;
  holds(600, usual, fc.noBias(fc.nat()), rubbish, (original, choice, value) => {
    const given = { ...spoiled(original, choice, value), scene: { world: {}, from: FROM } };
    const flight = unlessRefused(() => flightOf(given));
    if (flight) expectSoundFlight(flight, given.maxTime, FROM);
    else refused++;
  });
  expect(refused).toBeGreaterThan(300);
});

test("rubbish for a Flight's methods gives numbers or a named error", () => {
  const flight = fly(floor, { origin: FROM, velocity: [9, 9] }, { maxTime: 9 });
  const METHODS = {
    positionAt: (value) => toList(flight.positionAt(value)),
    velocityAt: (value) => toList(flight.velocityAt(value)),
    trace: (value) => flight.trace(value),
    segments: (value) => flight.trace({ segments: value }),
    out: (value) => flight.trace({ out: value, segments: 1 }).slice(0, 6),
    closest: (value) => [flight.closest(value).distance],
    velocity: (value) => [flight.closest({ position: FROM, velocity: value }).distance],
    function: (value) => [flight.closest((t) => (t > 1 ? value : FROM)).distance],
  };
  let refused = 0;
  holds(800, fc.constantFrom(...Object.keys(METHODS)), rubbish, (name, value) => {
    const numbers = unlessRefused(() => METHODS[name](value));
    if (numbers) expectFinite(...numbers);
    else refused++;
  });
  expect(refused).toBeGreaterThan(400);
});

test('an aim among any surfaces, in any physics, is sound or refused', () => {
  let answered = 0;
  holds(100, scenes, rooms, positive(10), (scene, room, maxTime) => {
    const shot = unlessRefused(() => {
      const physics = colliding(physicsOf(scene.world), { ...room, maxFlights: 40 });
      const bow = launcher({ maxTime, ...scene.config, physics });
      return bow.aim(scene.from, targetOf(scene), scene.options);
    });
    if (!shot) return;
    expectSound(shot);
    answered++;
  });
  expect(answered).toBeGreaterThan(40);
});

test('a hit among any surfaces is real', () => {
  const world = { dt: 1 / 20 };
  let flown = 0;
  holds(200, duels, rooms, ({ rule, target }, room) => {
    const physics = unlessRefused(() => colliding(physicsOf(world), { ...room, maxFlights: 200 }));
    const shot = physics && launcher({ ...rule, physics, maxTime: 3 }).aim(FROM, target);
    // The judge knows nothing of rest, which a fuse may end in, or of a start within the radius.
    if (!shot?.hit || rule.time || room.radius) return;
    const { position } = flyAmong(world, room, shot.origin, shot.velocity, shot.time);
    expect(distance(position, target)).toBeLessThan(1e-6 * Math.max(15, shot.speed * shot.time));
    flown++;
  });
  expect(flown).toBeGreaterThan(20);
});

test('a Flight with a moment that takes too many steps says so, and gives no NaN', () => {
  const physics = continuous({
    gravity: [0, -9.81, 0],
    maxFallSpeed: 33.513664454108493,
    topSpeed: 82.701304646372165,
  });
  const velocity = [-24.597722813736823, -217.08797914216507, -15.036837368534862];
  const flight = fly(physics, { origin: [0, 0, 0], velocity }, { maxTime: 2.5233314803762134e-14 });
  expect(() => flight.positionAt(flight.time * (1 / 29))).toThrow('physics must take fewer steps');
  expect(() => flight.trace({ segments: 29 })).toThrow('physics must take fewer steps');
});

import { colliding, custom, fly, flyMany, stepped } from 'leadshot';
import { level } from 'leadshot/level';
import { jumpLinks, plainJumps } from './support/jumps.js';
import { stepUnder } from './support/own-steps.js';
import { dice } from './support/random.js';
import { randomShapes, SHAPES } from './support/shapes.js';
import { toList } from './support/vectors.js';

const dt = 1 / 60;
const ENDS = ['time', 'contact', 'rest'];
const roll = dice(2);
const column = (size, length) => Float64Array.from({ length }, () => roll.between(-size, size));
const surfaces = [
  { point: [0, -4], normal: [0, 1], restitution: 0.1, friction: 0.9 },
  { point: [4, 0], normal: [-1, 0] },
];
const solid = {
  surfaces,
  level: level(randomShapes(roll, Object.keys(SHAPES), false)),
  maxBounces: 4,
};
const physics = colliding(stepped({ dt }), solid);
const options = { maxTime: 1.5 };

test.each([
  ['a level', physics, 1100],
  ['an own step', colliding(custom({ dt, step: stepUnder(() => [0, -9.81, 0]) }), solid), 150],
])('each row has the bits of fly() in %s', (_, made, rows) => {
  const [origin, velocity] = [column(0.5, 3 * rows), column(6, 3 * rows)];
  const ends = flyMany(made, { origin, velocity }, options);
  const flights = Array.from(ends.time, (_, row) =>
    fly(
      made,
      {
        origin: origin.subarray(3 * row, 3 * row + 3),
        velocity: velocity.subarray(3 * row, 3 * row + 3),
      },
      options,
    ),
  );
  expect([...ends.time]).toEqual(flights.map(({ time }) => time));
  expect([...ends.position]).toEqual(flights.flatMap(({ position }) => toList(position)));
  expect(Array.from(ends.end, (code) => ENDS[code])).toEqual(flights.map(({ end }) => end));
  expect([...ends.surface]).toEqual(flights.map(({ contacts }) => contacts.at(-1)?.surface ?? -1));
  expect(new Set(ends.end).size).toBe(3);
});

test('it takes split columns, one origin for all, `rows` and `out`', () => {
  const free = stepped({ dt: 0.5, gravity: [0, -2] });
  const velocity = { x: Int8Array.of(1, 2, 3), y: Float32Array.of(0, 4, 0) };
  const out = flyMany(free, { origin: Float32Array.of(10, 0), velocity }, { maxTime: 1 });
  expect([[...out.position], [...out.surface]]).toEqual([
    [11, -1.5, 12, 2.5, 13, -1.5],
    [-1, -1, -1],
  ]);
  expect(
    flyMany(free, { origin: Float32Array.of(0, 0), velocity, rows: 1 }, { maxTime: 1 }, out),
  ).toBe(out);
  expect([...out.position]).toEqual([1, -1.5, 12, 2.5, 13, -1.5]);
});

test('jumps on a tile map end within the step in which a plain loop ends them', () => {
  const links = jumpLinks(1);
  const walker = colliding(stepped(links.world), {
    level: level([links.grid]),
    extent: links.extent,
  });
  const { position } = flyMany(walker, links.launches, links.options);
  const ends = new Float64Array(position.length);
  plainJumps(links, ends);
  const { velocity } = links.launches;
  const late = [...Array(position.length / 2).keys()].map(
    (row) => (ends[2 * row] - position[2 * row]) / (velocity[2 * row] * dt),
  );
  expect(Math.min(...late)).toBeGreaterThan(-1e-6);
  // The loop can step over a corner that the character's box meets.
  expect(late.filter((steps) => steps > 1 + 1e-6).length).toBeLessThan(0.04 * late.length);
});

test('a flight that leaves the plane is refused in two dimensions', () => {
  const slope = { point: [0, -1], normal: [0, 1, 1], restitution: 1 };
  const flat = { origin: new Float64Array(2), velocity: new Float64Array(2), dimensions: 2 };
  expect(() => flyMany(colliding(stepped({ dt }), { surfaces: [slope] }), flat, options)).toThrow(
    'launches.dimensions must be 3, since row 0 gains a z',
  );
});

test.each([
  [{ velocity: Float64Array.of(1, 1, 1, 1, NaN, 1) }, /launches.velocity .* row 1/],
  [{ origin: Float64Array.of(0, 1e13, 0) }, /launches.origin .* row 0/],
  [{ origin: new Float64Array(9) }, /launches.origin.length/],
  [{ velocity: [1, 1, 1] }, /launches.velocity must be a Float64Array/],
  [{ from: 1 }, /launches has no option "from"/],
])('%j is refused by name', (change, message) => {
  const launches = { origin: new Float64Array(3), velocity: new Float64Array(6) };
  expect(() => flyMany(physics, { ...launches, ...change }, options)).toThrow(message);
  expect(flyMany(physics, launches, options).time).toHaveLength(2);
});

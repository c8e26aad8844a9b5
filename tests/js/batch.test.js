import { continuous, launcher, path, STATUS } from 'leadshot';
import { rapier } from 'leadshot/engines';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { randomWorld } from './support/worlds.js';

const RULES = [
  { speed: 30 },
  { speed: 30, arc: 'high' },
  { speed: 30, barrel: 8, inherit: 0.5, maxTime: 3 },
  { speed: 30, pitchRange: [0.1, 1] },
  { speed: 30, ceiling: 10 },
  { speed: 'min', maxSpeed: 30 },
  { time: 2 },
  { pitch: 0.9 },
  { pitch: -0.3, barrel: 2, inherit: 1 },
  { apex: 15, inherit: 0.5 },
  { impactPitch: -0.8, inherit: 0.5 },
  { impactPitch: 0.4 },
  { groundSpeed: 20 },
];

/** Rows whose bits differ from those of aim(). */
function differences(bow, batch) {
  const { dimensions: width = 3 } = batch;
  const result = bow.aimMany(batch);
  const rowOf = (column, row) => column?.subarray(row * width, (row + 1) * width);
  return [...result.time.keys()].filter((row) => {
    const target = batch.path
      ? { path: batch.path, distance: batch.distance[row], speed: batch.speed[row] ?? batch.speed }
      : Object.fromEntries(
          ['position', 'velocity', 'acceleration'].map((name) => [name, rowOf(batch[name], row)]),
        );
    const from = rowOf(batch.from, batch.from.length === width ? 0 : row);
    const shot = bow.aim(from, target, { shooterVelocity: rowOf(batch.shooterVelocity, row) });
    const single = [...Object.values(shot.velocity).slice(0, width), shot.time, shot.status];
    const many = [...rowOf(result.velocity, row), result.time[row], STATUS[result.status[row]]];
    return !single.every((value, i) => Object.is(value, many[i]));
  });
}

test.each(RULES)('each row has the bits of aim() with %j', (rule) => {
  for (let seed = 1; seed <= 24; seed++) {
    const roll = dice(seed);
    const dimensions = roll.pick([2, 3]);
    const vector = (size) => roll.vector(size).map((part, axis) => (axis < dimensions ? part : 0));
    const quadratic = seed === 24;
    const physics = physicsOf(randomWorld(roll, { vector, quadratic }));
    if (rule.apex && Object.values(physics.gravity).every((part) => part === 0)) continue;
    const bow = launcher({ ...rule, physics });
    const rows = quadratic ? 5 : roll.pick([1, 31, 64, 333]);
    const Column = roll.pick([Float64Array, Float32Array]);
    const column = (size, length = rows * dimensions) =>
      Column.from({ length }, () => roll.pick([0, -0, 1, 1, 1, 1]) * roll.between(-size, size));
    const maybe = (size) => (roll.chance(0.5) ? column(size) : undefined);
    const shared = {
      dimensions,
      from: column(20, roll.pick([1, rows]) * dimensions),
      shooterVelocity: maybe(10),
    };

    const moving = {
      position: column(90),
      velocity: maybe(roll.pick([8, 50])),
      acceleration: maybe(5),
    };
    expect([seed, differences(bow, { ...shared, ...moving })]).toEqual([seed, []]);
    const road = path(
      Array.from({ length: 20 }, () => vector(roll.between(0, 60))),
      { loop: roll.chance(0.5) },
    );
    const creeps = {
      path: road,
      distance: column(1500, rows),
      speed: roll.pick([5, column(20, rows)]),
    };
    expect([seed, differences(bow, { ...shared, ...creeps })]).toEqual([seed, []]);
  }
});

test("a long batch under an engine's speed cap has the bits of aim() throughout", () => {
  const roll = dice(1);
  const bow = launcher({ speed: 399, physics: rapier({ gravity: [0, -100, 0] }) });
  const position = Float64Array.from({ length: 3 * 2500 }, () => roll.between(-1200, 1200));
  const batch = { from: new Float64Array(3), position };
  const seen = new Set([...bow.aimMany(batch).status].map((code) => STATUS[code]));
  expect(seen).toEqual(new Set(['hit', 'out-of-range', 'speed-limit']));
  expect(differences(bow, batch)).toEqual([]);
});

test.each([3, 64])('a bad row of %d gets zeros, and the others are solved', (rows) => {
  for (const bad of [Number.NaN, Infinity, 2e12]) {
    const position = new Float64Array(2 * rows).fill(10);
    position[3] = bad;
    const result = launcher({ speed: 30 }).aimMany({
      from: new Float64Array(2),
      position,
      dimensions: 2,
    });
    const expected = Array.from({ length: rows }, (_, row) => (row === 1 ? 'invalid' : 'hit'));
    expect([...result.status].map((code) => STATUS[code])).toEqual(expected);
    expect([...result.velocity.subarray(2, 4), result.time[1]]).toEqual([0, 0, 0]);
  }
});

test('a reused result follows arrays that change, and a crowd that shrinks', () => {
  const gun = launcher({ speed: 2, physics: continuous({ gravity: [0, 0] }) });
  const batch = { from: new Float64Array(3), position: new Float64Array(3 * 3000) };
  const out = gun.aimMany(batch);
  batch.position[3 * 2999] = 8;
  expect(gun.aimMany(batch, out)).toBe(out);
  expect(out.time[2999]).toBe(4);
  gun.aimMany({ ...batch, position: Float64Array.of(0, 6, 0) }, out);
  expect([out.time[0], out.time[2999]]).toEqual([3, 4]);
});

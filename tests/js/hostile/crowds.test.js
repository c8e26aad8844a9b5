// aimMany and pick, with any numbers in any kind of column.
import fc from 'fast-check';
import { launcher, STATUS } from 'leadshot';
import { holds, mostly, rubbish, signed, size, some, unlessRefused } from '../support/hostile.js';
import { expectFinite } from '../support/hostile-games.js';
import { distance, toList } from '../support/vectors.js';

const ROOM = 4;
const TYPES = [Float64Array, Float64Array, Float32Array, Int32Array, Int8Array, Uint8ClampedArray];
const bad = fc.constantFrom(NaN, Infinity, -Infinity, 1.0000001e12, -1);

const numbers = (number) =>
  fc
    .tuple(
      fc.constantFrom(...TYPES),
      fc.array(mostly(number, bad, 60), { minLength: ROOM, maxLength: ROOM }),
    )
    .map(([Type, values]) => Type.from(values));
const vectorIn = (column, row) =>
  column &&
  (column.x
    ? [column.x[row], column.y[row], column.z?.[row] ?? 0]
    : [...column.subarray(3 * row, 3 * row + 3)]);

function vectors(usual) {
  const [x, y, z] = [usual, usual, usual].map(signed).map(numbers);
  const split = some({ x, y, z }, 'x', 'y');
  const interleave = (column) =>
    Float64Array.from([...column.x.keys()].flatMap((row) => vectorIn(column, row)));
  return fc.oneof(split, split.map(interleave));
}

const count = fc.noBias(fc.integer({ min: 0, max: ROOM }));
const forAllOrEach = (number) => fc.oneof(number, numbers(number));
const columns = {
  dimensions: fc.constant(3),
  from: vectors(9),
  position: vectors(30),
  velocity: vectors(5),
  acceleration: vectors(1),
  shooterVelocity: vectors(3),
  facing: vectors(1),
  delay: forAllOrEach(size(2)),
  rows: count,
};
const batches = some(columns, 'dimensions', 'from', 'position');
const crowds = some(
  { ...columns, targetRows: count, range: forAllOrEach(size(90)), priority: numbers(signed(9)) },
  'dimensions',
  'from',
  'position',
);

const BOWS = [
  { speed: 40 },
  { speed: 40, turnRate: 2 },
  { time: 2, maxSpeed: 50 },
  { apex: 20 },
].map((config) => launcher(config));
const bows = fc.nat(BOWS.length - 1);
const numberIn = (column, row) => column?.[row] ?? column;

/** Undefined for a pair with a bad number. */
function aimPair(bow, crowd, shooter, row) {
  const [position, velocity, acceleration] = [
    crowd.position,
    crowd.velocity,
    crowd.acceleration,
  ].map((column) => vectorIn(column, row));
  const options = {
    shooterVelocity: vectorIn(crowd.shooterVelocity, shooter),
    facing: vectorIn(crowd.facing, shooter),
    delay: numberIn(crowd.delay, shooter),
  };
  const from = vectorIn(crowd.from, shooter);
  return unlessRefused(() => bow.aim(from, { position, velocity, acceleration }, options));
}

const partsOfRow = (result, row) => [
  STATUS[result.status[row]],
  result.time[row],
  ...vectorIn(result.velocity, row),
  result.delay?.[row],
];
const partsOfShot = (shot, { facing }) => [
  shot.status,
  shot.time,
  ...toList(shot.velocity),
  facing && shot.delay,
];
const noShot = (status) => ({ status, time: 0, velocity: [0, 0, 0], delay: 0 });

const usual = () =>
  BOWS[0].pick({ from: new Float64Array(3), position: Float64Array.of(30, 0, 0, 9, 0, 0) });
const right = usual();
afterEach(() => expect(usual()).toEqual(right));

test('a row of a batch is the Shot of aim, or invalid where aim refuses', () => {
  const counts = { shots: 0, invalid: 0 };
  holds(400, bows, batches, (index, batch) => {
    const result = BOWS[index].aimMany(batch);
    expect(result.time).toHaveLength(batch.rows ?? ROOM);
    for (const row of result.time.keys()) {
      const shot = aimPair(BOWS[index], batch, row, row);
      expect(partsOfRow(result, row)).toEqual(partsOfShot(shot ?? noShot('invalid'), batch));
      counts[shot ? 'shots' : 'invalid']++;
    }
  });
  expect(Math.min(counts.shots, counts.invalid)).toBeGreaterThan(50);
});

test('a shooter of a crowd gets the best hit that aim has within its range, or none', () => {
  const counts = { chosen: 0, none: 0 };
  holds(400, bows, crowds, (index, crowd) => {
    const { from, position, priority, rows = ROOM, targetRows = ROOM } = crowd;
    const result = BOWS[index].pick(crowd);
    expect(result.target).toHaveLength(rows);
    for (const [shooter, chosen] of result.target.entries()) {
      const range = numberIn(crowd.range, shooter) ?? Infinity;
      const hits = Array.from({ length: targetRows }, (_, row) => row)
        .filter((row) => distance(vectorIn(from, shooter), vectorIn(position, row)) <= range)
        .filter((row) => !priority || Math.abs(priority[row]) <= 1e12)
        .map((row) => ({ row, shot: aimPair(BOWS[index], crowd, shooter, row) }))
        .filter(({ shot }) => shot?.hit);
      const costOf = ({ row, shot }) => (priority ? -priority[row] : shot.delay + shot.time);
      const [best] = hits.sort((a, b) => costOf(a) - costOf(b));
      const none = noShot(
        STATUS[result.status[shooter]] === 'invalid' ? 'invalid' : 'out-of-range',
      );
      expect([chosen, ...partsOfRow(result, shooter)]).toEqual([
        best?.row ?? -1,
        ...partsOfShot(best?.shot ?? none, crowd),
      ]);
      counts[best ? 'chosen' : 'none']++;
    }
  });
  expect(Math.min(counts.chosen, counts.none)).toBeGreaterThan(100);
});

test('rubbish for a column, a part of one or a count gives finite rows or a named error', () => {
  const calls = fc.oneof(
    fc.tuple(fc.constant('aimMany'), batches),
    fc.tuple(fc.constant('pick'), crowds),
  );
  let refused = 0;
  holds(1000, calls, fc.noBias(fc.nat()), rubbish, ([method, given], choice, value) => {
    const changes = Object.entries(given).flatMap(([name, column]) => [
      { [name]: value },
      ...(column.x ? [...'xyz'].map((axis) => ({ [name]: { ...column, [axis]: value } })) : []),
    ]);
    const spoiled = { ...given, ...changes[choice % changes.length] };
    const result = unlessRefused(() => BOWS[1][method](spoiled));
    if (result) expectFinite(...result.velocity, ...result.time, ...(result.delay ?? []));
    else refused++;
  });
  expect(refused).toBeGreaterThan(500);
});

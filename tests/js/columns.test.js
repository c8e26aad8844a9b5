// What a batch takes beside interleaved vectors.
import { continuous, launcher, STATUS, stepped } from 'leadshot';
import { aimPair, crowdOf, launcherIn, partsOfRow, partsOfShot } from './support/crowds.js';
import { dice } from './support/random.js';
import { CLOSED_FORMS } from './support/worlds.js';

const bow = launcher({ speed: 22 });
const flat = (...numbers) => Float64Array.from(numbers);

function expectBitsOfAim(shooter, batch, label) {
  const result = shooter.aimMany(batch);
  const rows = [...result.time.keys()];
  expect([label, rows.map((row) => partsOfRow(result, row))]).toEqual([
    label,
    rows.map((row) => partsOfShot(aimPair(shooter, batch, row, row), batch)),
  ]);
  return result;
}

test.each(CLOSED_FORMS)(
  'with any rule, delay, facing or exit, a row has the bits of aim: %s',
  (family) => {
    for (let seed = 1; seed <= 300; seed++) {
      const roll = dice(seed);
      const { bow: shooter, metre } = launcherIn(family, roll);
      expectBitsOfAim(shooter, crowdOf(roll, metre, 70, 70), seed);
    }
  },
);

test.each([
  ['a vacuum', continuous()],
  ['no gravity', continuous({ gravity: [0, 0] })],
  ['no gravity, in steps', stepped({ dt: 0.05, gravity: [0, 0] })],
])('so it has in %s, in 2D too', (_, physics) => {
  for (let seed = 1; seed <= 40; seed++) {
    const roll = dice(seed);
    const column = (size) =>
      Float64Array.from({ length: 300 }, (__, i) =>
        i % 3 === 2 ? 0 : roll.pick([0, -0, 1, 1, 1e-3]) * roll.between(-size, size),
      );
    const batch = { from: column(9), position: column(70), velocity: column(roll.pick([5, 30])) };
    const limits = roll.pick([{}, { barrel: 5 }, { maxTime: 1 }, { pitchRange: [0, 1] }]);
    const shooter = launcher({ physics, speed: 22, ...limits });
    const deep = expectBitsOfAim(shooter, batch, seed);
    const dropZ = (values) => values.filter((__, i) => i % 3 < 2);
    const [from, position, velocity] = Object.values(batch).map(dropZ);
    expect(shooter.aimMany({ from, position, velocity, dimensions: 2 })).toEqual({
      ...deep,
      velocity: dropZ(deep.velocity),
    });
  }
});

test.each([2, 3])(
  'split columns in %iD give what interleaved ones do, for the first rows',
  (dimensions) => {
    const roll = dice(dimensions);
    const [rows, room] = [2100, 4000];
    const column = (size) =>
      Float64Array.from({ length: room * dimensions }, () => Math.round(roll.between(-size, size)));
    const split = (values, Type) =>
      Object.fromEntries(
        [...'xyz']
          .slice(0, dimensions)
          .map((axis, part) => [axis, Type.from(values.filter((_, i) => i % dimensions === part))]),
      );
    const [from, position, velocity] = [column(9), column(40), column(4)].map((values) =>
      values.map((part) => part + 0),
    );
    const whole = bow.aimMany({ from, position, velocity, dimensions });
    expect(
      bow.aimMany({
        from,
        position: split(position, Float32Array),
        velocity: split(velocity, Int8Array),
        rows,
      }),
    ).toEqual({
      velocity: whole.velocity.slice(0, rows * dimensions),
      time: whole.time.slice(0, rows),
      status: whole.status.slice(0, rows),
    });
  },
);

test('a split column with no z lies in the plane, and one row of from is for all', () => {
  const position = { x: flat(9, 12), y: flat(0, 1) };
  expect(bow.aimMany({ from: { x: flat(0), y: flat(0), z: flat(2) }, position })).toEqual(
    bow.aimMany({ from: flat(0, 0, 2), position: flat(9, 0, 0, 12, 1, 0) }),
  );
});

test('a turret waits for its turn, and a row with a bad delay or facing is invalid', () => {
  const turret = launcher({
    speed: 10,
    turnRate: Math.PI,
    physics: continuous({ gravity: [0, 0] }),
  });
  const position = { x: flat(5, 5, 5), y: flat(0, 0, 0) };
  const batch = { from: flat(0, 0), position, delay: flat(1, -1, 1) };
  const { delay, status } = turret.aimMany({ ...batch, facing: flat(0, 1, 0, 1, 0, 0) });
  expect([...status].map((code) => STATUS[code])).toEqual(['hit', 'invalid', 'invalid']);
  expect(delay[0]).toBeCloseTo(1.5, 9);
  expect([...turret.aimMany(batch).status].map((code) => STATUS[code])).toEqual([
    'hit',
    'invalid',
    'hit',
  ]);
});

test("a getter's own batch does not disturb the one that is being read", () => {
  const batch = { from: flat(0, 0, 0), position: flat(9, 0, 0), velocity: flat(1, 0, 0) };
  const nosy = {
    ...batch,
    get from() {
      bow.aimMany({ from: flat(1, 1), position: flat(4, 4, 5, 5), dimensions: 2 });
      return batch.from;
    },
  };
  expect(bow.aimMany(nosy)).toEqual(bow.aimMany(batch));
});

test.each([
  [{ position: { x: flat(1), y: [1] } }, 'batch.position.y must be a typed array of numbers'],
  [{ position: { x: new BigInt64Array(1), y: flat(1) } }, 'batch.position.x must be a typed array'],
  [
    { position: { x: flat(1), y: flat(1), z: flat(1, 2) } },
    'batch.position.z.length must be 1, got 2',
  ],
  [
    { position: { x: flat(1), y: flat(1), z: flat(1) }, dimensions: 2 },
    '3 when batch.position has a z',
  ],
  [{ rows: 2 }, 'batch.position.length must be at least 6, got 3'],
  [{ rows: 0.5 }, 'batch.rows must be a whole number'],
  [{ delay: -1 }, 'batch.delay must be at least 0'],
  [{ facing: flat(1, 0) }, 'batch.facing.length must be 3, got 2'],
  [{ range: 5 }, 'batch has no option "range"'],
])('bad column %# is refused', (fields, message) => {
  expect(() => bow.aimMany({ from: flat(0, 0, 0), position: flat(9, 0, 0), ...fields })).toThrow(
    message,
  );
});

test('a reused result gains a delay when the batch gains a facing', () => {
  const batch = { from: flat(0, 0, 0), position: flat(9, 0, 0), delay: 2 };
  expect(bow.aimMany({ ...batch, facing: flat(0, 1, 0) }, bow.aimMany(batch)).delay).toEqual(
    flat(2),
  );
});

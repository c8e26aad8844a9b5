import { continuous, custom, launcher, path, STATUS } from 'leadshot';
import { crowdOf, launcherIn, partsOfRow, pickByHand } from './support/crowds.js';
import { dice } from './support/random.js';
import { CLOSED_FORMS, FAMILIES, FORCE_FAMILIES } from './support/worlds.js';

const gun = launcher({ speed: 10, physics: continuous({ gravity: [0, 0] }) });
const flat = (...numbers) => Float64Array.from(numbers);
const namesOf = ({ status }) => [...status].map((code) => STATUS[code]);

function expectAsByHand(bow, crowd, label) {
  const result = bow.pick(crowd);
  for (const [shooter, target] of result.target.entries()) {
    expect([label, shooter, target, ...partsOfRow(result, shooter)]).toEqual([
      label,
      shooter,
      ...pickByHand(bow, crowd, shooter),
    ]);
  }
  return result.target.filter((target) => target >= 0).length;
}

test.each([...FAMILIES, ...FORCE_FAMILIES])(
  'it gives what aim gives over all pairs: %s',
  (family) => {
    const isQuick = [...CLOSED_FORMS, 'acceleration'].includes(family);
    const [seeds, rows, targetRows] = isQuick ? [200, 5, 25] : [16, 3, 8];
    let chosen = 0;
    for (let seed = 1; seed <= seeds; seed++) {
      const roll = dice(seed);
      const { bow, metre } = launcherIn(family, roll);
      const ranges = Float32Array.from({ length: rows }, () => metre * roll.between(10, 60));
      const priority = Int8Array.from({ length: targetRows }, () => roll.between(-5, 5));
      const choice = {
        range: roll.pick([undefined, 35 * metre, ranges]),
        priority: roll.pick([undefined, priority]),
      };
      chosen += expectAsByHand(bow, { ...crowdOf(roll, metre, rows, targetRows), ...choice }, seed);
    }
    expect(chosen).toBeGreaterThan(0.3 * seeds * rows);
  },
);

test.each([
  [4, 2500],
  [2100, 3],
  [1030, 1030],
])('%i shooters choose among %i targets', (rows, targetRows) => {
  const roll = dice(rows);
  const bow = launcher({ speed: 22 });
  const { from, position = new Float64Array(3 * targetRows).map(() => roll.between(-40, 40)) } =
    crowdOf(roll, 1, rows, targetRows);
  const priority = Float64Array.from({ length: targetRows }, () =>
    Math.floor(roll.between(0, 500)),
  );
  const range = rows === targetRows ? 9 : 45;
  for (const choice of [{ range }, { range, priority }])
    expect(expectAsByHand(bow, { from, position, ...choice }, 0)).toBeGreaterThan(rows / 4);
});

test("in the game's own step, which has no bound, a far target can be the soonest", () => {
  const step = ({ position, velocity }) => {
    const pace = velocity.x > 0 ? 1 : 0.01;
    for (const axis of 'xyz') position[axis] += velocity[axis] * pace;
  };
  const bow = launcher({
    physics: custom({ dt: 1, step, gravity: [0, 0] }),
    speed: 10,
    maxTime: 99,
  });
  const crowd = { from: flat(0, 0, 0), position: flat(-5, 0, 0, 100, 0, 0) };
  expect([expectAsByHand(bow, crowd, 0), bow.pick(crowd).target[0]]).toEqual([1, 1]);
});

test('the edge of the range counts, and of two alike the first is chosen', () => {
  const crowd = { dimensions: 2, from: flat(0, 0), position: flat(6, 8, 3, 4, -3, 4) };
  const targetAt = (choice) => gun.pick({ ...crowd, ...choice }).target[0];
  expect([4.999, 5, Infinity].map((range) => targetAt({ range }))).toEqual([-1, 1, 1]);
  expect(targetAt({ priority: flat(-Infinity, -Infinity, -Infinity) })).toBe(0);
  for (let x = 0.1; x < 9; x += 0.37)
    expect(targetAt({ position: flat(x, 0.7), range: Math.hypot(x, 0.7) })).toBe(0);
  expect(targetAt({ priority: flat(1, 2, Infinity) })).toBe(2);
});

test('a bad shooter is invalid, and a bad target is passed over', () => {
  const result = gun.pick({
    dimensions: 2,
    from: flat(0, 0, Number.NaN, 0, 0, 0, 0, 0),
    range: flat(99, 99, -1, Number.NaN),
    position: flat(Number.NaN, 0, 2e12, 0, 1, 0, 2, 0, 3, 0),
    velocity: flat(0, 0, 0, 0, Infinity, 0, 0, 0, 0, 0),
    priority: flat(9, 9, 9, Number.NaN, 0),
  });
  expect([[...result.target], namesOf(result), [...result.time]]).toEqual([
    [4, -1, -1, -1],
    ['hit', 'invalid', 'invalid', 'invalid'],
    [0.3, 0, 0, 0],
  ]);
});

test('a reused result is cleared when the targets are gone', () => {
  const crowd = {
    from: { x: flat(0, 9), y: flat(0, 0) },
    position: { x: flat(1, 7), y: flat(0, 0) },
  };
  const out = gun.pick(crowd);
  expect([...out.target, ...out.velocity]).toEqual([0, 1, 10, 0, -10, 0]);
  expect(gun.pick({ ...crowd, targetRows: 1 }, out).target[1]).toBe(0);
  expect(gun.pick({ ...crowd, rows: 1, position: flat() }, out)).toBe(out);
  expect([...out.target, ...out.velocity.subarray(0, 2), out.time[0], namesOf(out)[0]]).toEqual([
    -1,
    0,
    0,
    0,
    0,
    'out-of-range',
  ]);
});

test('a creep that leaves before the shot lands is not chosen', () => {
  const crowdOn = (options) => {
    const distance = flat(19.5, 20, 12);
    return {
      dimensions: 2,
      from: flat(0, 0),
      path: path(
        [
          [-10, 10],
          [10, 10],
        ],
        options,
      ),
      distance,
      speed: 2,
      priority: distance,
    };
  };
  expect([{}, { exit: true }].map((options) => gun.pick(crowdOn(options)).target[0])).toEqual([
    1, 2,
  ]);
});

test.each([
  [{ range: -1 }, undefined, 'crowd.range must be at least 0'],
  [{ range: flat(1, 2) }, undefined, 'crowd.range.length must be 1, got 2'],
  [{ priority: [1, 2] }, undefined, 'crowd.priority must be a typed array of numbers'],
  [{ priority: flat(1) }, undefined, 'crowd.priority.length must be 2, got 1'],
  [{ from: flat(1, 2) }, undefined, 'crowd.from.length must be a multiple of 3'],
  [{ targetRows: 3 }, undefined, 'crowd.position.length must be at least 9'],
  [{ radius: 1 }, undefined, 'crowd has no option "radius"'],
  [
    {},
    { velocity: flat(0, 0, 0), time: flat(0), status: new Uint8Array(1) },
    'out.target must be an Int32Array',
  ],
])('%j and %j are refused', (fields, out, message) => {
  const crowd = { from: flat(0, 0, 0), position: flat(1, 0, 0, 2, 0, 0) };
  expect(() => gun.pick({ ...crowd, ...fields }, out)).toThrow(message);
  expect(gun.pick(crowd).target[0]).toBe(0);
});

// The user's code runs in the middle of a call, as a callback or a getter, and may do anything.
import fc from 'fast-check';
import { continuous, launcher, path } from 'leadshot';
import { expectSound, holds, rubbish, unlessRefused } from '../support/hostile.js';
import { displaceLaunchers } from '../support/loads.js';
import { fly } from '../support/simulator.js';
import { distance } from '../support/vectors.js';

const world = { drag: 0.1 };
const bow = launcher({ physics: continuous(world), speed: 30 });
const from = [0, 1];
const walker = (t) => [40 - t, 0];
const runner = {
  path: path([
    [40, 0],
    [0, 0],
  ]),
  distance: 0,
  speed: 1,
};
/** It stops the low arc, so that the solver goes on after asking. */
const wall = (a, b) => a.x < 20 && b.x >= 20 && a.y < 12;

function expectLob({ hit, origin, velocity, time }) {
  expect(hit && velocity.y > velocity.x).toBe(true);
  expect(distance(fly(world, origin, velocity, time), walker(time))).toBeLessThan(1e-7);
}

const long = [1, 2, 3].map((y) => path(Array.from({ length: 100_000 }, (_, x) => [x, y])));

/** Uses each kind of call, and more launchers and path points than the solver keeps loaded. */
function meddle() {
  displaceLaunchers();
  const other = launcher({ speed: 99 });
  for (const road of long) road.at(5);
  other.aimAll([1, 2], (t) => [9, t], { blocked: () => false, delay: 1 });
  other.aimMany({ from: new Float64Array(3), position: new Float64Array(30).fill(7) });
  other.trace(other.aim([3, 3], { position: [9, 9], velocity: [1, 1] }));
}

/** Meddles in the first few calls of `callback`. */
function meddling(callback) {
  let left = 4;
  return (...args) => {
    if (left-- > 0) meddle();
    return callback(...args);
  };
}

test.each([
  ['target', (fail) => bow.aim(from, fail)],
  ['blocked', (fail) => bow.aim(from, runner, { blocked: fail })],
])('what a %s callback throws comes out as it is, 100,000 times over', (_, call) => {
  const thrown = [new Error('mine'), undefined, null, 0];
  let calls = 0;
  let caught = 0;
  const fail = () => {
    throw thrown[calls++ % 4];
  };
  for (let i = 0; i < 100_000; i++) {
    try {
      call(fail);
    } catch (error) {
      if (error === thrown[i % 4]) caught++;
    }
  }
  expect({ calls, caught }).toEqual({ calls: 100_000, caught: 100_000 });
  expectLob(bow.aim(from, walker, { blocked: wall }));
});

test('a callback that starts to return rubbish gives a finite Shot or a named error', () => {
  holds(300, rubbish, fc.nat(40), (value, honest) => {
    let calls = 0;
    const spoiled =
      (callback) =>
      (...args) =>
        calls++ < honest ? callback(...args) : value;
    const shot = unlessRefused(() => bow.aim(from, spoiled(walker), { blocked: spoiled(wall) }));
    if (shot) expectSound(shot);
  });
  expectLob(bow.aim(from, walker, { blocked: wall }));
});

test('a target that jumps about at each call gives a finite Shot', () => {
  holds(4, fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 1 }), (places) => {
    let calls = 0;
    expectSound(bow.aim(from, () => [places[calls++ % places.length], 0]));
  });
});

test('callbacks may call the solver, and displace the launcher and the path in use', () => {
  expectLob(bow.aim(from, meddling(walker), { blocked: meddling(wall) }));
  expectLob(bow.aim(from, runner, { blocked: meddling(wall) }));
  expectLob(bow.aimAll(from, runner, { blocked: meddling(wall) })[0]);
});

test('getters may call the solver', () => {
  const nosy = (object) => new Proxy(object, { get: (owner, name) => meddle() ?? owner[name] });
  const shot = bow.aim(nosy(from), nosy(runner), nosy({ arc: 'high' }));
  expectLob(shot);
  expect(bow.positionAt(nosy(shot), 1)).toEqual(bow.positionAt(shot, 1));
  expect(bow.trace(nosy(shot), nosy({ segments: 3 }))).toEqual(bow.trace(shot, { segments: 3 }));
  const batch = { ...runner, from: Float64Array.of(0, 1, 0), distance: Float64Array.of(0, 5) };
  const expected = bow.aimMany(batch);
  const out = {
    velocity: new Float64Array(6),
    time: new Float64Array(2),
    status: new Uint8Array(2),
  };
  bow.aimMany(nosy(batch), nosy(out));
  expect(out).toEqual(expected);
});

test('calls nest 16 deep, and one more is refused', () => {
  const nest = (depth) => {
    let asked = depth === 1;
    const blocked = (a, b) => {
      if (!asked) expectLob(nest(depth - 1));
      asked = true;
      return wall(a, b);
    };
    return bow.aim(from, runner, { blocked });
  };
  expect(() => nest(17)).toThrow(/must nest at most 16 solver calls/);
  expectLob(nest(16));
});

test('a later change to an input or a result changes nothing in the solver', () => {
  const gravity = [0, -9.81];
  const points = [
    [40, 0],
    [0, 0],
  ];
  const options = { physics: continuous({ ...world, gravity }), speed: 30, arc: 'high' };
  const own = launcher(options);
  const target = { ...runner, path: path(points) };
  gravity[1] = points[0][0] = options.speed = 1;
  const first = own.aim(from, target);
  const line = own.trace(first);
  const copy = [...line];
  meddle();
  expectLob(first);
  expect([...line]).toEqual(copy);
  first.velocity.x = 0;
  expectLob(own.aim(from, target));
});

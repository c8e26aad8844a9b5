// The JavaScript stack may run out at any point of any call, and then unwinds the solver's frames.
import { calibrate, continuous, launcher, path, tracker } from 'leadshot';
import { iterateLead, newtonPitch } from 'leadshot/classic';
import { rapier } from 'leadshot/engines';
import { minecraft } from 'leadshot/minecraft';
import { fly } from '../support/simulator.js';
import { distance } from '../support/vectors.js';

const world = { drag: 0.1 };
const physics = continuous(world);
const bow = launcher({ physics, speed: 30 });
const lobber = launcher({ physics, time: 2, maxSpeed: 40 });
const pearl = minecraft('ender_pearl');
const from = [0, 1];
const corners = [
  [40, 0],
  [0, 0],
];
const road = path(corners);
const walker = (t) => [40 - t, 0];
const wall = (a, b) => a.x < 20 && b.x >= 20 && a.y < 12;
const shot = bow.aim(from, [40, 0]);
const batch = { from: new Float64Array(3), position: Float64Array.of(30, 0, 0) };
const gravity = [0, -10];
const recording = {
  gravity,
  dt: 1,
  velocity: [3, 0],
  positions: Array.from({ length: 9 }, (_, t) => [3 * t, -5 * t * t]),
};

const CALLS = Object.entries({
  'a plain aim': () => bow.aim(from, [40, 0]),
  'an aim with callbacks': () => bow.aim(from, walker, { blocked: wall }),
  aimAll: () => bow.aimAll(from, { path: road, distance: 0, speed: 1 }),
  aimMany: () => lobber.aimMany(batch),
  range: () => bow.range(),
  positionAt: () => bow.positionAt(shot, 1),
  trace: () => bow.trace(shot, { segments: 2 }),
  'loading a launcher': () => launcher({ physics, apex: 5 }).positionAt(shot, 1),
  'loading a path': () => path(corners).length,
  'path.at': () => road.at(3),
  'an engine preset': () => rapier({ damping: 0.1 }),
  calibrate: () => calibrate(recording),
  newtonPitch: () => newtonPitch({ distance: 30, height: 0, speed: 3, drag: 0.01, gravity: 0.05 }),
  iterateLead: () => iterateLead({ from, target: [30, 0], gravity, speed: 30, velocity: [1, 0] }),
  aimAt: () => pearl.aimAt({ position: from }, { position: [9, 1], height: 2 }),
  'a tracker': () => {
    const track = tracker();
    track.add(0, [0, 0]);
    track.add(1, [2, 0]);
    return track.at(2);
  },
});

/** Each level tries the call on the way back up, so the overflow strikes at every depth of it. */
function overflowIn(call, rounds) {
  let overflows = 0;
  const dive = () => {
    try {
      dive();
    } catch {
      overflows++;
      call();
    }
  };
  for (let round = 0; round < rounds; round++) dive();
  // Each round has one overflow that is outside the call.
  expect(overflows).toBeGreaterThan(rounds);
}

function expectLob({ hit, origin, velocity, time }) {
  expect(hit && velocity.y > velocity.x).toBe(true);
  expect(distance(fly(world, origin, velocity, time), walker(time))).toBeLessThan(1e-7);
}

test.each(CALLS)('stack overflows in %s leave the solver sound', (_, call) => {
  const before = call();
  overflowIn(call, 100);
  expect(call()).toEqual(before);
  expectLob(bow.aim(from, walker, { blocked: wall }));
});

test.each(CALLS)('stack overflows in %s, within callbacks, spare the outer aim', (_, call) => {
  const before = call();
  /** The first call overflows, and the later ones show that the outer aim has its stack back. */
  const nesting = (callback) => {
    let calls = 0;
    return (...args) => {
      if (calls++ === 0) overflowIn(call, 5);
      if (calls < 30) expect(call()).toEqual(before);
      return callback(...args);
    };
  };
  expectLob(bow.aim(from, nesting(walker), { blocked: nesting(wall) }));
});

test.each([{ speed: 30 }, { speed: 'min' }, { pitch: 1 }, { speed: 30, turnRate: 2 }])(
  'an aim under %j is the same when each of its callbacks calls the solver',
  (rule) => {
    const own = launcher({ physics, ...rule });
    const aimWith = (wrap) => own.aim(from, wrap(walker), { blocked: wrap(wall), facing: [0, 1] });
    const nesting =
      (callback) =>
      (...args) =>
        lobber.aimAll([3, 3], (t) => [9, t]) && callback(...args);
    expect(aimWith(nesting)).toEqual(aimWith((callback) => callback));
  },
);

test('a call that takes no frame works in the deepest callback', () => {
  const range = lobber.range();
  const ranges = [];
  const nest = (depth) => {
    let asked = false;
    const blocked = (a, b) => {
      if (depth === 1) ranges.push(lobber.range());
      else if (!asked) expectLob(nest(depth - 1));
      asked = true;
      return wall(a, b);
    };
    return bow.aim(from, walker, { blocked });
  };
  expectLob(nest(16));
  expect(new Set(ranges)).toEqual(new Set([range]));
});

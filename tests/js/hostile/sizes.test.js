// Each count of steps, surfaces and crowds has a limit. Past it, a call is refused before any work.
import { colliding, continuous, custom, fly, launcher, stepped } from 'leadshot';

const O = [0, 0];
const THROW = { origin: O, velocity: [1, 1] };
const bow = launcher({ speed: 30 });
const floor = { point: O, normal: [0, 1] };
const neverCalled = () => {
  throw new Error('work has begun');
};
const ownStep = custom({ dt: 1, step: neverCalled });
const ownCast = colliding(stepped({ dt: 1 }), { cast: neverCalled });
const rows = (count) => ({ x: new Int8Array(count), y: new Int8Array(count) });
const pair = { from: rows(1), position: rows(1) };
const timeOf = (maxTime) => ({ maxTime });

const LIMITS = [
  ['maxFlights', 100_000, (maxFlights) => custom({ dt: 1, step: neverCalled, maxFlights })],
  ['maxFlights', 100_000, (maxFlights) => colliding(continuous(), { maxFlights })],
  ['maxBounces', 10_000, (maxBounces) => colliding(continuous(), { maxBounces })],
  ['surfaces.length', 1024, (n) => colliding(continuous(), { surfaces: Array(n).fill(floor) })],
  ['maxTime', 100_000, (maxTime) => launcher({ physics: ownStep, speed: 1, maxTime })],
  ['maxTime', 100_000, (maxTime) => launcher({ physics: ownCast, speed: 1, maxTime })],
  ['time', 100_000, (time) => launcher({ physics: ownStep, time })],
  [
    'options.segments',
    1_000_000,
    (segments) => fly(continuous(), THROW, timeOf(1)).trace({ segments }),
  ],
];

const TOO_MUCH_WORK = [
  ['options.maxTime', 100_000, (n) => fly(ownStep, THROW, timeOf(n))],
  ['options.maxTime', 100_000, (n) => fly(ownCast, THROW, timeOf(n))],
  ['batch.rows', 1e7, (n) => bow.aimMany({ ...pair, rows: n })],
  ['batch.position', 1e7, (n) => bow.aimMany({ ...pair, position: rows(n) })],
  ['crowd.rows', 1e7, (n) => bow.pick({ ...pair, rows: n })],
  ['crowd.targetRows', 1e7, (n) => bow.pick({ ...pair, targetRows: n })],
  ['crowd.from', 1e7, (n) => bow.pick({ ...pair, from: rows(n) })],
  ['crowd.position', 1e7, (n) => bow.pick({ ...pair, position: rows(n) })],
  [
    'crowd.rows × crowd.targetRows',
    1e10,
    () => bow.pick({ from: rows(100_000), position: rows(100_001) }),
  ],
];

test.each([...LIMITS, ...TOO_MUCH_WORK])('%s is refused past %d', (field, most, call) => {
  expect(() => call(most + 1)).toThrow(RangeError);
  expect(() => call(most + 1)).toThrow(`${field} must be at most ${most}`);
  expect(bow.aim(O, [9, 0]).hit).toBe(true);
});

test.each(LIMITS)('%s is taken at %d', (_, most, call) => {
  expect(() => call(most)).not.toThrow();
});

test('a step is flown for as many steps as the limit allows', () => {
  const step = ({ position }) => {
    position.x++;
  };
  expect(fly(custom({ dt: 1, step }), THROW, timeOf(100_000)).position.x).toBe(100_000);
});

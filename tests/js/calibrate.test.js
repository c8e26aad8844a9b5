// tests/js/engines/real.test.js calibrates the real engines.
import { calibrate, launcher } from 'leadshot';
import { ORDERS } from './support/physics.js';
import { fly } from './support/simulator.js';
import { distance } from './support/vectors.js';

const plain = { dt: 0.02, gravity: [0, -9.81, 0], keep: 0.995 };

function recordingOf(world, { steps = 100, velocity = [20, 15, 5], origin = [3, 1, -2] } = {}) {
  const positions = [origin];
  fly(world, origin, velocity, steps * world.dt * (1 - 1e-15), (point) => positions.push(point));
  return { gravity: world.gravity, dt: world.dt, velocity, positions };
}

function missAfter(recording, world) {
  const target = [-25, 4, 10];
  const shot = launcher({ physics: calibrate(recording), speed: 40, arc: 'high' }).aim(
    [0, 0],
    target,
  );
  return distance(fly(world, [0, 0], shot.velocity, shot.time), target);
}

test.each([
  { order: 'gravity-drag-move' },
  { order: 'gravity-move-drag' },
  { order: 'drag-gravity-move' },
  { order: 'drag-move-gravity' },
  { order: 'move-gravity-drag' },
  { order: 'move-drag-gravity' },
  { keep: 1 },
  { keep: 0.98 },
  { gravity: [2, 1, -9] },
  { gravity: [0, 0, 0] },
])('learns a step with %j from the shortest recording', (change) => {
  const world = { ...plain, ...change };
  expect(missAfter(recordingOf(world, { steps: 7 }), world)).toBeLessThan(1e-6);
});

test.each([1, 0.995])('sees through float32 rounding far from the origin (keep %d)', (keep) => {
  const world = { ...plain, keep };
  const recording = recordingOf(world, { origin: [2000, 100, -3000] });
  const positions = recording.positions.map((point) => Float32Array.from(point));
  expect(missAfter({ ...recording, positions }, world)).toBeLessThan(0.01);
});

test('learns a step of p += v + a/2; v += a, with drag in a', () => {
  const flown = (launch, steps) => {
    let [position, velocity] = [[0, 0], launch];
    const positions = [position];
    for (let step = 0; step < steps; step++) {
      const a = velocity.map((part, axis) => [0, -0.2][axis] - 0.01 * part);
      position = position.map((part, axis) => part + velocity[axis] + a[axis] / 2);
      velocity = velocity.map((part, axis) => part + a[axis]);
      positions.push(position);
    }
    return positions;
  };
  const physics = calibrate({
    dt: 1,
    gravity: [0, -0.2],
    velocity: [5, 6],
    positions: flown([5, 6], 40),
  });
  const { x, y } = launcher({ physics, time: 30 }).aim([0, 0], [100, 20]).velocity;
  expect(distance(flown([x, y], 30).at(-1), [100, 20])).toBeLessThan(1e-9);
});

test('takes a recording of any length', () => {
  expect(missAfter(recordingOf(plain, { steps: 20_000 }), plain)).toBeLessThan(1e-6);
});

const good = recordingOf(plain);
const moved = (move) => ({ ...good, positions: good.positions.map(move) });

test.each([
  ['too short', 'seven points', recordingOf(plain, { steps: 6 })],
  ['too short', 'no points', { ...good, positions: [] }],
  ['degenerate', 'a vertical shot', recordingOf(plain, { velocity: [0, 20, 0] })],
  ['degenerate', 'a drop', recordingOf(plain, { velocity: [0, 0, 0] })],
  ['degenerate', "the body's own vector, pushed each time", moved(() => good.positions[100])],
  ['not linear', 'weak quadratic drag', recordingOf({ ...plain, quadraticDrag: 0.001 })],
  ['not linear', 'a bounce', moved(([x, y, z]) => [30 - Math.abs(30 - x), y, z])],
  ['not linear', 'a body that speeds up', recordingOf({ ...plain, keep: 1.002 })],
  ['not linear', 'a lost step', { ...good, positions: good.positions.toSpliced(50, 1) }],
  ['not linear', 'a wrong velocity', { ...good, velocity: [-20, -15, -5] }],
])('is %s with %s', (verdict, _, recording) => {
  expect(() => calibrate(recording)).toThrow(RangeError);
  expect(() => calibrate(recording)).toThrow(`The recording is ${verdict}:`);
});

describe.each([1, 0.995])('with a keep of %d', (keep) => {
  test.each([
    [{ dt: 1 / 60 }, 'dt: it shows 0.02, got 0.01667'],
    [{ dt: 20 }, 'dt: it shows 0.02, got 20'],
    [{ gravity: [0, -9.81] }, 'gravity: it shows [0, -10, 0], got [0, -9.81, 0]'],
    [{ gravity: [0, 10] }, 'gravity: it shows [0, -10, 0], got [0, 10, 0]'],
    [{ gravity: [0, 0] }, 'gravity: it shows [0, -10, 0], got [0, 0, 0]'],
    [{ gravity: [0, 0, -10] }, 'gravity: it shows [0, -10, 0], got [0, 0, -10]'],
  ])('a recording contradicts %j', (given, words) => {
    for (const order of ORDERS) {
      const recording = recordingOf({ dt: 0.02, gravity: [0, -10, 0], keep, order });
      expect(() => calibrate({ ...recording, ...given })).toThrow(RangeError);
      expect(() => calibrate({ ...recording, ...given })).toThrow(`contradicts ${words}`);
    }
  });
});

test('under drag, a wind is a gravity that leans', () => {
  const recording = recordingOf({ ...plain, wind: [0, 0, 3] });
  expect(() => calibrate(recording)).toThrow(/contradicts gravity: it shows \[0, -9\.\d+, 0\.75/);
});

test('the error gives the size of the misfit', () => {
  const bump = moved(([x, y, z], i) => [x, y + (i === 50 ? 0.5 : 0), z]);
  expect(() => calibrate(bump)).toThrow(/misfit of 0\.49\d/);
});

test.each([
  [{ dt: undefined }, TypeError, 'dt must be a number'],
  [{ gravity: undefined }, TypeError, 'gravity must be a vector'],
  [{ positions: 'none' }, TypeError, 'positions must be an array of vectors'],
  [
    {
      positions: [
        [0, 0],
        [0, Infinity],
      ],
    },
    RangeError,
    'positions[1][1] must be a finite number',
  ],
  [{ keep: 1 }, TypeError, 'no option "keep"'],
])('refuses %j', (change, type, message) => {
  expect(() => calibrate({ ...good, ...change })).toThrow(type);
  expect(() => calibrate({ ...good, ...change })).toThrow(message);
});

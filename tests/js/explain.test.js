import { calibrate, colliding, continuous, custom, explain, stepped, tracker } from 'leadshot';
import * as presets from 'leadshot/engines';
import { flyAmong } from './support/bounces.js';
import { ENGINES } from './support/engines.js';
import { causesIn } from './support/mistakes.js';
import { stepUnder } from './support/own-steps.js';
import { dice } from './support/random.js';
import { record, sceneOf } from './support/range.js';
import { fly, pointsOf } from './support/simulator.js';
import { addScaled } from './support/vectors.js';

const dt = 1 / 60;
const velocity = [12, 6, 0];
const physics = stepped({ dt });
const recordingOf = (world) => ({
  velocity,
  positions: pointsOf(world, [0, 1], velocity, (120 - 1e-11) * world.dt),
});

describe('a jump whose top falls on a whole step', () => {
  const jumps = [500, 600, 1000, 1200].flatMap((pull) =>
    [300, 400, 500, 600].map((rise) => [{ gravity: [0, pull], fallGravity: 2 }, [300, -rise, 0]]),
  );

  test.each([1 / 30, 1 / 50, 1 / 120])('shows a dt of %d, and nothing else', (inGame) => {
    for (const [world, launch] of jumps) {
      const positions = pointsOf({ ...world, dt: inGame }, [400, 500], launch, 2);
      const { message } = explain(stepped({ ...world, dt }), { velocity: launch, positions });
      expect([message, causesIn(message)]).toEqual([message, ['dt']]);
    }
  });

  test.each([-1e-9, 1e-9])('matches, if the game rounds its speed by %d', (rounding) => {
    for (const [world, launch] of jumps) {
      const rounded = addScaled(launch, [0, 1, 0], rounding);
      const positions = pointsOf({ ...world, dt }, [400, 500], rounded, 2);
      expect(explain(stepped({ ...world, dt }), { velocity: launch, positions }).matches).toBe(
        true,
      );
    }
  });
});

test('a drop from rest matches, where the first step does not move', () => {
  const world = { dt, order: 'move-gravity-drag' };
  const positions = pointsOf(world, [0, 10], [0, 0], 2);
  expect(positions[1]).toEqual(positions[0]);
  expect(explain(stepped(world), { velocity: [0, 0], positions }).matches).toBe(true);
});

test.each([
  [{ dt: 1 / 50 }, 'dt is 0.02 in the game, but 0.01667 in physics'],
  [{ gravity: [0, -10] }, 'gravity is [0, -10, 0] in the game, but [0, -9.81, 0] in physics'],
  [{ gravity: [0, 9.81] }, 'gravity is [0, 9.81, 0] in the game'],
  [
    { gravity: [0, 0, -9.81] },
    ': gravity is [0, 0, -9.81] in the game, but [0, -9.81, 0] in physics.',
  ],
  [{ gravity: [0, 0] }, 'gravity is [0, 0, 0] in the game'],
  [{ order: 'move-gravity-drag' }, "in the game, but 'gravity-drag-move' in physics"],
  [{ keep: 0.9995 }, 'keep is 0.9995 in the game, but 1 in physics'],
  [{ quadraticDrag: 0.01 }, 'quadraticDrag is 0.01 in the game, but 0 in physics'],
  [{ acceleration: [2, 0] }, 'acceleration is [2, 0, 0] in the game, but none in physics'],
  [{ fallGravity: 2 }, 'fallGravity is 2 in the game, but 1 in physics'],
  [{ maxFallSpeed: 5 }, 'maxFallSpeed is 5 in the game, but none in physics'],
  [{ thrust: 3 }, 'thrust is 3 in the game, but 0 in physics'],
  [{ topSpeed: 14 }, 'topSpeed is 14 in the game, but none in physics'],
  [{ keep: [0.98, 0.995] }, 'keep is [0.98, 0.995, 1] in the game, but 1 in physics'],
])('a game with %j is told so, with both values', (change, words) => {
  const recording = recordingOf({ dt, ...change });
  const { message, options } = explain(physics, recording);
  expect(message).toContain(words);
  expect(explain(stepped(options), recording).matches).toBe(true);
});

test('five mistakes at once are all named', () => {
  const world = { dt: 0.02, gravity: [0, -20], keep: 0.99, fallGravity: 2, maxFallSpeed: 9 };
  const { message } = explain(physics, recordingOf(world));
  expect(causesIn(message)).toEqual(['dt', 'gravity', 'keep', 'fallGravity', 'maxFallSpeed']);
});

test('a continuous physics matches a formula, and is told of steps', () => {
  const positions = Array.from({ length: 121 }, (_, i) =>
    fly({ drag: 0.2 }, [0, 1], velocity, i / 50),
  );
  expect(explain(continuous({ drag: 0.2 }), { velocity, positions }).matches).toBe(true);
  const { message, options } = explain(continuous(), recordingOf({ dt }));
  expect(causesIn(message)).toEqual(['dt', 'order']);
  expect(options.dt).toBeCloseTo(dt, 9);
});

test("a game's own step is flown, and may call the solver", () => {
  const track = tracker();
  const fall = stepUnder(() => [0, -9.81, 0]);
  const step = (body) => {
    track.add(body.time, body.position);
    fall(body);
  };
  expect(explain(custom({ dt, step }), recordingOf({ dt })).matches).toBe(true);
  const { matches, options } = explain(custom({ dt, step }), recordingOf({ dt, keep: 0.99 }));
  expect([matches, options.keep]).toEqual([false, expect.closeTo(0.99, 9)]);
});

describe('a flight that meets something', () => {
  const bounced = (world, surfaces, launch = velocity) => ({
    velocity: launch,
    positions: Array.from(
      { length: 121 },
      (_, i) => flyAmong(world, { surfaces }, [0, 1], launch, i * dt).position,
    ),
  });

  test('is told at which step', () => {
    for (let seed = 0; seed < 40; seed++) {
      const roll = dice(seed);
      const plane = roll.pick([
        { point: [0, 0], normal: [0, 1] },
        { point: [roll.between(2, 15), 0], normal: [-1, roll.between(-0.5, 0.5)] },
      ]);
      const surfaces = [
        { ...plane, restitution: roll.pick([undefined, 0, 0.5, 1]), friction: roll.pick([0, 0.2]) },
      ];
      const launch = [roll.between(10, 20), roll.between(0, 6), 0];
      const [{ time }] = flyAmong({ dt }, { surfaces }, [0, 1], launch, 2).contacts;
      const { matches, message, options } = explain(physics, bounced({ dt }, surfaces, launch));
      expect([seed, matches, options, causesIn(message)]).toEqual([seed, false, null, []]);
      const step = Number(message.match(/met something at step (\d+)/)?.[1]);
      expect([0, 1]).toContain(step - Math.ceil(time / dt));
    }
  });

  test('matches a physics that has the surface, and shows a mistake before the contact', () => {
    const surfaces = [{ point: [0, 0], normal: [0, 1], restitution: 0.5 }];
    expect(explain(colliding(physics, { surfaces }), bounced({ dt }, surfaces)).matches).toBe(true);
    expect(explain(physics, bounced({ dt, gravity: [0, -12] }, surfaces)).message).toMatch(
      /met something at step \d+\. Before that, gravity is \[0, -12, 0\]/,
    );
  });
});

test.each([
  ['that vary by 40%', (roll) => dt * roll.between(0.6, 1.4)],
  ['that vary by 1%', (roll) => dt * roll.between(0.99, 1.01)],
  ['of whole milliseconds', (_, step) => (step % 3 ? 0.017 : 0.016)],
  ['with one long frame', (_, step) => (step === 70 ? 4 * dt : dt)],
  ['that are drawn twice', (_, step) => (step % 5 === 3 ? 0 : dt)],
])('steps %s are uneven', (_, lengthOf) => {
  for (let seed = 0; seed < 20; seed++) {
    const roll = dice(seed);
    const launch = [roll.between(5, 20), roll.between(0, 12), 0];
    const positions = [[0, 1, 0]];
    for (let step = 0, now = launch; step < 120; step++) {
      const span = lengthOf(roll, step);
      now = addScaled(now, [0, -9.81, 0], span);
      positions.push(addScaled(positions.at(-1), now, span));
    }
    const { message, options } = explain(physics, { velocity: launch, positions });
    expect([seed, message, options]).toEqual([seed, expect.stringContaining('uneven'), null]);
  }
});

test('a flight that no options give is pointed to custom', () => {
  const step = stepUnder((_, [x, y]) => [0.4 * y, -9.81 - 0.4 * x, 0]);
  expect(explain(physics, recordingOf({ dt, step }))).toEqual({
    matches: false,
    message: expect.stringContaining('custom()'),
    options: null,
  });
});

describe.each(ENGINES)('a flight in $label', (engine) => {
  test('matches its preset, and shows a wrong gravity or damping', async () => {
    const { create, options } = await engine.load();
    const { gravity, heavy, dtUnit } = engine;
    const settings = { gravity, dt: dtUnit / 60, damping: heavy };
    const { speed } = sceneOf(engine);
    const launch = { x: 0.6 * speed, y: -0.5 * speed * Math.sign(gravity[1]), z: 0 };
    const recording = { velocity: launch, positions: record(create(settings), launch, 120) };
    const explained = (change) =>
      explain({ ...presets }[engine.preset]({ ...options, ...settings, ...change }), recording);
    expect(explained({})).toMatchObject({ matches: true });
    expect(causesIn(explained({ gravity: [0, 1.1 * gravity[1]] }).message)).toEqual(['gravity']);
    if (heavy) expect(causesIn(explained({ damping: 0.5 * heavy }).message)).toEqual(['keep']);
  });
});

test("calibrate's error for a flight that is not linear points here", () => {
  const recording = recordingOf({ dt, quadraticDrag: 0.01 });
  expect(() => calibrate({ ...recording, dt, gravity: [0, -9.81] })).toThrow('explain()');
});

test.each([
  ['physics', () => explain({}, recordingOf({ dt }))],
  ['recording', () => explain(physics)],
  ['velocity', () => explain(physics, { positions: [] })],
  ['positions must be an array', () => explain(physics, { velocity })],
  ['positions[1]', () => explain(physics, { velocity, positions: [[0, 0], 5] })],
  ['too short', () => explain(physics, { velocity, positions: [[0, 0]] })],
  ['degenerate', () => explain(physics, { velocity, positions: Array(20).fill([1, 2]) })],
  [
    'of my own',
    () =>
      explain(
        custom({
          dt,
          step: () => {
            throw new Error('of my own');
          },
        }),
        recordingOf({ dt }),
      ),
  ],
])('an error names %s, and leaves the module working', (words, call) => {
  expect(call).toThrow(words);
  expect(explain(physics, recordingOf({ dt })).matches).toBe(true);
});

test("a preset's damping that is only a little off is named, and its order is not", async () => {
  const { create, options } = await ENGINES.find(({ preset }) => preset === 'rapier').load();
  const settings = { gravity: [0, -9.81], dt, damping: 0.1 };
  const launch = { x: 12, y: 6, z: 0 };
  const recording = { velocity: launch, positions: record(create(settings), launch, 120) };
  for (const damping of [0.0998, 0.0999, 0.09992, 0.09995]) {
    const { message } = explain(presets.rapier({ ...options, ...settings, damping }), recording);
    expect([message, causesIn(message)]).toEqual([message, ['keep']]);
  }
});

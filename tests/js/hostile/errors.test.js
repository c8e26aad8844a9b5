// The error contract: the kind of error, and a message with the field, the value and what is allowed.
import { continuous, launcher, path, stepped } from 'leadshot';

const bow = launcher({ speed: 30 });
const O = [0, 0];
const road = path([O, [9, 0]]);
const shot = bow.aim(O, [9, 0]);
const column = (length) => new Float64Array(length);
const make = (options) => () => launcher({ speed: 30, ...options });
const at = (target) => () => bow.aim(O, target);
const using = (options) => () => bow.aim(O, [9, 0], options);
const many = (batch, out) => () =>
  bow.aimMany({ from: column(3), position: column(6), ...batch }, out);
const runners = (batch) => () =>
  bow.aimMany({ from: column(3), path: road, distance: column(2), ...batch });
const result = (out) => ({
  velocity: column(6),
  time: column(2),
  status: new Uint8Array(2),
  ...out,
});
const byAxis = (keep) => ({ ...stepped({ dt: 1 }), axisDrag: { keep, slowdown: O } });
const unreadable = (length) =>
  Object.defineProperty(new Array(length), 0, { get: () => bow.read.it });
const shared = column(6);

// In a message, … stands for any text.
const TYPE_ERRORS = [
  ['launcher() must be an object, got undefined', () => launcher()],
  ['launcher() takes exactly one of speed, …, got none', () => launcher({})],
  ['launcher() takes exactly one of …, got speed and time', make({ time: 1 })],
  ['launcher() has no option "sped": use physics, speed, …', make({ sped: 1 })],
  ['speed must be a number or \'min\', got "30"', make({ speed: '30' })],
  ['barrel must be a number, got null', make({ barrel: null })],
  ['physics must be the result of continuous(), …, got an object', make({ physics: { drag: 1 } })],
  ['pitchRange must be [min, max], got an array of 1', make({ pitchRange: [1] })],
  ['continuous() has no option "dt": use gravity, …', () => continuous({ dt: 1 })],
  ['gravity must be a vector: …, got -9.81', () => continuous({ gravity: -9.81 })],
  ['dt must be a number, got undefined', () => stepped({})],
  ['from must be a vector: …, got null', () => bow.aim(null, O)],
  ['from.y must be a number, got undefined', () => bow.aim({ x: 1 }, O)],
  ['from[1] must be a number, got 2n', () => bow.aimAll([1, 2n], O)],
  ['target must be a vector, … or a function, got undefined', at()],
  ['target must be a vector: …, got an array of 4', at([1, 2, 3, 4])],
  ['target.velocity must be given with target.turn, got undefined', at({ position: O, turn: 1 })],
  ['target.path must be the result of path(), got an array of 1', at({ path: [O] })],
  ['target.speed must be a number, got undefined', at({ path: road, distance: 0 })],
  ['target(t) must be a vector: …, got 5', at(() => 5)],
  ['options must be an object, got "high"', using('high')],
  ['options has no option "speed": use …', using({ speed: 1 })],
  ['options.blocked must be a function or a Level, …, got true', using({ blocked: true })],
  ['options.blocked must return … at once, got a promise', using({ blocked: async () => false })],
  [
    'options.blocked must return its answer at once, got a promise',
    () => bow.aimAll(O, [9, 0], { blocked: () => Promise.resolve(false) }),
  ],
  ['options.blocked must return … at once, got a generator', using({ *blocked() {} })],
  [
    'options.blocked must return its answer at once, got a generator',
    using({ async *blocked() {} }),
  ],
  ['options.previous.hit must be true or false, got undefined', using({ previous: {} })],
  [
    'options.skill.seed must be a number, got undefined',
    using({ skill: { hitChance: 1, radius: 1 } }),
  ],
  ['options.out must be a Shot that can be written to, …', using({ out: Object.freeze({}) })],
  [
    'batch.position must be a Float64Array or Float32Array, got an array of 2',
    many({ position: O }),
  ],
  ['batch has no option "velocities": use …', many({ velocities: column(6) })],
  ['batch.speed must be …, got undefined', runners({})],
  [
    'out.time must be a Float64Array, got Float32Array(2)',
    many({}, result({ time: new Float32Array(2) })),
  ],
  ['shot.origin must be a vector: …, got undefined', () => bow.positionAt({}, 1)],
  ['t must be a number, got undefined', () => bow.positionAt(shot)],
  ['options has no option "points": use segments, out', () => bow.trace(shot, { points: 9 })],
  [
    'options.out must be a Float64Array or …, got an array of 0',
    () => bow.trace(shot, { out: [] }),
  ],
  ['height must be a number, got "1"', () => bow.range('1')],
  ['points must be an array of vectors, got Float64Array(6)', () => path(column(6))],
  ['loop must be true or false, got 1', () => path([O], { loop: 1 })],
];

const RANGE_ERRORS = [
  ['speed must be greater than 0, got 0', make({ speed: 0 })],
  ['speed must be at most 1e12, got 1000000000001', make({ speed: 1e12 + 1 })],
  ['speed must be at most maxSpeed (20), got 30', make({ maxSpeed: 20 })],
  ['maxTime must be a finite number, got Infinity', make({ maxTime: Infinity })],
  ["arc must be one of 'low', 'high', got \"lob\"", make({ arc: 'lob' })],
  ['pitch must be in radians, …, got 45', () => launcher({ pitch: 45 })],
  ['apex needs gravity, …', () => launcher({ apex: 1, physics: continuous({ gravity: O }) })],
  [
    'apex needs a shot that falls, and physics.wind …',
    () => launcher({ apex: 1, physics: continuous({ drag: 1, wind: [0, 20] }) }),
  ],
  [
    'apex needs a shot that falls, and … physics.wind … up',
    () => launcher({ apex: 1, up: [0, 1], physics: continuous({ drag: 1, wind: [0, 20] }) }),
  ],
  ['physics.axisDrag.keep.y must be at most 1, got 2', make({ physics: byAxis([1, 2, 1]) })],
  ['drag must be at least 0, got -1', () => continuous({ drag: -1 })],
  ['keep must be at most 1, got 1.5', () => stepped({ dt: 1, keep: 1.5 })],
  ['dt must be at least 1e-12, got 0', () => stepped({ dt: 0 })],
  ['from[0] must be at least -1e12, got -2000000000000', () => bow.aim([-2e12, 0], O)],
  [
    'target.velocity.y must be a finite number, got NaN',
    at({ position: O, velocity: { x: 0, y: NaN } }),
  ],
  ['target(t)[0] must be a finite number, got NaN', at(() => [NaN, 0])],
  ['options.delay must be at least 0, got -1', using({ delay: -1 })],
  ['the length of options.facing must be greater than 0, got 0', using({ facing: O })],
  ['batch.position.length must be a multiple of 3, got 4', many({ position: column(4) })],
  ['batch.velocity.length must be 6, got 3', many({ velocity: column(3) })],
  ['batch.dimensions must be at most 3, got 4', many({ dimensions: 4 })],
  ['batch.speed must be a finite number, got NaN', runners({ speed: NaN })],
  [
    'the rows of batch.distance must be at most 10000000, got 10000001',
    () => runners({ distance: new Float32Array(10_000_001), speed: 1 })(),
  ],
  ['out.time.length must be at least 2, got 1', many({}, result({ time: column(1) }))],
  [
    'out must not share memory with batch.position',
    many({ position: shared }, result({ velocity: shared })),
  ],
  ['t must be at least 0, got -1', () => bow.positionAt(shot, -1)],
  [
    'options.segments must be at most 1000000, got 1000001',
    () => bow.trace(shot, { segments: 1_000_001 }),
  ],
  ['options.segments must be a whole number, got 1.5', () => bow.trace(shot, { segments: 1.5 })],
  [
    'options.out.length must be at least 9, got 6',
    () => bow.trace(shot, { segments: 2, out: column(6) }),
  ],
  ['height must be a finite number, got NaN', () => bow.range(NaN)],
  ['points.length must be between 1 and 100000, got 100001', () => path(unreadable(100_001))],
  ['points[1][0] must be a finite number, got Infinity', () => path([O, [Infinity, 0]])],
  ['distance must be a finite number, got NaN', () => road.at(NaN)],
];

describe.each([
  ['TypeError', TYPE_ERRORS],
  ['RangeError', RANGE_ERRORS],
])('a %s leaves the solver as it was, and says', (kind, rows) => {
  test.each(rows)('%s', (message, call) => {
    const pattern = message.replace(/[()[\].]/g, '\\$&').replaceAll('…', '.*');
    expect(call).toThrow(globalThis[kind]);
    expect(call).toThrow(new RegExp(`^${pattern}$`));
    expect(bow.aim(O, [9, 0])).toEqual(shot);
  });
});

test('input that is exactly at a limit is taken', () => {
  expect(path(Array.from({ length: 100_000 }, (_, i) => [i, 0])).length).toBe(99_999);
  expect(bow.trace(shot, { segments: 1_000_000 }).at(-3)).toBeCloseTo(9, 8);
  expect(launcher({ speed: 1e12 }).aim([-1e12, 0], [1e12, 0]).time).toBeCloseTo(2, 8);
});

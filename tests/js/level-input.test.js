// What `level` takes and refuses, and where a Level lives.
import { execFileSync } from 'node:child_process';
import { colliding, continuous, custom, fly, launcher, stepped } from 'leadshot';
import { level } from 'leadshot/level';
import { stepUnder } from './support/own-steps.js';
import { hills } from './support/shapes.js';

const box = { type: 'box', center: [0, -1], size: [100, 2] };
const sphere = { type: 'sphere', center: [0, 0], radius: 1 };
const line = {
  type: 'polyline',
  points: [
    [0, 0],
    [1, 0],
  ],
};
const grid = { type: 'grid', cells: new Uint8Array(4), size: [2, 2], cellSize: 1 };
const mesh = { type: 'mesh', positions: new Float32Array(9) };
const byRow = [1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const depthOf = (made) => made.cast([0.5, 10], [0.5, -10])?.fraction;

test.each([
  [null, ' must be an object'],
  [{ type: 'cone' }, '.type'],
  [{ ...box, radius: 1 }, ' has no option "radius"'],
  [{ ...box, center: [0, NaN] }, '.center[1]'],
  [{ ...box, size: [1, -1] }, '.size.y'],
  [{ ...box, rotation: '1' }, '.rotation'],
  [{ ...box, rotation: [0, 0, 0, 0] }, '.rotation'],
  [{ ...box, rotation: { x: 0, y: 1, z: 0 } }, '.rotation'],
  [{ ...box, rotation: [1, 0, 0, 1] }, '.rotation must be about z'],
  [{ ...box, velocity: 3 }, '.velocity'],
  [{ ...box, restitution: -1 }, '.restitution'],
  [{ ...box, friction: 2 }, '.friction'],
  [{ ...sphere, radius: 0 }, '.radius'],
  [{ ...line, points: [[0, 0]] }, '.points.length'],
  [{ ...line, points: [[0, 0], 1] }, '.points[1]'],
  [{ ...line, loop: 1 }, '.loop'],
  [{ ...line, oneWay: [0, 0, 1] }, '.oneWay'],
  [{ ...grid, cells: [0, 0, 0, 0] }, '.cells'],
  [{ ...grid, size: [2, 3] }, '.cells.length'],
  [{ ...grid, size: [2, 2.5] }, '.size[1]'],
  [{ ...grid, cellSize: 0 }, '.cellSize'],
  [{ ...mesh, positions: new Float32Array(6) }, '.positions.length'],
  [{ ...mesh, positions: new Float32Array(9).fill(Infinity, 4) }, '.positions[4]'],
  [{ ...mesh, indices: Int8Array.of(0, 1, 3) }, '.indices[2]'],
  [{ ...mesh, indices: Int8Array.of(0, -1, 2) }, '.indices[1]'],
  [{ ...mesh, indices: Int8Array.of(0, 1) }, '.indices.length'],
  [{ ...mesh, matrix: [1, 2] }, '.matrix'],
  [{ ...mesh, matrix: byRow }, '.matrix[3]'],
])('%j is an error that names its index and field', (shape, field) => {
  expect(() => level([box, shape])).toThrow(`shapes[1]${field}`);
  expect(depthOf(level([box]))).toBe(0.5);
});

test.each([
  ['shapes.length must be at most 250000', () => Array(250_001)],
  ['moving shapes up to shapes[4096]', () => Array(4097).fill({ ...sphere, velocity: [0, 0] })],
  [
    'triangles and segments up to shapes[0]',
    () => [{ ...mesh, indices: new Uint8Array(6_000_003) }],
  ],
  ['cells up to shapes[0]', () => [{ ...grid, size: [9000, 9000] }]],
])('past a limit: %s', (message, shapesOf) => expect(() => level(shapesOf())).toThrow(message));

test.each([
  [() => colliding(continuous(), { level: [box] }), 'level must be a Level'],
  [
    () => colliding(continuous(), { level: JSON.parse(JSON.stringify(level([]))) }),
    'not from JSON',
  ],
  [
    () => colliding(continuous(), { level: level([box, sphere]), extent: [1, 1] }),
    "extent excludes the level's shapes[1]",
  ],
  [
    () => colliding(continuous(), { level: level([{ ...box, rotation: 1 }]), extent: [1, 1] }),
    'shapes[0]',
  ],
  [() => colliding(continuous(), { cast: () => null, extent: [1, 1] }), 'extent excludes cast'],
  [
    () => launcher({ speed: 9 }).aim([0, 0], [1, 0], { blocked: [level([]), box] }),
    'options.blocked[1]',
  ],
  [
    () => launcher({ speed: 9 }).aim([0, 0], [1, 0], { blocked: Array(17).fill(level([])) }),
    'at most 16',
  ],
  [
    () => launcher({ speed: 9 }).aim([0, 0], [1, 0], { blocked: () => false, clearance: 1 }),
    'options.clearance',
  ],
  [() => launcher({ speed: 9 }).aim([0, 0], [1, 0], { extent: [1, -1] }), 'options.extent.y'],
  [() => launcher({ speed: 9 }).aim([0, 0], [1, 0], { blast: 1 }), 'options.blast needs'],
  [() => launcher({ speed: 9 }).aimAll([0, 0], [1, 0], { blast: 1 }), 'options.blast needs'],
  [
    () =>
      launcher({ speed: 9 }).aimMany({
        from: new Float64Array(3),
        position: new Float64Array(3),
        blocked: () => false,
      }),
    'batch.blocked must be a Level',
  ],
  [() => level([]).cast([0, 0], [1, 0], -1), 'radius'],
])('a misuse is named: %#', (call, message) => expect(call).toThrow(message));

test.each([Int8Array, Uint8Array, Uint16Array, Int32Array, Float32Array])(
  'a cell of a %p is solid if it is above 0',
  (Cells) => {
    const values = Cells.from([0, 1, 127, 256, -1, 0.25, NaN]);
    const depths = Array.from(values, (value) =>
      depthOf(level([{ ...grid, cells: Cells.of(value), size: [1, 1] }])),
    );
    expect(depths).toEqual(Array.from(values, (value) => (value > 0 ? 0.45 : undefined)));
  },
);

test('a Level is frozen, and has its own copy of the shapes', () => {
  const cells = Uint8Array.of(1, 1, 0, 0);
  const made = level([{ ...grid, cells }]);
  cells.fill(1);
  expect([Object.isFrozen(made), depthOf(made), depthOf(level([]))]).toEqual([
    true,
    0.45,
    undefined,
  ]);
});

test('a Level, and a Physics with one, work after structuredClone', () => {
  const made = level([{ ...hills(20, 40, (x) => Math.sin(x)), restitution: 0.5 }]);
  const physics = colliding(stepped({ dt: 1 / 60 }), { level: made, radius: 0.1 });
  const aimIn = (given, blocked) =>
    launcher({ physics: given, time: 2, maxSpeed: 15 }).aim([0, 3, 0], [9, 0.6, 1], { blocked });
  expect(aimIn(structuredClone(physics), structuredClone(made))).toEqual(aimIn(physics, made));
  expect(depthOf(level(structuredClone(made)))).toBe(depthOf(made));
});

test('callbacks may make and use levels, also where the memory must grow', () => {
  let cells = 200;
  const disturb = () => {
    cells += 12;
    const large = level([hills(cells, 50, () => -3)]);
    for (let i = 0; i < 70; i++) level([sphere]);
    fly(
      colliding(continuous(), { level: large }),
      { origin: [0, 0], velocity: [1, 0] },
      { maxTime: 9 },
    );
  };
  const aimWith = (meddle) => {
    const meddling = (callback) => {
      let calls = 0;
      return (value) => {
        if (calls++ % 400 === 0 && calls < 1000) meddle();
        return callback(value);
      };
    };
    const step = meddling(stepUnder(() => [0, -9.81, 0]));
    const physics = colliding(custom({ dt: 1 / 60, step }), {
      level: level([{ ...box, restitution: 0.7 }]),
      cast: meddling(() => null),
    });
    const blocked = [level([{ ...sphere, center: [6, 1.5] }]), meddling(() => false)];
    return launcher({ physics, speed: 12, maxTime: 2 }).aim(
      [0, 1],
      meddling((t) => [12, 1 + t / 9]),
      { blocked, accept: meddling(() => true) },
    );
  };
  const calm = aimWith(() => {});
  expect(calm.hit).toBe(true);
  expect(aimWith(disturb)).toEqual(calm);
});

test('a level in each frame takes no more memory than the first, and a game without one none', () => {
  const program = `
    const memories = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Real, given) {
      const made = new Real(...given);
      if (made.exports.aim) memories.push(made.exports.memory);
      return made;
    } });
    const { launcher } = require('leadshot');
    const { level } = require('leadshot/level');
    const bow = launcher({ speed: 99 });
    const cells = new Uint8Array(512 * 512).map((_, i) => i % 7);
    const sizes = [0, 1, 300].map((frames) => {
      bow.aim([0, 0], [9, 0]);
      for (let i = 0; i < frames; i++)
        bow.aim([0, 0], [9, 0], { blocked: level([{ type: 'grid', cells, size: [512, 512], cellSize: 1 }]) });
      return memories[0].buffer.byteLength / 2 ** 20;
    });
    console.log(JSON.stringify(sizes));`;
  expect(
    JSON.parse(execFileSync(process.execPath, ['--input-type=commonjs', '-e', program])),
  ).toEqual([16, 20, 20]);
});

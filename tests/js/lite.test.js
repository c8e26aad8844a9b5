import * as whole from 'leadshot';
import * as engines from 'leadshot/engines';
import { addOns } from '../../scripts/lib/entries.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { expectSameBits, liteWith, newCopy } from './support/copies.js';
import { runIn } from './support/scratch.js';

const recording = {
  velocity: [3, 4],
  positions: Array.from({ length: 30 }, (_, i) => [(3 * i) / 60, (4 * i) / 60 - (i * i) / 700]),
};

test.each([
  [
    'flights',
    ({ fly, continuous }) => {
      const flight = fly(continuous(), { origin: [0, 0], velocity: [3, 4] }, { maxTime: 1 });
      return [flight.position, flight.trace(), flight.velocityAt(0.5), flight.closest([2, 1])];
    },
  ],
  ['explain', ({ explain, stepped }) => explain(stepped({ dt: 1 / 60 }), recording)],
  ['calibrate', ({ calibrate }) => calibrate({ ...recording, dt: 1 / 60, gravity: [0, -72 / 7] })],
  [
    'tracker',
    ({ tracker }) => {
      const track = tracker();
      for (const time of [0, 1, 2]) track.add(time, [time, 0]);
      return track.at(3);
    },
  ],
  [
    'objects',
    ({ launcher }) => launcher({ speed: 30 }).aim([0, 0], { x: 9, y: 0, vx: 1, parent: null }),
  ],
])('%s needs no other add-on', (name, game) => {
  expect(expectSameBits(name, game)).toEqual([name]);
});

test.each(Object.keys(engines))('%s needs no add-on, and neither does path', (name) => {
  const shots = ({ launcher, path }, presets) => {
    const physics = presets[name]({ gravity: [0, -1] });
    const points = [
      [5, 0],
      [9, 3],
    ];
    const creep = { path: path(points, { exit: true }), distance: 1, speed: 0.2 };
    return [physics, ...[9, 'min'].map((speed) => launcher({ physics, speed }).aim([0, 0], creep))];
  };
  const lite = liteWith();
  const got = shots(lite, lite);
  expect([got, got[1].hit]).toEqual([shots(whole, engines), true]);
});

describe('what the core lacks', () => {
  const lite = liteWith();
  const bow = lite.launcher({ speed: 30 });
  const made = (options) => () => lite.launcher({ speed: 30, maxTime: 9, ...options });
  const aimed = (target, options) => () => bow.aim([0, 0], target, options);
  const batch = { from: new Float64Array(3), position: new Float64Array(3) };
  const shot = whole.launcher({ speed: 30 }).aim([0, 0], [9, 0]);

  test.each([
    ['drag', 'physics.quadraticDrag', made({ physics: lite.continuous({ quadraticDrag: 0.01 }) })],
    ['forces', 'physics.thrust', made({ physics: lite.continuous({ thrust: 1 }) })],
    ['forces', 'physics.keepByAxis', made({ physics: lite.stepped({ dt: 1, keep: [0.9, 1] }) })],
    ['arcade', 'physics.axisDrag', made({ physics: engines.arcade({ damping: 5 }) })],
    ['custom', 'custom physics', made({ physics: whole.custom({ dt: 1, step() {} }) })],
    ['surfaces', 'colliding physics', made({ physics: whole.colliding(whole.continuous(), {}) })],
    ['turrets', 'turnRate', made({ turnRate: 1 })],
    ['limits', 'maxSpeed', made({ maxSpeed: 99 })],
    ['limits', 'ceiling', made({ ceiling: 99 })],
    ['limits', 'pitchRange', made({ pitchRange: [-1, 1] })],
    ['limits', "maxTime under speed: 'min'", made({ speed: 'min' })],
    ['skill', 'options.skill', aimed([9, 0], { skill: { hitChance: 1, radius: 1, seed: 1 } })],
    ['search', 'options.radius', aimed([9, 0], { radius: 1 })],
    ['walls', 'options.blocked', aimed([9, 0], { blocked: () => false })],
    ['arcs', 'options.previous', aimed([9, 0], { previous: shot })],
    ['targets', 'a function as the target', aimed(() => [9, 0])],
    ['targets', 'target.turn', aimed({ position: [9, 0], velocity: [1, 0], turn: 1 })],
    ['batches', 'aimMany', () => bow.aimMany(batch)],
    ['range', 'range', () => bow.range()],
    ['trace', 'positionAt', () => bow.positionAt(shot, 0)],
    ['flights', 'fly', lite.fly],
  ])('is refused with the line that imports %s, for %s', (addOn, use, call) => {
    expect(call).toThrow(`for ${use}: import 'leadshot/lite/${addOn}'`);
    expect(bow.aim([0, 0], [9, 0])).toEqual(shot);
  });
});

test('it has each name of leadshot and leadshot/engines', () => {
  expect(Object.keys(liteWith()).sort()).toEqual(Object.keys({ ...whole, ...engines }).sort());
});

test('leadshot/external has each name of leadshot and `level`, and asks for init', () => {
  const external = newCopy()('external');
  expect(Object.keys(external).sort()).toEqual([...Object.keys(whole), 'level'].sort());
  expect(() => external.launcher({ speed: 30 }).aim([0, 0], [9, 0])).toThrow('pass it to init()');
});

test('leadshot and the add-ons can be mixed in one game', () => {
  const load = newCopy();
  const turret = ({ launcher }) =>
    launcher({ speed: 30, turnRate: 1 }).aim([0, 0], [9, 0], { facing: [0, 1], radius: 1 });
  for (const name of addOns()) load(`lite/${name}`);
  expect([load('lite'), load('index'), load('lite')].map(turret)).toEqual(
    Array(3).fill(turret(whole)),
  );
});

test.each([
  ['leadshot/lite', 'solver-lite', 'physics: leadshot.box2d()', 'true'],
  ['leadshot/lite', 'solver-lite', 'turnRate: 1', 'pass a compiled leadshot/solver.wasm'],
  ['leadshot/lite', 'solver', 'turnRate: 1', 'true'],
  ['leadshot/external', 'solver', 'turnRate: 1', 'true'],
  ['leadshot', 'solver-lite', 'turnRate: 1', 'pass a compiled leadshot/solver.wasm'],
])('where nothing compiles, %s with %s.wasm and %s ends in: %s', (entry, file, option, outcome) => {
  const script = `const leadshot = require('${entry}');
    require('leadshot/lite/turrets');
    leadshot.init(new WebAssembly.Module(fs.readFileSync(require.resolve('leadshot/${file}.wasm'))));
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct() { throw new Error(); } });
    try { leadshot.launcher({ speed: 30, ${option} }).aim([0, 0], [9, 0]).hit } catch (error) { error.message }`;
  expect(runIn(root, process.execPath, '-p', script)).toContain(outcome);
});

import * as whole from 'leadshot';
import * as engines from 'leadshot/engines';
import * as lite from 'leadshot/lite';
import { root } from '../../scripts/lib/shell.mjs';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { runIn } from './support/scratch.js';
import { FORMS, targetThrough } from './support/targets.js';
import { CLOSED_FORMS, worldIn } from './support/worlds.js';

test.each([...CLOSED_FORMS, 'acceleration', 'straight'])('it has the same bits: %s', (family) => {
  const statuses = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    const roll = dice(seed);
    const { world, metre, vector } = worldIn(family, roll, { upright: true });
    const maybe = (value) => (roll.chance(0.2) ? value : undefined);
    const options = {
      physics: physicsOf(world),
      ...roll.pick([
        { speed: 25 * metre, arc: roll.pick(['low', 'high']) },
        { speed: 'min', maxSpeed: maybe(20 * metre) },
        { time: 2 },
        { pitch: 0.6 },
        { groundSpeed: 20 * metre },
        { impactPitch: -0.8 },
        family === 'straight' || world.wind?.some(Boolean) || !world.gravity.some(Boolean)
          ? { time: 1 }
          : { apex: 9 * metre },
      ]),
      barrel: maybe(metre),
      pitchRange: maybe([-0.1, 1]),
    };
    const { target } = targetThrough(
      roll,
      vector,
      roll.pick(FORMS),
      vector(roll.between(5, 70) * metre),
      2,
      8 * metre,
      metre,
    );
    const extras = {
      shooterVelocity: maybe(vector(3 * metre)),
      delay: maybe(0.3),
      radius: maybe(5 * metre),
      targetFloor: maybe(-5 * metre),
      facing: maybe([0, 1]),
      blocked: maybe((_, b) => Math.abs(b.y) < metre && Math.abs(b.x) > 4 * metre),
    };
    const [wanted, got] = [whole, lite].map(({ launcher }) => {
      const bow = launcher(options);
      const shot = bow.aim([0, 0], target, extras);
      const again = bow.aim([0, 0], target, { ...extras, previous: shot });
      const time = Math.min(shot.time, 9);
      return [
        shot,
        again,
        bow.aimAll([0, 0], target, extras),
        bow.positionAt(shot, time),
        bow.trace({ ...shot, time }),
        bow.range(-metre),
      ];
    });
    expect([seed, got]).toEqual([seed, wanted]);
    statuses.add(got[0].status);
  }
  expect([...statuses]).toEqual(
    expect.arrayContaining(['hit', 'out-of-range', 'pitch-limit', 'blocked']),
  );
});

test.each(Object.keys(engines))('%s is the same preset, and aims the same', (name) => {
  const [wanted, got] = [
    [whole, engines],
    [lite, lite],
  ].map(([{ launcher, path }, presets]) => {
    const physics = presets[name]({ gravity: [0, -1] });
    const creep = {
      path: path(
        [
          [5, 0],
          [9, 3],
        ],
        { exit: true },
      ),
      distance: 1,
      speed: 0.2,
    };
    return [physics, launcher({ physics, speed: 9 }).aim([0, 0], creep)];
  });
  expect([got, got[1].hit]).toEqual([wanted, true]);
});

const bow = lite.launcher({ speed: 30 });
const launcherIn = (physics) => () => lite.launcher({ physics, speed: 30, maxTime: 9 });
const batch = { from: new Float64Array(3), position: new Float64Array(3) };

test.each([
  ['physics.quadraticDrag', launcherIn(lite.continuous({ quadraticDrag: 0.01 }))],
  ['physics.thrust', launcherIn(lite.continuous({ thrust: 1 }))],
  ['physics.fallGravity', launcherIn(lite.continuous({ fallGravity: 2 }))],
  ['physics.keepByAxis', launcherIn(lite.stepped({ dt: 1, keep: [0.9, 1] }))],
  ['physics.axisDrag', launcherIn(lite.arcade({ damping: 5 }))],
  ['physics.maxVelocity', launcherIn(lite.arcade({ maxVelocity: [90, 90] }))],
  ['custom physics', launcherIn(whole.custom({ dt: 1, step() {} }))],
  ['colliding physics', launcherIn(whole.colliding(whole.continuous(), {}))],
  ['turnRate', () => lite.launcher({ speed: 30, turnRate: 1 })],
  ['options.skill', () => bow.aim([0, 0], [9, 0], { skill: { hitChance: 1, radius: 1, seed: 1 } })],
  ['aimMany', () => bow.aimMany(batch)],
  ['pick', () => bow.pick(batch)],
  ...['calibrate', 'colliding', 'custom', 'fly', 'tracker'].map((name) => [
    name,
    { ...lite }[name],
  ]),
])('for %s it says to import leadshot, and works on', (name, call) => {
  expect(call).toThrow(`${name}: import from 'leadshot'`);
  expect(bow.aim([0, 0], [9, 0]).hit).toBe(true);
});

test('it has each name of leadshot and leadshot/engines', () => {
  expect(Object.keys(lite).sort()).toEqual(Object.keys({ ...whole, ...engines }).sort());
});

test.each([
  ['leadshot/lite', 'solver-lite', 'true'],
  ['leadshot/lite', 'solver', 'true'],
  ['leadshot', 'solver-lite', 'got that of leadshot/lite'],
])('init of %s, given %s.wasm, ends in: %s', (entry, file, outcome) => {
  const script = `const { init, launcher } = require('${entry}');
    const module = new WebAssembly.Module(fs.readFileSync(require.resolve('leadshot/${file}.wasm')));
    WebAssembly.Module = undefined;
    try { init(module); launcher({ speed: 30 }).aim([0, 0], [9, 0]).hit } catch (error) { error.message }`;
  expect(runIn(root, process.execPath, '-p', script)).toContain(outcome);
});

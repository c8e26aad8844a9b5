// A game with steps also steps its targets.
import { custom, fly, launcher, stepped } from 'leadshot';
import * as presets from 'leadshot/engines';
import { ENGINES } from './support/engines.js';
import { stepUnder } from './support/own-steps.js';
import { ORDERS } from './support/physics.js';
import { record } from './support/range.js';
import { fly as simulate } from './support/simulator.js';
import { distance } from './support/vectors.js';

const dt = 1 / 60;
const gravity = [0, 1000];
const jumper = { position: [400, 0], velocity: [0, -500], acceleration: gravity };
const stepsOf = (order, time) =>
  simulate({ dt, gravity, order }, jumper.position, jumper.velocity, time);

test('a jumper gains speed and then moves', () => {
  const { impact } = launcher({ physics: stepped({ dt, gravity }), time: 1 }).aim([0, 0], jumper);
  expect(distance(impact, [400, 25 / 3])).toBeLessThan(1e-9);
});

describe.each(ORDERS)('in the order %s', (order) => {
  test.each([{}, { keep: 0.9 }, { quadraticDrag: 1e-4 }, { fallGravity: 2 }, { thrust: 50 }])(
    'it takes the same steps, with none of %j',
    (forces) => {
      const bow = launcher({ physics: stepped({ dt, gravity, order, ...forces }), time: 0.5 });
      const { impact } = bow.aim([0, 0], jumper, { delay: 0.25 });
      expect(distance(impact, stepsOf(order, 0.75))).toBeLessThan(1e-9);
    },
  );

  test('batches, crowds, passes and floors agree', () => {
    const physics = stepped({ dt, gravity, order });
    const bow = launcher({ physics, speed: 700 });
    const shot = bow.aim([0, 0], jumper);
    // Between two steps, the parabola leaves the straight move by up to a·dt²/8.
    const sag = (1000 * dt * dt) / 8;
    expect(distance(shot.impact, stepsOf(order, shot.time))).toBeLessThanOrEqual(sag);
    const columns = Object.entries({ ...jumper, from: [0, 0] }).map(([name, v]) => [
      name,
      Float64Array.from(v),
    ]);
    const batch = { ...Object.fromEntries(columns), dimensions: 2 };
    expect([bow.aimMany(batch).time[0], bow.pick(batch).time[0]]).toEqual([shot.time, shot.time]);
    expect(fly(physics, shot, { maxTime: 2 }).closest(jumper).distance).toBeLessThan(1e-6);
    expect(bow.aim([0, 0], jumper, { targetFloor: [0, 50] }).time).toBeCloseTo(shot.time, 9);
  });
});

test('under a step of your own, it gains speed and then moves', () => {
  const physics = custom({ dt, gravity, step: stepUnder(() => [0, 1000, 0]) });
  const { hit, impact } = launcher({ physics, time: 1 }).aim([0, 0], jumper);
  expect([hit, distance(impact, [400, 25 / 3]) < 1e-9]).toEqual([true, true]);
});

describe.each(ENGINES)('in $label', (engine) => {
  const { second, dtUnit, heavy, tolerance, lacks = [] } = engine;
  const counts =
    lacks.includes('substeps') || engine.preset === 'arcade' ? [undefined] : [undefined, 3];

  test.each(counts)(
    "an undamped body's fall is led from a damped projectile, in %s substeps",
    async (substeps) => {
      const { create, options } = await engine.load();
      const settings = { gravity: engine.gravity, dt: dtUnit / 60, substeps };
      const physics = { ...presets }[engine.preset]({ ...options, ...settings, damping: heavy });
      const fallen = record(create({ ...settings, damping: 0 }), { x: 0, y: 0, z: 0 }, 60);
      const target = { position: fallen[0], acceleration: physics.gravity };
      const { impact } = launcher({ physics, time: second }).aim([5, 0], target);
      expect(distance(impact, fallen[60])).toBeLessThan(tolerance);
    },
  );
});

// Solved shots, flown in the real engines.
import { calibrate, launcher } from 'leadshot';
import * as presets from 'leadshot/engines';
import { ENGINES } from '../support/engines.js';
import { missOf, record, sceneOf } from '../support/range.js';
import { distance } from '../support/vectors.js';

describe.each(ENGINES)('$label', (engine) => {
  const { gravity, heavy, second, dtUnit, tolerance, lacks = [], rate: usualRate = 60 } = engine;
  const preset = { ...presets }[engine.preset];
  const { speed, target } = sceneOf(engine);
  let create;
  let options;
  beforeAll(async () => {
    ({ create, options } = await engine.load());
  });

  const settingsAt = (rate, more) => ({ gravity, dt: dtUnit / rate, ...more });
  const read = (settings) => {
    const { world, body, from, free } = create(settings);
    const physics = preset.from(world, body, from);
    free?.();
    return physics;
  };
  const expectHits = (physics, settings, rate) => {
    const times = ['low', 'high'].map((arc) => {
      const shot = launcher({ physics, speed, arc }).aim([0, 0], target);
      expect(shot.status).toBe('hit');
      expect(missOf(create(settings), second / rate, shot, target)).toBeLessThan(tolerance);
      return shot.time;
    });
    expect(times[0]).toBeLessThan(times[1]);
  };

  describe.each([
    [60, 'default', undefined],
    [60, 'heavy', heavy],
    [30, 'default', undefined],
    [30, 'heavy', heavy],
  ])('at %i Hz with %s damping', (rate, _, damping) => {
    const settings = settingsAt(rate, { damping });

    test('both arcs hit a moving target', () => {
      expectHits(preset({ ...options, ...settings }), settings, rate);
    });

    test('from() reads the settings', () => {
      expectHits(read(settings), settings, rate);
    });

    test('calibrate() learns the step from another flight', () => {
      const velocity = { x: -0.6 * speed, y: -0.5 * speed * Math.sign(gravity[1]), z: 0 };
      const positions = record(create(settings), velocity, 3 * rate);
      // Matter scales the gravity that it is given.
      const pull = preset({ ...options, ...settings }).gravity;
      const physics = calibrate({ gravity: pull, dt: second / rate, velocity, positions });
      expectHits(physics, settings, rate);
    });
  });

  test('the defaults are those of the engine', () => {
    const given = engine.hasOwnGravity ? {} : { gravity: [0, -9.81] };
    const shot = launcher({ physics: preset(options), time: 2 * second }).aim([0, 0], target);
    expect(missOf(create(given), second / usualRate, shot, target)).toBeLessThan(tolerance);
  });

  if (!lacks.includes('gravityScale')) {
    test("from() reads the body's own gravity", () => {
      const settings = settingsAt(60, { gravityScale: 1.3 });
      expectHits(read(settings), settings, 60);
    });
  }

  if (!lacks.includes('substeps')) {
    test('substeps count', () => {
      const settings = settingsAt(20, { damping: heavy, substeps: 7 });
      const physics = preset({ ...options, ...settings });
      // Arcade's preset follows each substep.
      const rate = engine.preset === 'arcade' ? 140 : 20;
      const flown = rate === 20 ? settings : settingsAt(rate, { damping: heavy });
      expectHits(physics, flown, rate);
      expectHits(read(settings), flown, rate);
    });
  }

  test('the speed cap is where the engine has it', () => {
    const settings = { gravity: [0, 0], damping: 0 };
    const physics = preset({ ...options, ...settings });
    const cap = physics.speedCap?.speed;
    expect(cap !== undefined).toBe(engine.capped === true);
    expect(read(settings).speedCap).toEqual(physics.speedCap);
    // On a diagonal, a cap for each axis lets more through.
    const [, before, after] = record(create(settings), { x: 20_000, y: 20_000, z: 0 }, 2);
    const expected = cap ? cap * (physics.speedCap.perAxis ? Math.SQRT2 : 1) : 20_000 * Math.SQRT2;
    expect((distance(before, after) * usualRate) / second / expected).toBeCloseTo(1, 4);
    if (!engine.capped) return;
    expect(launcher({ physics, speed: cap * 0.999 }).aim([0, 0], [50, 0]).hit).toBe(true);
    expect(() => launcher({ physics, speed: cap * 1.01 })).toThrow(RangeError);
    expect(() => launcher({ physics, speed: cap * 1.01 })).toThrow(`speed cap of ${cap} (`);
  });
});

// A Physics is plain data, so a game can spread a preset and add quadratic drag to it.
import { launcher } from 'leadshot';
import * as presets from 'leadshot/engines';
import { ENGINES } from '../support/engines.js';
import { missOf, sceneOf } from '../support/range.js';

test.each(ENGINES)(
  'with a trace of quadratic drag, $label still hits on both arcs',
  async (engine) => {
    const { preset, gravity, heavy, second, tolerance } = engine;
    const { create, options } = await engine.load();
    const settings = { gravity, damping: heavy };
    const physics = {
      ...{ ...presets }[preset]({ ...options, ...settings }),
      quadraticDrag: 1e-15,
    };
    const { speed, target } = sceneOf(engine);
    for (const arc of ['low', 'high']) {
      const shot = launcher({ physics, speed, arc }).aim([0, 0], target);
      expect(shot.status).toBe('hit');
      // The engine's own rounding, and what a hit promises in a simulated flight.
      const allowed = tolerance + 1e-6 * speed * shot.time;
      expect(missOf(create(settings), second / (engine.rate ?? 60), shot, target)).toBeLessThan(
        allowed,
      );
    }
  },
);

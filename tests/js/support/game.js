// A small game, as source text for other projects and pages to run, and the judge of its report.
import { fly } from './simulator.js';
import { addScaled, distance } from './vectors.js';

const ENTRIES = {
  leadshot: 'leadshot',
  engines: 'leadshot/engines',
  minecraft: 'leadshot/minecraft',
  classic: 'leadshot/classic',
  figure: 'leadshot/figure',
};
const lines = (line) => Object.entries(ENTRIES).map(line).join('\n');

/** Each entry point, in a variable of its own name. */
export const IMPORTS = lines(([name, id]) => `import * as ${name} from '${id}';`);
export const REQUIRES = lines(([name, id]) => `const ${name} = require('${id}');`);

/** An expression for a Shot. It needs `leadshot` alone. */
export const SHOOT = `leadshot
  .launcher({ physics: leadshot.continuous({ drag: 0.1 }), speed: 30 })
  .aim([0, 1, 0], { position: [40, 2, 5], velocity: [-1, 0, 3] })`;

/** An expression for a report on all entry points. It must be the first use of the solver. */
export const PLAY = `(() => {
  let instances = 0;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      // The part of a feature has no memory of its own.
      if (instance.exports.aim) instances++;
      return instance;
    },
  });
  const goal = [20, 0, 0];
  return {
    shot: ${SHOOT},
    engine: leadshot.launcher({ physics: engines.planck({ gravity: [0, -10] }), speed: 30 })
      .aim([0, 0], goal),
    arrow: minecraft.minecraft('bow', { version: '1.20.4' }).aim([0, 0], goal),
    textbook: classic.vacuumArc({ from: [0, 0], target: goal, gravity: [0, -10], speed: 30 }),
    figure: typeof figure.LeadshotFigure,
    instances,
  };
})()`;

export function expectHit({ velocity, time }) {
  const target = addScaled([40, 2, 5], [-1, 0, 3], time);
  expect(distance(fly({ drag: 0.1 }, [0, 1, 0], velocity, time), target)).toBeLessThan(4e-8);
}

export function expectPlayed({ shot, engine, arrow, textbook, figure, instances }) {
  expectHit(shot);
  for (const [world, { velocity, time }] of [
    [{ gravity: [0, -10], dt: 1 / 60 }, engine],
    [{ gravity: [0, -0.05], dt: 1, keep: Math.fround(0.99), order: 'move-drag-gravity' }, arrow],
    [{ gravity: [0, -10] }, textbook],
  ]) {
    expect(distance(fly(world, [0, 0], velocity, time), [20, 0])).toBeLessThan(2e-8);
  }
  expect({ figure, instances }).toEqual({ figure: 'function', instances: 1 });
}

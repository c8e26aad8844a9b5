// Regenerates the table of misses in docs/engines.md, by firing in the real engines.
import { calibrate, continuous, launcher } from 'leadshot';
import * as presets from 'leadshot/engines';
import { ENGINES } from '../js/support/engines.js';
import { missOf, record } from '../js/support/range.js';
import { writeDocTable } from './doc-table.js';

// Each has its flight time in seconds, and its gravity as the engine takes it.
const METRIC = { unit: 'm', reach: 30, seconds: 2, gravity: [0, -9.81], damping: 0.1 };
const SCENES = {
  matter: { unit: 'px', reach: 600, seconds: 1.5, gravity: [0, 1], damping: 0.02 },
  arcade: { unit: 'px', reach: 600, seconds: 1.5, gravity: [0, 1000], damping: 0.9 },
  excalibur: { unit: 'px', reach: 600, seconds: 1.5, gravity: [0, 1000], damping: 0 },
  kaplay: { unit: 'px', reach: 600, seconds: 1.5, gravity: [0, 1000], damping: 0.1 },
};

const rows = [
  ['Engine', 'Textbook', 'Preset', 'Textbook, damped', 'Preset, damped', '`calibrate`, damped'],
];
for (const { label, preset, load, second, rate = 60 } of ENGINES) {
  const { create, options } = await load();
  const { unit, reach, seconds, gravity, damping } = SCENES[preset] ?? METRIC;
  const dt = second / rate;
  const target = { position: [reach, 0], velocity: [0, 0] };
  const missWith = (physics, settings) => {
    const shot = launcher({ physics, time: seconds * second }).aim([0, 0], target);
    const miss = missOf(create(settings), dt, shot, target);
    return `${miss < 0.01 ? miss.toExponential(0) : miss.toPrecision(3)} ${unit}`;
  };

  const row = [label];
  for (const settings of [{ gravity }, { gravity, damping }]) {
    const physics = { ...presets }[preset]({ ...options, ...settings });
    row.push(
      missWith(continuous({ gravity: physics.gravity }), settings),
      missWith(physics, settings),
    );
    if (settings.damping === undefined) continue;
    const velocity = { x: -reach / 3 / second, y: reach / 4 / second, z: 0 };
    const positions = record(create(settings), velocity, 120);
    row.push(missWith(calibrate({ gravity: physics.gravity, dt, velocity, positions }), settings));
  }
  rows.push(row);
}
writeDocTable('engines.md', rows);

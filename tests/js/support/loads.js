// Watches the solver load launchers into its slots, which no result shows.
import { launcher } from 'leadshot';
import { LAUNCHER_SLOTS, solver } from '../../../dist/core.js';

export { LAUNCHER_SLOTS };

/** The slot of each load that `run` causes. The list fills as it goes. */
export function loadsDuring(run) {
  // The core's WebAssembly comes with the first launcher.
  launcher({ speed: 1 });
  const { bindings } = solver();
  const { loadLauncher } = bindings;
  const slots = [];
  bindings.loadLauncher = (depth, slot) => {
    slots.push(slot);
    return loadLauncher(depth, slot);
  };
  try {
    run(slots);
  } finally {
    bindings.loadLauncher = loadLauncher;
  }
  return slots;
}

const still = { origin: [0, 0], velocity: [0, 0] };
export const load = (bow) => bow.positionAt(still, 0);
export const crowdOf = (length) => Array.from({ length }, (_, i) => launcher({ speed: 1 + i }));

let crowd;

/** Uses other launchers until each slot has been overwritten. */
export function displaceLaunchers() {
  crowd ??= crowdOf(2 * LAUNCHER_SLOTS);
  loadsDuring((slots) => {
    for (let round = 0; new Set(slots).size < LAUNCHER_SLOTS; round++) {
      if (round === 100) throw new Error('Some slot is never replaced');
      crowd.forEach(load);
    }
  });
}

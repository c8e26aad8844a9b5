import { solver } from '../../../dist/core.js';
import { load } from '../support/loads.js';
import { plant } from '../support/planting.js';
import { FORCE_FAMILIES } from '../support/worlds.js';

const STACK_BYTES = 256 * 1024;
load(plant(0).bow);
const words = new Uint32Array(solver().memory.buffer);

/** The lowest address that `work` changes, above the first 512 kB, which hold the static data. */
function lowestWritten(work) {
  const before = words.slice();
  work();
  return 4 * words.findIndex((word, i) => i > 2 ** 17 && word !== before[i]);
}

test("the deepest searches keep to one call's stack", () => {
  const scenes = Array.from({ length: 300 }, (_, seed) =>
    plant(seed, { family: seed % 10 ? FORCE_FAMILIES[seed % 6] : 'own-step' }),
  );
  // Inside an aim, a launcher or a path would be loaded on the next stack.
  for (const { bow, target } of scenes) {
    load(bow);
    target.path?.at(0);
  }
  // The stacks lie below all else that a call writes, and a shallow call shows where the first ends.
  const top = lowestWritten(() =>
    scenes[6].bow.positionAt({ origin: [1, 2], velocity: [3, 4] }, 1),
  );
  const deepest = lowestWritten(() => {
    for (const { seed, bow, from, target, options } of scenes) {
      const skill = { hitChance: 0.3, radius: 30, seed };
      bow.aim(from, target, { ...options, skill, radius: 5, blocked: (a) => a.x % 7 > 6.9 });
      bow.aimAll(from, target, { ...options, radius: 1, blocked: () => true });
      bow.aimMany({ from: new Float64Array(3), position: Float64Array.of(400, 9, 0) });
      bow.range();
    }
  });
  expect(top - deepest).toBeGreaterThan(STACK_BYTES / 8);
  expect(top - deepest).toBeLessThan(0.8 * STACK_BYTES);
}, 120_000);

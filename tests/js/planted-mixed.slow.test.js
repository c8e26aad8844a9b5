import { faultsAmong } from './support/faults.js';
import { plant } from './support/planting.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';

const COUNT = 12_000;
/** Measured: 28 of 72,000. */
const FAULT_RATE = 1 / 2500;

test('with all options mixed, no hit is false, and about 1 in 2,500 has another fault', () => {
  const { falseHits, others } = faultsAmong(seeds(COUNT).map((seed) => plant(seed)));
  // `npm run test:planted -- --show <seed>` prints a scene.
  expect(falseHits).toEqual([]);
  expectAtMost(mostFailures(COUNT, FAULT_RATE), others);
}, 600_000);

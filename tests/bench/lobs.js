// The full run of the planted shots that tests/js/simulated.test.js samples.
import { faultsAmong } from '../js/support/faults.js';
import { plantLob } from '../js/support/lobs.js';

const COUNT = 10_000;
const { falseHits, others } = faultsAmong(Array.from({ length: COUNT }, (_, i) => plantLob(i + 1)));
const faults = [...falseHits, ...others];
console.log([...faults, `${COUNT - faults.length} of ${COUNT} planted shots solved`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;

// The seeds of the tests of a rate, and how many failures among them are no more than chance.

export const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
if (!(Number.isSafeInteger(FIRST_SEED) && FIRST_SEED >= 0)) {
  throw new RangeError(`FIRST_SEED must be a whole number, got ${process.env.FIRST_SEED}`);
}

/** How often a test may fail on fresh seeds, though the rate that it states is true. */
const FALSE_ALARMS = 1e-3;

export const seeds = (count) => Array.from({ length: count }, (_, i) => FIRST_SEED + i);

/** The most failures that chance explains: a quantile of the binomial distribution. */
export function mostFailures(trials, rate) {
  let [failures, chance] = [0, (1 - rate) ** trials];
  for (let beyond = 1 - chance; beyond > FALSE_ALARMS; beyond -= chance) {
    failures++;
    chance *= ((trials - failures + 1) / failures) * (rate / (1 - rate));
  }
  return failures;
}

/** Fails with the whole list, which names the seeds, if it is longer than `most`. */
export function expectAtMost(most, failures) {
  expect(failures.length > most ? failures : []).toEqual([]);
}

// Planted shots in closed forms, for each rule and each form of target.
import { faultsAmong } from './support/faults.js';
import { RULES } from './support/measures.js';
import { PLAIN, plant } from './support/planting.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { FORMS } from './support/targets.js';

const COUNT = 8100;
/** Measured: 3 of 68,000. */
const FAULT_RATE = 1 / 20_000;

// A fixed speed is the rule of most games, so it comes four times as often.
const kinds = ['speed', 'speed', 'speed', ...RULES].flatMap((rule) =>
  FORMS.map((form) => ({ rule, form })),
);

let faults;
beforeAll(() => {
  faults = faultsAmong(
    seeds(COUNT).map((seed) =>
      plant(seed, { ...PLAIN, family: 'wide', ...kinds[seed % kinds.length] }),
    ),
  );
});

test('no hit is false', () => {
  expect(faults.falseHits).toEqual([]);
});

test('no planted shot is lost, and aim agrees with aimAll, unless the target is a path or a function', () => {
  expect(faults.others.filter((line) => !/path|function|previous/.test(line))).toEqual([]);
});

// A hit can be lost on a path's very corner, and taken for its neighbour where two lie close.
test('about 1 in 20,000 has a fault on a path, on a function or with a previous shot', () => {
  expectAtMost(mostFailures(COUNT, FAULT_RATE), faults.others);
});

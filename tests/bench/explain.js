// How often explain() names the planted mistakes and no others, and how long it takes.
//
// SCENES sets the number of games for each mistake and each pair.
import { explain, stepped } from 'leadshot';
import { causesIn, MISTAKES, plantMistakes } from '../js/support/mistakes.js';
import { formatTable } from './table.js';

const { SCENES = 200 } = process.env;
/** The tests have the seeds below this. */
const FIRST_SEED = 1000;

function trial(causes, seed, float32) {
  const { given, world, recording } = plantMistakes(causes, seed, { float32 });
  const start = performance.now();
  const { message, options } = explain(stepped(given), recording);
  return {
    ms: performance.now() - start,
    isNamed: options !== null && causesIn(message).join() === causes.join(),
    isBlamed: !explain(stepped(world), recording).matches,
  };
}

const percent = (trials) =>
  `${((100 * trials.filter(({ isNamed }) => isNamed).length) / trials.length).toFixed(1)}%`;

const rows = [false, true].flatMap((float32) =>
  [1, 2].map((count) => {
    const sets = MISTAKES.filter(({ length }) => length === count).map((causes) =>
      Array.from({ length: SCENES }, (_, i) => trial(causes, FIRST_SEED + i, float32)),
    );
    const all = sets.flat();
    const times = all.map(({ ms }) => ms).sort((a, b) => a - b);
    return [
      `${count === 1 ? 'one mistake' : 'a pair'}, ${float32 ? 'float32' : 'doubles'}`,
      percent(all),
      sets.map(percent).sort((a, b) => Number.parseFloat(a) - Number.parseFloat(b))[0],
      all.filter(({ isBlamed }) => isBlamed).length,
      [times[times.length >> 1], times.at(-1)].map((ms) => ms.toFixed(1)).join(' / '),
    ];
  }),
);
const heads = ['explain', 'named', 'the worst set', 'matches blamed', 'ms: median / worst'];
console.log(formatTable(heads, rows));

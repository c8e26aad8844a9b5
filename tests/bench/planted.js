// The full run of the planted shots that tests/js/planted-mixed.test.js samples.
//
//   npm run test:planted -- [--count 20000] [--first 1] [--family arcade-drag]
//   npm run test:planted -- --show 123 [--family arcade-drag]
//
// Each seed has a family of its own. With `--family`, all are planted in that one instead.
import { parseArgs } from 'node:util';
import { answersTo, FAULT_KINDS, faultsIn } from '../js/support/mixed-faults.js';
import { plantMixed, summaryOf } from '../js/support/mixed-planting.js';
import { FAMILIES } from '../js/support/worlds.js';
import { formatTable } from './table.js';

function showScene(seed, family) {
  const scene = plantMixed(seed, family);
  const answers = answersTo(scene);
  const { bow, target, ...data } = scene;
  console.log(JSON.stringify({ ...data, answers, faults: faultsIn(scene, answers) }, null, 2));
}

function judgeSeeds(first, count, family) {
  const results = Array.from({ length: count }, (_, i) => {
    const scene = plantMixed(first + i, family);
    const faults = faultsIn(scene);
    for (const { kind, detail } of faults) console.log(`${summaryOf(scene)} ${kind}: ${detail}`);
    const kinds = faults.map(({ kind }) => kind);
    return { family: scene.family, isTurret: 'turnRate' in scene.config, kinds };
  });
  const rowOf = (name, belongs) => {
    const chosen = results.filter(belongs);
    const counts = FAULT_KINDS.map((kind) => chosen.filter((r) => r.kinds.includes(kind)).length);
    return [name, chosen.length, ...counts, chosen.filter((r) => r.kinds.length > 0).length];
  };
  const rows = [
    ...(family ? [family] : FAMILIES).map((name) => rowOf(name, (r) => r.family === name)),
    rowOf('all turrets', (r) => r.isTurret),
    rowOf('all', () => true),
  ];
  console.log(`\n${formatTable(['family', 'planted', ...FAULT_KINDS, 'any fault'], rows)}`);
  const faulty = results.filter(({ kinds }) => kinds.length > 0);
  return faulty.length <= count / 2000 && !faulty.some(({ kinds }) => kinds.includes('false'));
}

const text = { type: 'string' };
const options = { count: text, first: text, family: text, show: text };
const { count = 20_000, first = 1, family, show } = parseArgs({ options }).values;
if (family && !FAMILIES.includes(family)) {
  throw new RangeError(`No family ${family}: use ${FAMILIES.join(', ')}`);
}
if (show) showScene(Number(show), family);
else process.exitCode = judgeSeeds(Number(first), Number(count), family) ? 0 : 1;

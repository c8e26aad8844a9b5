// The full run of the planted shots that tests/js/planted-mixed.slow.test.js samples.
//
//   npm run test:planted -- [--count 20000] [--first 1] [--family arcade-drag]
//   npm run test:planted -- --show 123 [--family arcade-drag]
//
// Each seed has a family of its own. With `--family`, all are planted in that one instead, and
// `--family forces` takes turns among those with thrust, clamps and the like. `--rule` fixes the rule.
// `--mounts` puts each launcher on a hull, and `--legs` limits the parts of its launch.
import { parseArgs } from 'node:util';
import { answersTo, FAULT_KINDS, faultsIn, isClamped } from '../js/support/faults.js';
import { plant, summaryOf } from '../js/support/planting.js';
import { FAMILIES, FORCE_FAMILIES, WIDE_FAMILIES } from '../js/support/worlds.js';
import { formatTable } from './table.js';

function showScene(seed, families, given) {
  const scene = plant(seed, { family: families[seed % families.length], ...given });
  const answers = answersTo(scene);
  const { bow, target, ...data } = scene;
  console.log(JSON.stringify({ ...data, answers, faults: faultsIn(scene, answers) }, null, 2));
}

function judgeSeeds(first, count, families, given) {
  const results = Array.from({ length: count }, (_, i) => {
    const scene = plant(first + i, { family: families[(first + i) % families.length], ...given });
    const answers = answersTo(scene);
    const faults = faultsIn(scene, answers);
    for (const { kind, detail } of faults) console.log(`${summaryOf(scene)} ${kind}: ${detail}`);
    const kinds = faults.map(({ kind }) => kind);
    return {
      family: scene.family,
      isTurret: 'turnRate' in scene.config,
      kinds,
      missed: !answers.low.hit,
      clamped: isClamped(scene),
    };
  });
  const rowOf = (name, belongs) => {
    const chosen = results.filter(belongs);
    const counts = FAULT_KINDS.map((kind) => chosen.filter((r) => r.kinds.includes(kind)).length);
    return [
      name,
      chosen.length,
      ...counts,
      chosen.filter((r) => r.kinds.length > 0).length,
      chosen.filter((r) => r.missed).length,
    ];
  };
  const rows = [
    ...families.map((name) => rowOf(name, (r) => r.family === name)),
    rowOf('all turrets', (r) => r.isTurret),
    rowOf('all within their clamps', (r) => !r.clamped),
    rowOf('all', () => true),
  ];
  console.log(
    `\n${formatTable(['family', 'planted', ...FAULT_KINDS, 'any fault', 'no hit'], rows)}`,
  );
  const faulty = results.filter(({ kinds }) => kinds.length > 0);
  // Where launches are searched, the promise is a hit, and not each hit.
  const holds =
    [...FAMILIES, ...WIDE_FAMILIES].includes(families[0]) && !given.rule && !given.mounts
      ? faulty.length <= count / 2000
      : results.filter((r) => r.missed).length <= count / 100;
  return holds && !faulty.some(({ kinds }) => kinds.includes('false'));
}

const text = { type: 'string' };
const flag = { type: 'boolean' };
const options = {
  count: text,
  first: text,
  family: text,
  rule: text,
  show: text,
  mounts: flag,
  legs: flag,
};
const { count = 20_000, first = 1, family, show, ...given } = parseArgs({ options }).values;
const names = [...FAMILIES, ...WIDE_FAMILIES, ...FORCE_FAMILIES, 'forces', 'own-step'];
if (family && !names.includes(family)) {
  throw new RangeError(`No family ${family}: use ${names.join(', ')}`);
}
const families = family === 'forces' ? FORCE_FAMILIES : family ? [family] : FAMILIES;
if (show) showScene(Number(show), families, given);
else process.exitCode = judgeSeeds(Number(first), Number(count), families, given) ? 0 : 1;

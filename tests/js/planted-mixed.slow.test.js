import { answersTo, faultsIn } from './support/mixed-faults.js';
import { plantMixed, summaryOf } from './support/mixed-planting.js';

const COUNT = 4000;

test('with all options mixed, no hit is false, and at most 1 in 2,000 has another fault', () => {
  const [falseHits, others] = [[], []];
  for (let seed = 1; seed <= COUNT; seed++) {
    const scene = plantMixed(seed);
    const faults = faultsIn(scene);
    if (faults.length === 0) continue;
    const [{ kind, detail }] = faults;
    (kind === 'false' ? falseHits : others).push(`${summaryOf(scene)} ${kind}: ${detail}`);
  }
  // `npm run test:planted -- --show <seed>` prints a scene.
  expect(falseHits).toEqual([]);
  expect(others.length > COUNT / 2000 ? others : []).toEqual([]);
}, 600_000);

test.each([
  [21882, 'a turret whose hit is later than those of the shortest and longest waits'],
  [34194, 'the same on a loop, under a fixed pitch'],
  [3834, 'the least speed under a ceiling, with a wait that fits its turn exactly'],
  [2350, "the least speed where Arcade's drag makes the launch jump in every step"],
  [27718, 'the same at a steady target'],
])('scene %i has no fault: %s', (seed) => {
  expect(faultsIn(plantMixed(seed))).toEqual([]);
});

describe('the judge', () => {
  const scene = Array.from({ length: 200 }, (_, seed) => plantMixed(seed, 'continuous')).find(
    (s) => s.rule === 'speed' && !s.config.turnRate && answersTo(s).all.length === 2,
  );
  const right = answersTo(scene);
  const { low, high } = right;
  const kindsIn = (answers, config) =>
    faultsIn({ ...scene, config: { ...scene.config, ...config } }, { ...right, ...answers }).map(
      ({ kind }) => kind,
    );

  test.each([
    ['nothing in right answers', {}, {}, []],
    ['a hit that misses', { low: { ...low, time: low.time * (1 + 1e-7) } }, {}, ['false']],
    ['a broken rule', {}, { speed: low.speed * 1.001 }, ['false']],
    ['a broken limit', {}, { maxTime: low.time }, ['false']],
    ['an empty list', { all: [] }, {}, ['lost', 'disagree']],
    ['swapped arcs', { low: high, high: low }, {}, ['wrong arc', 'disagree']],
    ['a previous arc that is dropped', { previous: high, kept: low }, {}, ['disagree']],
  ])('finds %s', (_, answers, config, kinds) => {
    expect(kindsIn(answers, config)).toEqual(kinds);
  });
});

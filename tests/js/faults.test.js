import { answersTo, faultsIn } from './support/faults.js';
import { plant } from './support/planting.js';

describe('the judge', () => {
  const scene = Array.from({ length: 200 }, (_, seed) =>
    plant(seed, { family: 'continuous' }),
  ).find((s) => s.rule === 'speed' && !s.config.turnRate && answersTo(s).all.length === 2);
  const right = answersTo(scene);
  const { low, high } = right;
  const kindsIn = (answers, config) =>
    faultsIn({ ...scene, config: { ...scene.config, ...config } }, { ...right, ...answers }).map(
      ({ kind }) => kind,
    );

  test.each([
    ['nothing in right answers', {}, {}, []],
    [
      'a hit that misses',
      { low: { ...low, time: low.time * (1 + 1e-7) } },
      {},
      ['false', 'disagree'],
    ],
    ['a broken rule', {}, { speed: low.speed * 1.001 }, ['false']],
    ['a broken limit', {}, { maxTime: low.time }, ['false']],
    ['an empty list', { all: [] }, {}, ['lost', 'disagree']],
    ['a list out of order', { all: [low, high, low] }, {}, ['disagree']],
    [
      'a low arc with other bits than the first hit',
      { low: { ...low, miss: low.miss + 1e-15 } },
      {},
      ['disagree'],
    ],
    [
      'a full list that skips a hit',
      { all: Array(16).fill({ ...high, time: 101 }) },
      {},
      ['lost', 'disagree'],
    ],
    ['swapped arcs', { low: high, high: low }, {}, ['wrong arc', 'disagree']],
    ['a previous arc that is dropped', { previous: high, kept: low }, {}, ['disagree']],
  ])('finds %s', (_, answers, config, kinds) => {
    expect(kindsIn(answers, config)).toEqual(kinds);
  });
});

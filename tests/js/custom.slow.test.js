// Planted shots in a game's own step.
import { answersTo, faultsIn } from './support/faults.js';
import { plant, summaryOf } from './support/planting.js';
import { seeds } from './support/rates.js';

test('every rule, limit, target and option works, and no hit is false', () => {
  const scenes = seeds(300).map((seed) => plant(seed, { family: 'own-step' }));
  const answers = scenes.map(answersTo);
  const isFalse = (scene, i) => faultsIn(scene, answers[i]).some(({ kind }) => kind === 'false');
  expect(scenes.filter(isFalse).map(summaryOf)).toEqual([]);
  expect(answers.filter(({ low }) => !low.hit).length).toBeLessThanOrEqual(3);
}, 300_000);

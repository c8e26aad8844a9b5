// Planted shots in a game's own step.
import { answersTo, faultsIn } from './support/mixed-faults.js';
import { plantMixed, summaryOf } from './support/mixed-planting.js';

test('every rule, limit, target and option works, and no hit is false', () => {
  const scenes = Array.from({ length: 300 }, (_, seed) => plantMixed(seed, 'own-step'));
  const answers = scenes.map(answersTo);
  const isFalse = (scene, i) => faultsIn(scene, answers[i]).some(({ kind }) => kind === 'false');
  expect(scenes.filter(isFalse).map(summaryOf)).toEqual([]);
  expect(answers.filter(({ low }) => !low.hit).length).toBeLessThanOrEqual(3);
}, 300_000);

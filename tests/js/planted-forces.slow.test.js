import { answersTo, faultsIn } from './support/faults.js';
import { plant, summaryOf } from './support/planting.js';
import { expectAtMost, seeds } from './support/rates.js';
import { CLOSED_FORMS, FORCE_FAMILIES } from './support/worlds.js';

/** `npm run test:planted -- --family forces --show <seed>` prints a scene. */
function judge(count, families, rule) {
  const [falseHits, unanswered] = [[], []];
  for (const seed of seeds(count)) {
    const scene = plant(seed, { family: families[seed % families.length], rule });
    const answers = answersTo(scene);
    const fault = faultsIn(scene, answers).find(({ kind }) => kind === 'false');
    if (fault) falseHits.push(`${summaryOf(scene)}: ${fault.detail}`);
    if (!answers.low.hit) unanswered.push(summaryOf(scene));
  }
  expect(falseHits).toEqual([]);
  expectAtMost(count / 100, unanswered);
}

test('with thrust, clamps and all options mixed, no hit is false, and 99% are hit', () => {
  judge(3000, FORCE_FAMILIES);
}, 600_000);

test('under impactPitch in the other families, no hit is false, and 99% are hit', () => {
  judge(1000, [...CLOSED_FORMS, 'quadratic', 'quadratic-stepped', 'arcade-damping'], 'impactPitch');
}, 600_000);

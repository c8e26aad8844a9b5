import { answersTo, faultsIn, isClamped } from './support/mixed-faults.js';
import { plantMixed, summaryOf } from './support/mixed-planting.js';
import { CLOSED_FORMS, FORCE_FAMILIES } from './support/worlds.js';

/** `npm run test:planted -- --family forces --show <seed>` prints a scene. */
function judge(count, plant) {
  const [falseHits, unanswered] = [[], []];
  for (let seed = 1; seed <= count; seed++) {
    const scene = plant(seed);
    const answers = answersTo(scene);
    const fault = faultsIn(scene, answers).find(({ kind }) => kind === 'false');
    if (fault) falseHits.push(`${summaryOf(scene)}: ${fault.detail}`);
    // Past a clamp, a rule can leave a point that only a coincidence reaches.
    if (!answers.low.hit && !isClamped(scene)) unanswered.push(summaryOf(scene));
  }
  expect(falseHits).toEqual([]);
  expect(unanswered.length > count / 1000 ? unanswered : []).toEqual([]);
}

test('with thrust, clamps and all options mixed, no hit is false, and 99.9% are hit', () => {
  judge(3000, (seed) => plantMixed(seed, FORCE_FAMILIES[seed % FORCE_FAMILIES.length]));
}, 600_000);

test('so it is under impactPitch, in the other families', () => {
  const families = [...CLOSED_FORMS, 'quadratic', 'quadratic-stepped', 'arcade-damping'];
  judge(1000, (seed) => plantMixed(seed, families[seed % families.length], 'impactPitch'));
}, 600_000);

// Planted shots that the solver once got wrong. They are data, so no change to a generator loses them.
// `npm run test:planted -- --show <seed>` prints the fields of a new one.
import { readFileSync } from 'node:fs';
import { answersTo, faultsIn } from './support/faults.js';
import { sceneFrom } from './support/planting.js';

const scenes = JSON.parse(readFileSync(new URL('hard-scenes.json', import.meta.url), 'utf8'));

test.each(scenes.map((data) => [data.name, data]))('there is no fault in %s', (_, data) => {
  const scene = sceneFrom({ seed: 0, ...data });
  const answers = answersTo(scene);
  expect(faultsIn(scene, answers)).toEqual([]);
  for (const previous of answers.all.slice(1)) {
    const kept = scene.bow.aim(scene.from, scene.target, { ...scene.options, previous });
    expect(faultsIn(scene, { ...answers, previous, kept })).toEqual([]);
  }
});

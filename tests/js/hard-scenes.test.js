// Planted shots that the solver once got wrong. They are data, so no change to a generator loses them.
// `npm run test:planted -- --show <seed>` prints the fields of a new one.
import { readFileSync } from 'node:fs';
import { answersTo, breachesOf, faultsIn } from './support/faults.js';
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

test('a rocket does not hit by standing on its tail, where no integrator can follow it', () => {
  const scene = sceneFrom({
    rule: 'min',
    form: 'still',
    world: {
      gravity: [0, -9.81, 0],
      wind: [-0.6984527818786141, 4.229261820471286, 0],
      drag: 0,
      thrust: 10.671957518905401,
      topSpeed: 57.44068047963083,
    },
    from: [-87.10146706460517, 13.562723599064975, 0],
    config: { barrel: 0, inherit: 0, speed: 'min' },
    options: { shooterVelocity: [0, 0, 0], delay: 0 },
    wall: {
      point: [-84.12784819465872, 21.90603336042204, 0],
      normal: [1, 0, 0],
      inward: [0, 1, 0],
    },
    motion: [-55.549754329960166, -43.380828256233855, 0],
  });
  const shot = scene.bow.aim(scene.from, scene.target, scene.options);
  expect([shot.hit, breachesOf(scene, shot)]).toEqual([true, []]);
});

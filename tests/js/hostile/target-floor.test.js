// A floor under the target, with zeros, denormals and 1e12 among the numbers.
import { launcher } from 'leadshot';
import { minecraft } from 'leadshot/minecraft';
import {
  bowOf,
  expectSound,
  holds,
  mostly,
  rubbish,
  scenes,
  signed,
  size,
  some,
  targetOf,
  unlessRefused,
  vector,
} from '../support/hostile.js';
import { fly } from '../support/simulator.js';
import { distance, length } from '../support/vectors.js';

const floors = mostly(signed(20), rubbish, 9);

test('under any target, in any physics, a Shot is sound or refused', () => {
  let answered = 0;
  holds(300, scenes, floors, (scene, targetFloor) => {
    const options = { ...scene.options, targetFloor };
    const shot = unlessRefused(() => bowOf(scene).aim(scene.from, targetOf(scene), options));
    if (!shot) return;
    expectSound(shot);
    answered++;
  });
  expect(answered).toBeGreaterThan(150);
});

test('a jumper is hit where it is, in the air or on the floor', () => {
  const bow = launcher({ speed: 60 });
  const counts = { flying: 0, landed: 0 };
  holds(600, vector(30), vector(9), size(20), size(20), (position, velocity, pull, depth) => {
    const targetFloor = Math.max(-1e12, position[1] - depth);
    const target = { position, velocity, acceleration: [0, -pull] };
    const shot = bow.aim([0, 0], target, { targetFloor });
    const { hit, origin, time } = shot;
    if (!hit || time < 1e-300) return;
    const free = position.map((part, axis) => part + velocity[axis] * time);
    const height = free[1] - (pull * time * time) / 2;
    const place = [free[0], Math.max(height, targetFloor), free[2]];
    const reach = Math.max(1, length(position), 60 * time);
    // The judge's own rounding, on terms this large.
    const rounding = 1e-13 * time * (length(velocity) + (9.81 + pull) * time);
    expect(distance(fly({}, origin, shot.velocity, time), place)).toBeLessThan(
      1e-9 * reach + rounding,
    );
    counts[height < targetFloor ? 'landed' : 'flying']++;
  });
  expect(Math.min(counts.flying, counts.landed)).toBeGreaterThan(30);
});

test('under a Minecraft entity, a Shot is sound or refused', () => {
  const bow = minecraft('bow');
  const entity = { position: vector(30), velocity: vector(1), nextRise: signed(1) };
  const mobs = some({ ...entity, height: size(2) }, 'position', 'height');
  let answered = 0;
  holds(
    300,
    some(entity, 'position'),
    mobs,
    floors,
    size(20),
    (shooter, mob, targetFloor, delay) => {
      const shot = unlessRefused(() => bow.aimAt(shooter, mob, { targetFloor, delay }));
      if (!shot) return;
      expectSound(shot);
      answered++;
    },
  );
  expect(answered).toBeGreaterThan(150);
});

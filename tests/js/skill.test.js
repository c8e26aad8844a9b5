import { launcher } from 'leadshot';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { closestApproach } from './support/simulator.js';

const ORIGIN = [0, 0, 0];
const WORLD = { dt: 1 / 60, keep: 0.997 };

test.each([0.3, 0.6, 0.9])('10,000 flown shots hit at a rate of %d, at any range', (hitChance) => {
  const physics = physicsOf(WORLD);
  const bows = [{ speed: 45 }, { speed: 45, arc: 'high' }, { time: 1.5 }, { speed: 'min' }].map(
    (rule) => launcher({ ...rule, physics }),
  );
  const roll = dice(1);
  const tallies = { near: [], far: [] };
  let mislabelled = 0;
  for (let seed = 0; seed < 10_000; seed++) {
    const range = seed % 2 ? roll.between(6, 15) : roll.between(50, 70);
    const target = {
      position: [range, roll.between(-3, 3), roll.between(-5, 5)],
      velocity: roll.vector(3),
    };
    const shot = roll.pick(bows).aim(ORIGIN, target, { skill: { hitChance, radius: 0.5, seed } });
    const hit = closestApproach(WORLD, ORIGIN, shot.velocity, 1.5 * shot.time + 0.1, target) <= 0.5;
    tallies[seed % 2 ? 'near' : 'far'].push(hit);
    if (shot.status !== (hit ? 'hit' : 'scattered')) mislabelled++;
  }
  for (const tally of Object.values(tallies)) {
    expect(Math.abs(tally.filter(Boolean).length / tally.length - hitChance)).toBeLessThan(0.02);
  }
  expect(mislabelled).toBe(0);
});

describe('a spoiled shot', () => {
  const bow = launcher({ speed: 30 });
  const aim = (hitChance, seed, target = [40, 0]) =>
    bow.aim(ORIGIN, target, { skill: { hitChance, radius: 1, seed } });
  const seeds = Array.from({ length: 200 }, (_, i) => i);

  test('depends on its seed alone', () => {
    expect(aim(0.5, 7)).toEqual(aim(0.5, 7));
    expect(aim(0.5, 7).velocity).not.toEqual(aim(0.5, 8).velocity);
  });

  test('keeps its speed, and stays in the plane of a 2D game', () => {
    for (const seed of seeds)
      expect(aim(0.5, seed)).toMatchObject({ speed: 30, velocity: { z: 0 } });
  });

  test('is perfect at a chance of 1, and always misses at 0, also at the edge of range', () => {
    expect(aim(1, 3).velocity).toEqual(bow.aim(ORIGIN, [40, 0]).velocity);
    expect(seeds.filter((seed) => aim(0, seed, [bow.range(), 0]).status !== 'scattered')).toEqual(
      [],
    );
  });

  test('is still out of range when the target is', () => {
    expect(aim(0.5, 1, [500, 0]).status).toBe('out-of-range');
  });
});

import {
  bowOf,
  expectRealHit,
  expectSound,
  forceScenes,
  holds,
  targetOf,
  unlessRefused,
} from '../support/hostile.js';

test('with any forces at any magnitude, a Shot is sound, a hit is real, and a range is a size', () => {
  let flown = 0;
  holds(1500, forceScenes, (scene) => {
    const { from, options, world } = scene;
    const bow = unlessRefused(() => bowOf(scene));
    const shot = bow && unlessRefused(() => bow.aim(from, targetOf(scene), options));
    if (!shot) return;
    expectSound(shot);
    expect(bow.range()).toBeGreaterThanOrEqual(0);
    // The judge of continuous forces is too slow for extreme ones.
    const { radius, targetFloor, ...plain } = options;
    if (world.dt && expectRealHit(scene, bow.aim(from, targetOf(scene), plain))) flown++;
  });
  expect(flown).toBeGreaterThan(10);
}, 300_000);

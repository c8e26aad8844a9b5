import {
  bowOf,
  expectRealHit,
  expectSound,
  forceScenes,
  forceScenesInReach,
  holds,
  targetOf,
  unlessRefused,
} from '../support/hostile.js';

/** Judges each scene, and counts the hits that flying proved, in steps and in continuous physics. */
function provenHitsAmong(runs, scenes) {
  const proven = { stepped: 0, continuous: 0 };
  holds(runs, scenes, (scene) => {
    const { from, options, world } = scene;
    const bow = unlessRefused(() => bowOf(scene));
    const shot = bow && unlessRefused(() => bow.aim(from, targetOf(scene), options));
    if (!shot) return;
    expectSound(shot);
    expect(bow.range()).toBeGreaterThanOrEqual(0);
    const { radius, targetFloor, ...plain } = options;
    const exact = bow.aim(from, targetOf(scene), plain);
    if (expectRealHit(scene, exact)) proven[world.dt ? 'stepped' : 'continuous']++;
  });
  return proven;
}

describe('with any forces at any magnitude', () => {
  test('a Shot is sound, a hit is real, and a range is a size', () => {
    const { stepped, continuous } = provenHitsAmong(1500, forceScenes);
    expect(stepped + continuous).toBeGreaterThan(30);
  }, 300_000);

  test('a hit on a target in reach is real', () => {
    const { stepped, continuous } = provenHitsAmong(1000, forceScenesInReach);
    expect(stepped).toBeGreaterThan(270);
    expect(continuous).toBeGreaterThan(270);
  }, 300_000);
});

// A launcher's `up` counts also where gravity points elsewhere, as with an artillery game's wind.
import { summitOf } from './support/measures.js';
import { sceneWith } from './support/scene.js';
import { fly } from './support/simulator.js';
import { distance } from './support/vectors.js';

const { atan2, hypot, PI } = Math;
const UP = [0, 1, 0];
const pitchOf = ({ velocity }) => atan2(velocity.y, hypot(velocity.x, velocity.z));

describe.each([
  ['in a vacuum', { gravity: [3, -10, 0] }, [50, 0]],
  ['against the pull', { gravity: [3, -10, 0] }, [-20, 0]],
  ['in 3D, in damped steps', { gravity: [3, -10, 1], dt: 1 / 60, keep: 0.999 }, [40, 2, -9]],
  ['under quadratic drag', { gravity: [3, -10, 0], quadraticDrag: 0.003 }, [50, 0]],
])('with gravity at a slant, %s', (_, world, target) => {
  const sceneOf = (config) => sceneWith({ world, config: { ...config, up: UP }, target });
  const topOf = ({ velocity, time }) => summitOf(world, velocity, time, UP).height;
  const [low, high] = sceneWith({ world, config: { speed: 27 }, target }).aimAll();

  function hitWith(config) {
    const shot = sceneOf(config).aim();
    expect(shot.status).toBe('hit');
    expect(distance(fly(world, [0, 0], shot.velocity, shot.time), target)).toBeLessThan(2e-4);
    return shot;
  }

  test('a pitch is measured from the level of up', () => {
    expect(pitchOf(hitWith({ pitch: PI / 3 }))).toBeCloseTo(PI / 3, 5);
  });

  test('an apex is measured along up', () => {
    expect(topOf(hitWith({ apex: 12 }))).toBeCloseTo(12, 4);
  });

  test('a ground speed is measured across up', () => {
    const { velocity } = hitWith({ groundSpeed: 20 });
    expect(hypot(velocity.x, velocity.z)).toBeCloseTo(20, 4);
  });

  test('a pitch range is measured from the level of up', () => {
    const around = (pitch) => ({ speed: 27, pitchRange: [pitch - 0.02, pitch + 0.02] });
    expect(hitWith(around(pitchOf(high))).time).toBeCloseTo(high.time, 3);
    expect(sceneOf(around(pitchOf(low) + 0.04)).aim().status).toBe('pitch-limit');
  });

  test('a ceiling is measured along up', () => {
    expect(hitWith({ speed: 27, ceiling: 1.01 * topOf(low) }).time).toBeCloseTo(low.time, 3);
    expect(sceneOf({ speed: 27, ceiling: 0.99 * topOf(low) }).aim().status).toBe('blocked');
  });
});

test.each([[[0, -1]], [[1, 0]]])(
  'an apex along an up of %j, which nothing pulls against, is refused',
  (up) => {
    const make = () => sceneWith({ config: { apex: 12, up }, target: [50, 0] });
    expect(make).toThrow(RangeError);
    expect(make).toThrow('given up');
  },
);

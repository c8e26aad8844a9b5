// What happens to values on their way between JavaScript and the solver.
import { launcher } from 'leadshot';
import { crowdOf, LAUNCHER_SLOTS, load, loadsDuring } from './support/loads.js';

const O = [0, 0];

describe('launchers in turn', () => {
  /** The share of uses that load, once the crowd has settled in. */
  function reloadShare(size) {
    const crowd = crowdOf(size);
    for (let round = 0; round < 60; round++) crowd.forEach(load);
    return loadsDuring(() => crowd.forEach(load)).length / size;
  }

  test('500 all stay loaded', () => {
    expect(reloadShare(500)).toBe(0);
  });

  test('one more than there are slots costs a few loads, and not one each', () => {
    const share = reloadShare(LAUNCHER_SLOTS + 1);
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(0.05);
  });

  test('three times as many as there are slots each keep their own speed', () => {
    const crowd = crowdOf(3 * LAUNCHER_SLOTS);
    for (let round = 0; round < 2; round++) {
      expect(crowd.map((bow) => bow.aim(O, [0.05, 0]).speed)).toEqual(crowd.map((_, i) => 1 + i));
    }
  });

  test('an apex launcher with its own up is tried out when it is made', () => {
    expect(loadsDuring(() => launcher({ apex: 1, up: [0, 1] }))).toHaveLength(1);
    expect(loadsDuring(() => launcher({ apex: 1 }))).toHaveLength(0);
  });
});

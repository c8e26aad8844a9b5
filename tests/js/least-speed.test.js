// `speed: 'min'` where the free least is out of bounds: at no finite time, or behind a wall.
import { launcher } from 'leadshot';
import { dice } from './support/random.js';
import { expectTrueHit, launchesUntil, sceneWith, VACUUM } from './support/scene.js';
import { fly, pointsOf } from './support/simulator.js';
import { angleBetween, length, radians, scale, sub } from './support/vectors.js';

const { asin, atan, cos, max, min, sin, sqrt, tan } = Math;

describe('at a target in free fall, which a slower shot always hits later', () => {
  const faller = (position, velocity) => ({ position, velocity, acceleration: VACUUM.gravity });
  const jumper = faller([20, 5], [0, 5]);
  const FALLERS = [jumper, faller([30, 1], [3, -1]), faller([10, 8, -6], [1, 2, 0])];

  test('the least speed lies on the greatest pitch', () => {
    const config = { speed: 'min', pitchRange: [0, 0.8] };
    // The launch for a time t is (20 / t, 5 / t + 5).
    const time = (20 * tan(0.8) - 5) / 5;
    const { speed } = expectTrueHit(sceneWith({ config, target: jumper }));
    expect(speed).toBeCloseTo(20 / time / cos(0.8), 5);
  });

  test.each(FALLERS)('without limits, faller %# is hit within 100 s', (target) => {
    expect(expectTrueHit(sceneWith({ config: { speed: 'min' }, target })).time).toBeLessThan(100);
  });

  test.each([
    [FALLERS[0], [0.5, 1]],
    [FALLERS[1], [-0.1, 0.5]],
    [FALLERS[2], [0, 0.9]],
  ])('no slower launch hits faller %# within the pitch range', (target, pitchRange) => {
    const scene = sceneWith({ config: { speed: 'min', pitchRange }, target });
    const speeds = launchesUntil(scene, 15).flatMap(({ velocity }) => {
      const pitch = asin(velocity[1] / length(velocity));
      return pitch >= pitchRange[0] && pitch <= pitchRange[1] ? length(velocity) : [];
    });
    expect(speeds).not.toEqual([]);
    expect(expectTrueHit(scene).speed).toBeLessThan(1.001 * min(...speeds));
  });
});

describe('at a target 40 away, behind an obstacle', () => {
  const scene = sceneWith({ config: { speed: 'min' }, target: [40, 0] });
  // Over level ground, the top is half way, at a quarter of the distance times the slope.
  const speedForTop = (top) => sqrt((40 * 9.81) / sin(2 * atan(top / 10)));

  /** A ray test for boxes that stand between two x, each between two y. */
  const boxes =
    ([left, right], ...spans) =>
    (a, b) => {
      if (b.x < left || a.x > right) return false;
      const heightAt = (x) => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x);
      const heights = [heightAt(max(a.x, left)), heightAt(min(b.x, right))];
      return spans.some(([bottom, top]) => max(...heights) > bottom && min(...heights) < top);
    };

  /** The top of the shot lies in the gap, and its speed is the least for that. */
  function expectThrough(blocked, bottom, top) {
    const { velocity, time, speed } = expectTrueHit(scene, { blocked });
    const heights = pointsOf(VACUUM, [0, 0], velocity, time).map(([, y]) => y);
    // The pieces are chords, up to a thousandth of the flight's length below the arc.
    const sag = (40 + 2 * max(...heights)) / 1000;
    expect(max(...heights)).toBeGreaterThan(bottom - 1e-6);
    expect(max(...heights)).toBeLessThan(top + sag);
    const best = bottom > 10 ? bottom + sag : top;
    expect(speed).toBeLessThan(1.001 * speedForTop(best));
    return speed;
  }

  test('the least speed goes under a tall box', () => {
    expect(expectThrough(boxes([19, 21], [9.5, 60]), 0, 9.5)).toBeCloseTo(19.82, 1);
  });

  test.each([
    ['under', 6, 25, [0, 6]],
    ['over', 4, 13, [13, Infinity]],
  ])('it goes %s a box from %d to %d, where that takes less speed', (_, bottom, top, gap) => {
    expectThrough(boxes([19.99, 20.01], [bottom, top]), ...gap);
  });

  const windowAt = (pitch) => [pitch, pitch + 2].map((angle) => 10 * tan(radians(angle)));
  test.each([[14, 15], ...[15, 30, 60, 70].map(windowAt)])(
    'it goes through a window from %f to %f',
    (bottom, top) => {
      expectThrough(boxes([20, 20], [-Infinity, bottom], [top, Infinity]), bottom, top);
    },
  );
});

test.each([
  ['in a vacuum', VACUUM, 2, [-1, 0, 1]],
  ['that turns slowly', VACUUM, 0.5, [0.5, 0, 1]],
  ['under quadratic drag', { ...VACUUM, quadraticDrag: 0.01 }, 2, [-1, 0, 1]],
])(
  'a turret %s is blocked by an endless wall, and not out of range',
  (_, world, turnRate, velocity) => {
    const scene = sceneWith({
      world,
      config: { speed: 'min', maxSpeed: 30, turnRate },
      target: { position: [12, 0, 4], velocity },
      options: { facing: [-1, 0, 0] },
    });
    expectTrueHit(scene);
    expect(scene.aim({ blocked: (a, b) => a.x < 5 !== b.x < 5 }).status).toBe('blocked');
  },
);

describe('a turret at a falling target, with up to three waits for each flight time', () => {
  const world = { gravity: [0, 600, 0], drag: 0.6 };
  const target = { position: [-215, -99], velocity: [105, 0], acceleration: [0, 600] };
  const [facing, turnRate] = [[-5, -1, 0], 1.5];
  const WAIT_STEP = 1e-4;

  /** The launches that hit after a wait of just their turn, on a grid of waits and flight times. */
  function turnedLaunches({ at, config: { maxTime } }) {
    const found = [];
    for (let part = 1; part <= 24; part++) {
      const time = (maxTime * part) / 24;
      const [carry, fall] = fly(world, [0, 0, 0], [1, 0], time);
      let wasLate = true;
      for (let wait = 0; wait < Math.PI / turnRate; wait += WAIT_STEP) {
        const velocity = scale(sub(at(wait + time), [0, fall, 0]), 1 / carry);
        const isLate = angleBetween(facing, velocity) > turnRate * wait;
        if (isLate !== wasLate) found.push({ velocity, time });
        wasLate = isLate;
      }
    }
    return found;
  }

  test.each([
    { maxTime: 0.72, ceiling: 4 },
    { maxTime: 0.72, ceiling: 4, maxSpeed: 340 },
    { maxTime: 0.72 },
    { maxTime: 0.5, ceiling: 4 },
    { maxTime: 0.72, ceiling: 1 },
  ])('takes the slowest that %j allows', (limits) => {
    const config = { speed: 'min', turnRate, ...limits };
    const scene = sceneWith({ world, config, target, options: { facing } });
    const speeds = turnedLaunches(scene).flatMap(({ velocity, time }) => {
      const top = max(...pointsOf(world, [0, 0], velocity, time).map(([, y]) => -y));
      return top > limits.ceiling ? [] : length(velocity);
    });
    expect(speeds).not.toEqual([]);
    expect(expectTrueHit(scene).speed).toBeLessThan(1.001 * min(...speeds));
  });
});

test('far below, no flight time needs less speed than the one that it gives', () => {
  const bow = launcher({ speed: 'min' });
  for (let seed = 1; seed <= 500; seed++) {
    const roll = dice(seed);
    const position = [roll.between(-200, 200), -600, 0];
    const velocity = roll.vector(roll.between(0, 150));
    const speedAt = (t) =>
      Math.hypot(...position.map((part, i) => part / t + velocity[i] + (i === 1 ? 4.905 * t : 0)));
    const least = Math.min(...Array.from({ length: 2000 }, (_, i) => speedAt(0.5 * 1.003 ** i)));
    const { speed } = bow.aim([0, 0], { position, velocity });
    expect([seed, speed <= least * (1 + 1e-9)]).toEqual([seed, true]);
  }
});

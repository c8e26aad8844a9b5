// The high arc is the latest valid hit, also where dead zones or endless invalid hits lie around it.
import { expectTrueHit, landingOf, launchesUntil, sceneWith, VACUUM } from './support/scene.js';
import { fly } from './support/simulator.js';
import { length, radians } from './support/vectors.js';

const { abs, cos, hypot, sin, sqrt } = Math;
const DT = 1 / 60;

describe("under Arcade's default drag", () => {
  const arcadeWith = (drag) => ({
    gravity: [0, 300, 0],
    dt: DT,
    arcade: { damping: [drag, drag], useDamping: false },
  });
  const lobAt = (world, target) =>
    expectTrueHit(sceneWith({ world, config: { speed: 800, arc: 'high' }, target }));

  test('a target well within reach gets the lob', () => {
    expect(abs(lobAt(arcadeWith(20), [487, 36]).time - 5.118)).toBeLessThan(2 * DT);
  });

  test.each([20, 50, 100])('so does every target along a floor, under a drag of %d', (drag) => {
    const world = arcadeWith(drag);
    // Targets nearer than where this lob lands take a steeper one, which stays up longer.
    const launch = [800 * cos(radians(70)), -800 * sin(radians(70))];
    const { point, time } = landingOf(world, [0, 0], launch, 36, 7);
    for (let x = 100; x < point[0]; x += 3) {
      expect([x, lobAt(world, [x, 36]).time > time - 2 * DT]).toEqual([x, true]);
    }
  });

  test.each([
    [600, 20],
    [600, 35],
    [450, 20],
    [700, 60],
  ])('a ground speed of %d waits for a target that turns back at %d', (groundSpeed, braking) => {
    const world = arcadeWith(100);
    const target = { position: [400, 0], velocity: [50, 0], acceleration: [-braking, 0] };
    const scene = sceneWith({ world, config: { groundSpeed, arc: 'high' }, target });
    // Fired backward, the shot stops along x, and comes down there as the target runs by.
    const [stop] = fly(world, [0, 0], [-groundSpeed, 0], 8);
    // The target is stepped too, which takes half a step's braking off its speed.
    const run = 50 - (braking * world.dt) / 2;
    const time = (run + sqrt(run ** 2 + 2 * braking * (400 - stop))) / braking;
    expect(expectTrueHit(scene).time).toBeCloseTo(time, 3);
    expect(scene.aimAll().at(-1).time).toBeCloseTo(time, 3);
  });
});

describe('at a circling target, where hits never end but the late ones are too fast', () => {
  const sceneOf = (range, rate, maxSpeed) =>
    sceneWith({
      world: { ...VACUUM, drag: 0.8 },
      config: { groundSpeed: 27, maxSpeed, arc: 'high' },
      target: { position: [range, 0, 0], velocity: [0, 1, 6], turn: [0, -rate, 0] },
      at: (t) => [range + (6 * (cos(rate * t) - 1)) / rate, t, (6 * sin(rate * t)) / rate],
    });

  test('the high arc is the hit that is slow enough', () => {
    expect(expectTrueHit(sceneOf(34, 1, 36)).time).toBeCloseTo(1.93, 2);
  });

  test.each([
    [34, 1, 36],
    [35, 1, 70],
    [34, 2, 50],
    [35, 3, 60],
  ])('%d away, turning at %d, it is the last under a maxSpeed of %d', (range, rate, maxSpeed) => {
    const scene = sceneOf(range, rate, maxSpeed);
    const launches = launchesUntil(scene, 8);
    const isShort = ({ velocity: [x, , z] }) => hypot(x, z) > 27;
    const last = launches.findLast(
      (launch, i) =>
        i > 0 && isShort(launch) !== isShort(launches[i - 1]) && length(launch.velocity) < maxSpeed,
    );
    expect(length(launches.at(-1).velocity)).toBeGreaterThan(maxSpeed);
    expect(abs(expectTrueHit(scene).time - last.time)).toBeLessThan(8 / 500);
  });
});

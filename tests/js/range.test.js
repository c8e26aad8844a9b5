import { launcher } from 'leadshot';
import { breachesOf } from './support/faults.js';
import { RULES } from './support/measures.js';
import { physicsOf, upOf } from './support/physics.js';
import { dice } from './support/random.js';
import { landingOf, sceneWith, VACUUM } from './support/scene.js';
import { across, addScaled, length, scale, unit } from './support/vectors.js';
import { CLOSED_FORMS, FAMILIES, worldIn } from './support/worlds.js';

const { cos, max, sin, sqrt, tan } = Math;
const G = 9.81;

describe('within a pitch range', () => {
  test.each([
    [{ apex: 5 }, [0.5, 1], (4 * 5) / tan(0.5)],
    [{ apex: 5 }, [0.9, 0.91], (4 * 5) / tan(0.9)],
    [{ time: 2 }, [0.5, 1], (G * 2 ** 2) / (2 * tan(0.5))],
    [{ time: 2 }, [0.2, 0.21], (G * 2 ** 2) / (2 * tan(0.2))],
    [{ groundSpeed: 10 }, [0.5, 1], (2 * 10 ** 2 * tan(1)) / G],
    [{ groundSpeed: 10 }, [1.2, 1.21], (2 * 10 ** 2 * tan(1.21)) / G],
  ])('%j reaches farthest at an end of %j', (rule, pitchRange, range) => {
    expect(launcher({ ...rule, pitchRange }).range()).toBeCloseTo(range, 4);
  });

  const underRoof = (world, ceiling) =>
    launcher({ physics: physicsOf(world), speed: 50, pitchRange: [0.4, 0.6], ceiling });

  test.each([
    ['in a vacuum', VACUUM],
    ['in damped steps', { ...VACUUM, dt: 1 / 60, keep: 0.998 }],
    ['under quadratic drag', { ...VACUUM, quadraticDrag: 0.003 }],
  ])('%s, there is no range when even the flattest shot meets the ceiling', (_, world) => {
    expect(underRoof(world, 10).range()).toBe(0);
    const flattest = landingOf(world, [0, 0], [50 * cos(0.4), 50 * sin(0.4)], 0, 5);
    expect(underRoof(world, 20).range()).toBeGreaterThan(flattest.point[0]);
  });

  test('a height below that ceiling is still reached on the way up', () => {
    const rise = 50 * sin(0.4);
    const time = (rise - sqrt(rise ** 2 - 2 * G * 5)) / G;
    expect(underRoof(VACUUM, 10).range(5)).toBeCloseTo(50 * cos(0.4) * time, 4);
  });
});

function randomLauncher(seed, family) {
  const roll = dice(seed);
  const { world, metre } = worldIn(family, roll, { upright: true });
  // A strong updraft would leave an apex no way down.
  world.wind = world.wind.with(1, world.wind[1] / 5);
  // Forces across the way would take the landing off the line that is tested.
  if (Array.isArray(world.keep)) world.wind[2] = 0;
  if (world.acceleration) world.wind = scale(world.acceleration, 0.3);
  const config = {
    speed: { speed: metre * roll.between(10, 50) },
    min: { speed: 'min' },
    time: { time: roll.between(0.5, 4) },
    apex: { apex: metre * roll.between(1, 15) },
    pitch: { pitch: roll.between(-0.2, 1.3) },
    groundSpeed: { groundSpeed: metre * roll.between(5, 30) },
  }[roll.pick(RULES)];
  if (roll.chance(0.3)) config.barrel = metre * roll.between(0.2, 2);
  // Under quadratic drag, a far target takes a speed beyond any that the solver tries.
  if (roll.chance(0.5) || world.quadraticDrag) {
    const least = config.groundSpeed ?? (config.speed > 0 ? config.speed : 10 * metre);
    config.maxSpeed = least * roll.between(1.1, 4);
  }
  if (roll.chance(0.4)) {
    const middle = config.pitch ?? roll.between(0, 1.1);
    config.pitchRange = [middle - roll.between(0.01, 0.5), middle + roll.between(0.01, 0.25)];
  }
  if (roll.chance(0.3)) config.ceiling = (config.apex ?? 0) + metre * roll.between(0.5, 20);
  if (roll.chance(0.3)) config.maxTime = (config.time ?? 0) + roll.between(0.5, 5);
  return { world, metre, config, height: roll.chance(0.5) ? metre * roll.between(-15, 10) : 0 };
}

/** Where `aim` and `aimAll` contradict the launcher's `range`. */
function* contradictions({ world, metre, config, height }, range, margin) {
  const up = upOf(world);
  const breeze = across(
    length(across(world.wind, up)) > 0 ? world.wind : (world.acceleration ?? world.wind),
    up,
  );
  const downwind = length(breeze) > 0 ? unit(breeze) : [1, 0, 0];
  const sceneAt = (distance) =>
    sceneWith({ world, config, target: addScaled(scale(downwind, distance), up, height) });

  if (range > 0) {
    const scene = sceneAt(range === Infinity ? 10_000 * metre : range);
    const shot = scene.aim();
    if (!shot.hit) yield `aim is ${shot.status}`;
    else yield* breachesOf(scene, shot);
    if (scene.aimAll().length === 0) yield 'aimAll is empty';
  }
  if (range === Infinity) return;
  const sweep = Array.from({ length: 20 }, (_, i) => max(range, metre / 4) * 1.05 * 1.4 ** i);
  for (const distance of range > 0 ? [range * (1 + margin), ...sweep.slice(0, 4)] : sweep) {
    const scene = sceneAt(distance);
    if (scene.aim().hit || scene.aimAll().length > 0) return yield `${distance} is hit`;
  }
}

test.each([
  [{ gravity: [0, 300], dt: 0.05, maxFallSpeed: 963, order: 'move-gravity-drag' }, {}],
  [{ ...VACUUM, drag: 0.269, fallGravity: 0.83 }, { maxTime: 6 }],
  [{ ...VACUUM, dt: 1 / 144, maxFallSpeed: 27.8 }, { maxTime: 8 }],
  [
    { ...VACUUM, dt: 1 / 60, maxFallSpeed: 11 },
    { maxSpeed: 35, barrel: 1.4 },
  ],
])('under impactPitch in %j with %j, no target past the range is hit', (world, limits) => {
  const bow = launcher({ ...limits, impactPitch: -0.8, physics: physicsOf(world) });
  const range = bow.range();
  expect(bow.aim([0, 0], [Math.min(0.99 * range, 1e4), 0]).status).toBe('hit');
  if (range < Infinity) expect(bow.aim([0, 0], [1.01 * range, 0]).hit).toBe(false);
});

test.each([...FAMILIES, 'acceleration', 'axes'])(
  'a target at the range is hit, and none beyond it: %s',
  (family) => {
    const [count, margin] = CLOSED_FORMS.includes(family) ? [600, 1e-6] : [100, 1e-3];
    const [ranges, faults] = [[], []];
    for (let seed = 1; seed <= count; seed++) {
      const setting = randomLauncher(seed, family);
      const { world, config, height } = setting;
      const range = launcher({ ...config, physics: physicsOf(world) }).range(height);
      const [fault] = contradictions(setting, range, margin);
      if (fault) faults.push(`${seed}: range ${range}, but ${fault}: ${JSON.stringify(setting)}`);
      ranges.push(range);
    }
    expect(faults).toEqual([]);
    expect(ranges).toContain(0);
    expect(ranges.filter((range) => range > 0 && range < Infinity).length).toBeGreaterThan(
      count / 2,
    );
    if (CLOSED_FORMS.includes(family)) expect(ranges).toContain(Infinity);
  },
);

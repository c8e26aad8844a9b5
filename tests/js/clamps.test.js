// A clamp that a shot keeps clear of is left out of its solving. One that it meets never is.
import { launcher } from 'leadshot';
import { breachesOf } from './support/faults.js';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { seeds } from './support/rates.js';
import { sceneWith, VACUUM } from './support/scene.js';
import { fly } from './support/simulator.js';
import { addScaled, toList } from './support/vectors.js';

const ORIGIN = [0, 0, 0];
const WORLDS = {
  vacuum: VACUUM,
  steps: { ...VACUUM, dt: 1 / 60 },
  'heavy drag in steps': { ...VACUUM, dt: 1 / 10, keep: 0.9, wind: [3, -2, 0] },
  'no gravity': { gravity: ORIGIN },
};
const RULES = [
  { speed: 30 },
  { speed: 30, arc: 'high' },
  { speed: 'min' },
  { time: 2 },
  { pitch: 1 },
];

function runnerOf(roll) {
  return { position: roll.vector(roll.between(5, 120)), velocity: roll.vector(roll.between(0, 8)) };
}

describe.each(Object.entries(WORLDS))('%s', (_, free) => {
  test.each(['topSpeed', 'maxFallSpeed'])('a far %s changes no bit of a fixed speed', (clamp) => {
    for (const seed of seeds(200)) {
      const roll = dice(seed);
      const [target, rule] = [runnerOf(roll), RULES[seed % 2]];
      const options = { delay: roll.pick([undefined, 0.5]) };
      const [wanted, got] = [free, { ...free, [clamp]: 5000 }].map((world) =>
        launcher({ ...rule, physics: physicsOf(world) }).aim(ORIGIN, target, options),
      );
      expect([seed, got]).toEqual([seed, wanted]);
    }
  });

  test('near a clamp, each hit is true, and a batch has the bits of aim', () => {
    let hits = 0;
    for (const seed of seeds(300)) {
      const roll = dice(seed);
      const world = { ...free, [roll.pick(['topSpeed', 'maxFallSpeed'])]: roll.between(10, 60) };
      const target = runnerOf(roll);
      const scene = sceneWith({ world, config: roll.pick(RULES), target });
      const shot = scene.aim();
      if (shot.hit) expect([seed, breachesOf(scene, shot)]).toEqual([seed, []]);
      hits += shot.hit;
      const { velocity, time } = scene.bow.aimMany({
        from: new Float64Array(3),
        position: Float64Array.from(target.position),
        velocity: Float64Array.from(target.velocity),
      });
      expect([seed, ...velocity, ...time]).toEqual([seed, ...toList(shot.velocity), shot.time]);
    }
    expect(hits).toBeGreaterThan(60);
  });
});

test('a target that only a slowed fall can reach is hit, by aim and by pick', () => {
  const world = { ...VACUUM, maxFallSpeed: 5 };
  const velocity = [1, -1, 0];
  const position = addScaled(fly(world, ORIGIN, [16, 12, 0], 20), velocity, -20);
  const bowIn = (own) => launcher({ speed: 20, physics: physicsOf(own) });
  const hits = [VACUUM, world].map((own) => bowIn(own).aim(ORIGIN, { position, velocity }).hit);
  expect(hits).toEqual([false, true]);
  const columns = { position: Float64Array.from(position), velocity: Float64Array.from(velocity) };
  expect([...bowIn(world).pick({ from: new Float64Array(3), ...columns }).target]).toEqual([0]);
});

describe('a clamp can make a better hit than the one that keeps clear of it', () => {
  const bowOf = (world, rule) => launcher({ ...rule, physics: physicsOf({ dt: 0.05, ...world }) });

  test('on the centre, and not only within the radius', () => {
    const bow = bowOf({ keep: 0.95, topSpeed: 28 }, { groundSpeed: 15, pitchRange: [0.7, 1.5] });
    expect(bow.aim(ORIGIN, [-10, 2], { radius: 5 }).miss).toBeLessThan(1e-5);
  });

  test('slower', () => {
    const bow = bowOf({ maxFallSpeed: 23 }, { speed: 'min' });
    expect(bow.aim(ORIGIN, { position: [-20, -5], acceleration: [1, -3] }).speed).toBeLessThan(6);
  });

  test('earlier', () => {
    const bow = bowOf({ acceleration: [2, 5], maxFallSpeed: 12 }, { pitch: -0.4 });
    const target = { position: [-17, -6], velocity: [7, 2], acceleration: [5, -5] };
    expect(bow.aim(ORIGIN, target).time).toBeCloseTo(0.473, 3);
  });
});

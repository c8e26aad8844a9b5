// Casts and flights in random levels, against brute force.
import { colliding, fly } from 'leadshot';
import { level } from 'leadshot/level';
import { flyAmong } from './support/bounces.js';
import { Geometry } from './support/geometry.js';
import { physicsOf } from './support/physics.js';
import { dice } from './support/random.js';
import { seeds } from './support/rates.js';
import { randomShapes, SHAPES } from './support/shapes.js';
import { distance, toList } from './support/vectors.js';

const KINDS = Object.keys(SHAPES);
const SQUARE = ['box', 'polyline', 'grid'];
const dt = 1 / 60;
const WORLDS = {
  steps: { dt },
  'steps with drag, moving first': { dt, keep: 0.995, order: 'move-gravity-drag' },
  'long steps': { dt: 1 / 8 },
  'steps with no gravity': { dt, gravity: [0, 0] },
  'steps with fallGravity': { dt, fallGravity: 2, maxFallSpeed: 9 },
  'steps with quadratic drag': { dt, quadraticDrag: 0.02 },
  'a vacuum': {},
  'linear drag': { drag: 0.3, wind: [2, 0] },
  'quadratic drag': { quadraticDrag: 0.02 },
};

function sceneOf(seed, kinds) {
  const roll = dice(seed);
  const flat = seed % 2 === 0;
  const vector = (size) =>
    [0, 1, 2].map((i) => (i < 2 ? 1 : flat ? 0 : 0.3) * roll.between(-size, size));
  return { roll, flat, vector, shapes: randomShapes(roll, kinds, flat) };
}

test.each(KINDS)('a cast meets a %s where brute force does', (kind) => {
  let met = 0;
  for (const seed of seeds(12)) {
    const { roll, vector, shapes } = sceneOf(seed, [kind]);
    const [made, judge] = [level(shapes), new Geometry(shapes)];
    for (let i = 0; i < 60; i++) {
      const [a, b, radius] = [vector(0.4), vector(8), roll.pick([0, 0.05, 0.4])];
      const [hit, right] = [made.cast(a, b, radius), judge.cast(a, b, radius)];
      expect([seed, i, hit?.surface]).toEqual([seed, i, right?.surface]);
      if (!hit) continue;
      met += Number(hit.surface < 7);
      expect(hit.fraction).toBeCloseTo(right.fraction, 9);
      expect(distance(toList(hit.normal), right.normal)).toBeLessThan(1e-7);
      expect([hit.restitution, hit.friction]).toEqual([right.restitution, right.friction]);
    }
  }
  expect(met).toBeGreaterThan(60);
});

/** The seeds on which the first three contacts are not those of a plain loop. */
function differences(world, kinds, hullOf) {
  return seeds(world.dt ? 24 : 8).filter((seed) => {
    const { roll, flat, vector, shapes } = sceneOf(seed, kinds);
    const hull = hullOf(roll, flat);
    const [origin, velocity] = [vector(0.4), vector(14)];
    const judge = new Geometry(shapes, hull.extent);
    const cast = (a, b) => judge.cast(a, b, hull.radius);
    const right = flyAmong(world, { cast, maxBounces: 2 }, origin, velocity, 2.5);
    const physics = colliding(physicsOf(world), { level: level(shapes), ...hull, maxBounces: 2 });
    const { contacts, position } = fly(physics, { origin, velocity }, { maxTime: 2.5 });
    // A round edge of a small ball multiplies what the judge's own steps lose.
    const tolerance = world.dt ? 1e-6 : 2e-3;
    return !(
      contacts.length === right.contacts.length &&
      distance(toList(position), right.position) < tolerance &&
      (!contacts[0] || distance(toList(contacts[0].position), right.contacts[0].position) < 1e-5)
    );
  });
}

describe.each(Object.entries(WORLDS))('in %s', (_, world) => {
  test('a point bounces as in a plain loop', () =>
    expect(differences(world, KINDS, () => ({}))).toEqual([]));

  test('a ball does', () =>
    expect(differences(world, KINDS, (roll) => ({ radius: roll.between(0.1, 0.4) }))).toEqual([]));

  test('a box does, with and without round edges', () => {
    const hullOf = (roll, flat) => ({
      extent: [roll.between(0.05, 0.3), roll.between(0.05, 0.3), flat ? 0 : 0.2],
      radius: roll.pick([0, 0, 0.15]),
    });
    expect(differences(world, SQUARE, hullOf)).toEqual([]);
  });
});

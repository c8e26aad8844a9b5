// `cast` made of real engines' rays and shapes, whose answers near a surface are noise.
import { createRequire } from 'node:module';
import { colliding, continuous, fly, stepped } from 'leadshot';
import { loadRapier } from '../support/engines.js';

const planck = createRequire(import.meta.url)('planck');
const { library: R } = await loadRapier('@dimforge/rapier3d-compat');
const MATERIAL = { restitution: 0.6, friction: 0.2 };
const wayOf = (a, b) => ({ x: b.x - a.x, y: b.y - a.y, z: b.z - a.z });

function worldOf(...colliders) {
  const world = new R.World({ x: 0, y: 0, z: 0 });
  for (const collider of colliders) world.createCollider(collider);
  world.step();
  return world;
}
const rayIn =
  (world, solid = true, material = MATERIAL) =>
  (a, b) => {
    const hit = world.castRayAndGetNormal(new R.Ray(a, wayOf(a, b)), 1, solid);
    return hit && { fraction: hit.timeOfImpact, normal: hit.normal, ...material };
  };
const ballIn = (world) => (a, b) => {
  const hit = world.castShape(
    a,
    { x: 0, y: 0, z: 0, w: 1 },
    wayOf(a, b),
    new R.Ball(0.2),
    0,
    1,
    true,
  );
  return hit && { fraction: hit.time_of_impact, normal: hit.normal1, ...MATERIAL };
};

const slab = () => worldOf(R.ColliderDesc.cuboid(25, 0.5, 25).setTranslation(0, -0.5, 0));
const corners = [-30, 30].flatMap((x) => [-1, 0].flatMap((y) => [x, y, -30, x, y, 30]));
const hull = () => worldOf(R.ColliderDesc.convexHull(Float32Array.from(corners)));
const square = Float32Array.of(-30, 0, -30, 30, 0, -30, 30, 0, 30, -30, 0, 30);
const FLOORS = {
  'a cuboid': () => rayIn(slab()),
  'a hollow cuboid': () => rayIn(slab(), false),
  'a convex hull': () => rayIn(hull()),
  'a mesh': () => rayIn(worldOf(R.ColliderDesc.trimesh(square, Uint32Array.of(0, 2, 1, 0, 3, 2)))),
  'a height field': () =>
    rayIn(worldOf(R.ColliderDesc.heightfield(4, 4, new Float32Array(25), { x: 60, y: 1, z: 60 }))),
  'a cuboid, with a ball': () => ballIn(slab()),
};

/** A V with its tip at zero, as two turned boxes. */
const sidesOf = (half) =>
  [1, -1].map((side) => ({
    x: side * (9 * Math.sin(half) + Math.cos(half)),
    y: 9 * Math.cos(half) - Math.sin(half),
    angle: -side * half,
  }));
const WEDGES = {
  Rapier: (half, material) =>
    rayIn(
      worldOf(
        ...sidesOf(half).map(({ x, y, angle }) =>
          R.ColliderDesc.cuboid(1, 11, 5)
            .setTranslation(x, y, 0)
            .setRotation({ x: 0, y: 0, z: Math.sin(angle / 2), w: Math.cos(angle / 2) }),
        ),
      ),
      true,
      material,
    ),
  planck(half, material) {
    const world = new planck.World();
    for (const { angle, ...centre } of sidesOf(half))
      world.createBody().createFixture(new planck.Box(1, 11, centre, angle));
    return (a, b) => {
      let hit = null;
      world.rayCast(a, b, (_, __, { x, y }, fraction) => {
        hit = { fraction, normal: { x, y }, ...material };
        return fraction;
      });
      return hit;
    };
  },
};

describe.each([
  ['in steps', stepped({ dt: 1 / 60 })],
  ['continuous', continuous()],
])('%s', (_, free) => {
  test.each(Object.keys(FLOORS))('throws come to rest on %s', (name) => {
    const physics = colliding(free, { cast: FLOORS[name]() });
    for (let i = 0; i < 200; i++) {
      const velocity = [1 + (i % 10) / 2, Math.floor(i / 10) / 2 - 5, 0];
      const { end, position } = fly(physics, { origin: [0, 2, 0], velocity }, { maxTime: 6 });
      expect([velocity, end, position.y > -0.01]).toEqual([velocity, 'rest', true]);
    }
  });

  test.each([
    ['a cuboid', slab],
    ['a convex hull', hull],
  ])('a launch on %s leaves it, or bounces at once', (_, build) => {
    const physics = colliding(free, { cast: rayIn(build()) });
    const [up, down] = [5, -5].map((y) =>
      fly(physics, { origin: [1, 0, 2], velocity: [2, y, 0] }, { maxTime: 0.3 }),
    );
    expect([up.contacts.length, down.contacts.length]).toEqual([0, 1]);
    expect(Math.min(up.position.y, down.position.y)).toBeGreaterThan(0.3);
  });

  describe.each(Object.keys(WEDGES))('in %s', (name) => {
    test.each([120, 90, 60, 45, 30, 20, 8, 5])('nothing leaks out of a wedge of %i°', (degrees) => {
      const half = (degrees * Math.PI) / 360;
      for (const material of [MATERIAL, { restitution: 0.5 }, { restitution: 0 }]) {
        const physics = colliding(free, { cast: WEDGES[name](half, material) });
        for (let i = 0; i < 50; i++) {
          const velocity = [(i % 5) - 2 || 0.5, -1 - Math.floor(i / 5)];
          const { x, y } = fly(physics, { origin: [0, 5], velocity }, { maxTime: 4 }).position;
          expect(y * Math.sin(half) - Math.abs(x) * Math.cos(half)).toBeGreaterThan(-0.01);
        }
      }
    });
  });
});

// Large levels, judged by three-mesh-bvh.
import { colliding, fly, launcher, stepped } from 'leadshot';
import { level } from 'leadshot/level';
import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import {
  carefully,
  castOf,
  endOfGrenade,
  forLists,
  GRENADE,
  plantGrenade,
  RUBBER,
  WORLD,
} from './support/arena.js';
import { playBots } from './support/bots.js';
import { flyAmong } from './support/bounces.js';
import { dice } from './support/random.js';
import { arena } from './support/shapes.js';
import { distance } from './support/vectors.js';

const free = stepped(WORLD);
const place = arena(100_000);
const cast = castOf(place.mesh, RUBBER);

/** Each of these throws must have its third contact where the plain loop has it. */
function expectSameThrows(mesh, launchOf) {
  const physics = colliding(free, { level: level([{ ...mesh, ...RUBBER }]), maxBounces: 2 });
  const solid = { cast: carefully(castOf(mesh, RUBBER)), maxBounces: 2 };
  const roll = dice(7);
  let contacts = 0;
  for (let i = 0; i < 200; i++) {
    const { origin, velocity } = launchOf(roll);
    const flight = fly(physics, { origin, velocity }, { maxTime: 2 });
    const right = flyAmong(WORLD, solid, origin, velocity, flight.time);
    expect(distance(flight.position, right.position)).toBeLessThan(1e-4);
    contacts += flight.contacts.length;
  }
  expect(contacts).toBeGreaterThan(200);
}

test('97% of planted grenades round cover are found, and none is false', () => {
  const physics = colliding(free, { level: level([{ ...place.mesh, ...RUBBER }]) });
  const thrower = launcher({ physics, ...GRENADE });
  const misses = Array.from({ length: 300 }, (_, seed) => plantGrenade(place, cast, seed)).flatMap(
    ({ from, target }) => {
      const { hit, velocity } = thrower.aim(from, target, { radius: 1 });
      return hit ? [distance(endOfGrenade(cast, from, velocity), target)] : [];
    },
  );
  expect(Math.max(...misses)).toBeLessThan(1.001);
  expect(misses.length).toBeGreaterThanOrEqual(0.97 * 300);
});

test("each of the bots' rockets does damage, and none hurts a team-mate", () => {
  const { fired, harmless, friendly } = playBots(place, forLists(cast), 600, 1);
  expect(fired).toBeGreaterThan(50);
  expect([harmless, friendly]).toEqual([0, 0]);
});

test("throws bounce in and off three.js's teapot", () => {
  const { attributes, index } = new TeapotGeometry(5, 12);
  const mesh = { type: 'mesh', positions: attributes.position.array, indices: index.array };
  expectSameThrows(mesh, ({ between }) => ({
    origin: [between(-6, 6), between(-3, 9), between(-6, 6)],
    velocity: [between(-9, 9), between(-9, 3), between(-9, 9)],
  }));
});

test('a level holds 500,000 triangles', () => {
  const large = arena(550_000);
  expect(large.mesh.indices.length).toBeGreaterThan(1_500_000);
  expectSameThrows(large.mesh, (roll) => ({
    origin: large.spot(roll, 1.5),
    velocity: [roll.between(-9, 9), roll.between(-3, 3), roll.between(-9, 9)],
  }));
});

test('a level holds 16 million cells', () => {
  const side = 256;
  const cells = new Uint8Array(side ** 3);
  // A chequerboard of cells, of which none can be joined to another.
  for (let i = 0; i < cells.length; i++) cells[i] = (i ^ (i >> 8) ^ (i >> 16)) & 1;
  const made = level([{ type: 'grid', cells, size: [side, side, side], cellSize: 1 }]);
  const depthAt = (x) => 10 * made.cast([x, 260, 255.5], [x, 250, 255.5]).fraction;
  expect([depthAt(255.5), depthAt(254.5)]).toEqual([expect.closeTo(4, 6), expect.closeTo(5, 6)]);
});

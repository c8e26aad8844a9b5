import assert from 'node:assert/strict';
import { level } from 'leadshot/level';
import * as THREE from 'three';
import { Vec3 } from 'vec3';
import { burstOf, CAPSULE, offsetFrom, placeAt } from '../../support/arena.js';
import { flyAmong } from '../../support/bounces.js';
import { Geometry } from '../../support/geometry.js';
import { dice } from '../../support/random.js';
import { hills } from '../../support/shapes.js';
import { addScaled, distance, length, toList } from '../../support/vectors.js';

const dt = 1 / 60;
const box = (center, size, material) => ({ type: 'box', center, size, ...material });
const FLOOR = box([0, -1, 0], [200, 2, 200]);
const YARD = [
  box([0, -0.5, 0], [80, 1, 80], { restitution: 0.4, friction: 0.3 }),
  box([10, 1, 0], [0.5, 2, 8], { restitution: 0.6 }),
];
const ARENA = [FLOOR, box([9, 1, 0], [0.5, 2, 6]), box([13, 4, 0], [0.5, 8, 6])];
const COVER = [FLOOR, box([19, 0.8, 0], [0.5, 1.6, 6])];

function castIn(shapes, radius, extent) {
  const judge = new Geometry(shapes, extent);
  return (a, b) => judge.cast(a, b, radius);
}

/** Flies a shot in the tests' own loop and geometry. */
const flown = (world, cast, { origin, velocity, time }) =>
  flyAmong(world, { cast, maxBounces: 5000 }, origin, velocity, time);

function assertNear(a, b, most = 1e-3) {
  assert.ok(distance(a, b) < most, `${toList(a)} is not within ${most} of ${toList(b)}`);
}

function assertMeets(made, a, b, place) {
  const { fraction } = made.cast(a, b);
  assertNear(addScaled(toList(a), addScaled(toList(b), toList(a), -1), fraction), place);
}

/** It touches nothing on its way. Returns where it is at the end. */
function assertClear(world, cast, shot) {
  const { contacts, position } = flown(world, cast, shot);
  assert.deepEqual([shot.status, contacts], ['hit', []]);
  return position;
}

function assertHarms(shot, target, options) {
  const burst = burstOf(castIn(ARENA), shot, target, options, 3);
  assert.ok(shot.hit && burst.harms && Math.abs(burst.time - shot.time) < 1e-3);
  return burst;
}

/** The game's side of a grenade, whose `check` wants just one throw. */
function grenadeAt(target, play) {
  const thrown = [];
  async function check(names) {
    await play(names);
    assert.equal(thrown.length, 1);
    const [shot] = thrown;
    const { position } = flown({ dt }, castIn(YARD, 0.1), { ...shot, time: 2.5 });
    const place = placeAt(target, shot.delay + 2.5);
    assertNear(position, place, 2.01);
    assert.equal(castIn(YARD)(position, place), null);
  }
  return { throwGrenade: (shot) => thrown.push(shot), check };
}

// A floor from y = 176, and a ledge from (144, 128) to (224, 144).
const [NX, NY] = [20, 12];
const tileAt = (x, y) => (y === 11 || (y === 8 && x >= 9 && x < 14) ? 7 : 0);
const TILES = Array.from({ length: NX * NY }, (_, i) => tileAt(i % NX, Math.floor(i / NX)));
const GRID = { type: 'grid', cells: TILES, size: [NX, NY], cellSize: 16 };

const [SIDE, SPACING] = [33, 4];
const heightAt = (x, z) => 4 * Math.sin(x / 9) * Math.cos(z / 13);
/** The same hills as the page's, by another route. */
const HILLS = {
  ...hills(SIDE - 1, 128, (x, z) => heightAt(x + 64, z + 64)),
  matrix: new THREE.Matrix4().makeTranslation(64, 0, 64).elements,
};

export default {
  'From a three.js scene'() {
    const packed = new THREE.InterleavedBuffer(
      Int16Array.of(9, -32767, -32767, 0, 9, 32767, -32767, 0, 9, 0, 32767, 0),
      4,
    );
    const sail = new THREE.BufferGeometry().setAttribute(
      'position',
      new THREE.InterleavedBufferAttribute(packed, 3, 1, true),
    );
    const scenery = new THREE.Group().translateZ(-10);
    const cube = new THREE.BoxGeometry(2, 2, 2);
    for (const [i, geometry] of [cube, cube.toNonIndexed(), sail].entries())
      scenery.add(new THREE.Mesh(geometry).translateX(5 * i));
    return {
      scenery,
      check({ town }) {
        for (const [i, z] of [-9, -9, -10].entries())
          assertMeets(town, [5 * i, 0.2, 0], [5 * i, 0.2, -20], [5 * i, 0.2, z]);
        assert.equal(town.cast([12, 0, 0], [12, 0, -20]), null);
      },
    };
  },

  'From a Tiled or Phaser map': () => ({
    tiledMap: { tilewidth: 16, layers: [{ name: 'walls', width: NX, height: NY, data: TILES }] },
    wallLayer: {
      x: 100,
      y: 50,
      layer: {
        width: NX,
        height: NY,
        tileWidth: 16,
        data: Array.from({ length: NY }, (_, y) =>
          Array.from({ length: NX }, (_, x) => ({ collides: tileAt(x, y) > 0 })),
        ),
      },
    },
    check({ tiles, walls }) {
      assertMeets(tiles, [150, 0], [150, 300], [150, 128]);
      assertMeets(tiles, [140, 0], [140, 300], [140, 176]);
      assertMeets(walls, [250, 0], [250, 300], [250, 178]);
    },
  }),

  'From a pixel mask': () => ({
    context: {
      getImageData: (_x, _y, width, height) => ({
        width,
        height,
        data: new Uint8ClampedArray(4 * width * height).map((_, i) =>
          i % 4 < 3 || i >= 4 * width * 150 ? 255 : 0,
        ),
      }),
    },
    async check({ island }) {
      const { fly } = await import('leadshot');
      const launch = { origin: [20, 100], velocity: [80, -90] };
      const ground = castIn([box([160, 175], [320, 50])]);
      assertNear(
        fly(island, launch, { maxTime: 5 }).position,
        flown({ dt, gravity: [0, 300] }, ground, { ...launch, time: 5 }).position,
      );
    },
  }),

  'From a height field': () => ({
    side: SIDE,
    spacing: SPACING,
    heights: Float32Array.from({ length: SIDE * SIDE }, (_, i) =>
      heightAt(SPACING * (i % SIDE), SPACING * Math.floor(i / SIDE)),
    ),
    check: (names) =>
      assertMeets(names.hills, [20, 9, 88], [20, -9, 88], [20, heightAt(20, 88), 88]),
  }),

  'From Minecraft blocks'() {
    const standing = (x, z) => ({
      position: new Vec3(x, 64, z),
      velocity: new Vec3(0, 0, 0),
      onGround: true,
      height: 1.8,
    });
    const isSolid = ({ x, y, z }) => y < 64 || (x === 110 && y < 68 && z > -60 && z < -40);
    return {
      bot: {
        entity: standing(100.5, -50.5),
        blockAt: (place) => ({ boundingBox: isSolid(place) ? 'block' : 'empty' }),
      },
      zombie: standing(118.5, -47.5),
      check({ arrow, blocks }) {
        assertMeets(blocks, [100, 65, -50], [120, 65, -50], [110, 65, -50]);
        const world = { dt: 1, gravity: [0, -0.05], keep: 0.99, order: 'move-drag-gravity' };
        const wall = castIn([box([110.5, 66, -49.5], [1, 4, 19])]);
        assertNear(assertClear(world, wall, arrow), [118.5, 64.9, -47.5]);
      },
    };
  },

  Shapes: () => ({ check: ({ yard }) => assertMeets(yard, [0, 1], [20, 1], [9.75, 1]) }),

  'Fly and aim in a level': () => ({
    check({ toss, contacts, sight }) {
      const flight = flown({ dt }, castIn(YARD, 0.1), toss);
      assertNear(flight.position, [14, 0.5, 1]);
      assert.deepEqual(
        [toss.hit, contacts.length, sight.surface],
        [true, flight.contacts.length, 1],
      );
    },
  }),

  'Stay clear of a level': () => ({
    async check({ lob, status, target }) {
      const { STATUS } = await import('leadshot');
      assertNear(assertClear({}, castIn(YARD, 0.199), lob), [12, 0.5, 0]);
      assert.deepEqual(
        [...Array.from(status, (code) => STATUS[code]), ...target],
        ['blocked', 'hit', 1],
      );
    },
  }),

  'What counts as a hit': () => ({
    arena: level(ARENA),
    check({ splash }) {
      const { position } = assertHarms(
        splash,
        { position: [12, 0.9, 0] },
        { ...CAPSULE, blast: 2.5 },
      );
      assert.ok(Math.abs(position[0] - 12.75) < 1e-6);
    },
  }),

  'Many flights': () => ({
    check({ ends }) {
      assert.deepEqual([...ends.end, ...ends.surface], [2, 0, 0, -1]);
      const up = flown({ dt }, undefined, { origin: [0, 1], velocity: [0, 40], time: 6 });
      assertNear(ends.position.subarray(3), up.position);
    },
  }),

  'Splash at the feet'() {
    const enemy = { feet: [-12, 0, 5], velocity: [1, 0, -3] };
    const fired = [];
    return {
      enemy,
      fire: (shot) => fired.push(shot),
      check() {
        const feet = { position: enemy.feet, velocity: enemy.velocity };
        const { position, time } = assertHarms(fired[0], feet, { blast: 2.5 });
        assertNear(position, placeAt(feet, time), 0.1);
      },
    };
  },

  'A half-hidden target': () => ({
    cover: level(COVER),
    check({ headshot }) {
      const end = assertClear({}, castIn(COVER), headshot);
      assert.ok(end[1] > 1.5 && offsetFrom(end, [20, 0.9, 0], CAPSULE).distance < 1e-3);
    },
  }),

  'Team-mates': () => ({
    check({ aimPast }) {
      const [from, enemy] = [[0, 1.5, 0], { position: [-20, 0.9, 0], velocity: [0, 0, 0] }];
      const mateAt = (x, z, run) => ({
        position: { x, y: 0.9, z },
        velocity: { x: 0, y: 0, z: run },
      });
      // One runs into the line of fire, and one stands near the enemy.
      for (const mate of [mateAt(-10, -2, 5), mateAt(-20, 2.5, 0)]) {
        const isHurtBy = (shot) => {
          const { position, time } = assertHarms(shot, enemy, { ...CAPSULE, blast: 2.5 });
          const isStruck = burstOf(() => null, shot, mate, { radius: 0.899 }, time).harms;
          return isStruck || distance(position, placeAt(mate, time)) < 3.399;
        };
        const shots = [[], [mate]].map((mates) => aimPast(mates, from, enemy));
        assert.deepEqual(shots.map(isHurtBy), [true, false]);
      }
    },
  }),

  'A grenade over several frames'() {
    const intruder = { position: [14, 0.9, -3], velocity: [0, 0, 1.5] };
    const play = ({ onFrame, onRelease }) => {
      for (let frame = 0; frame < 30; frame++) onFrame();
      onRelease();
    };
    return { intruder, ...grenadeAt(intruder, play) };
  },

  'A grenade that waits for its fuse': () => ({
    async check({ timed, intruder }) {
      assert.deepEqual([timed.hit, timed.time], [true, 2.5]);
      const { throwGrenade, check } = grenadeAt(intruder, () => throwGrenade(timed));
      await check();
    },
  }),

  'A grenade in a worker'() {
    const self = { postMessage: (data) => worker.onmessage({ data: structuredClone(data) }) };
    const worker = { postMessage: (data) => self.onmessage({ data: structuredClone(data) }) };
    return { self, worker, ...grenadeAt({ position: [14, 0.9, -2] }, () => {}) };
  },

  'Mini-golf': () => ({
    check({ putt, points }) {
      const rails = castIn([{ type: 'polyline', points, loop: true, restitution: 0.8 }], 0.02);
      const { position, velocity, contacts } = flown(
        { dt, gravity: [0, 0], thrust: -0.8 },
        rails,
        putt,
      );
      assertNear(position, [5.25, 4.25], 0.0501);
      assert.ok(putt.hit && contacts.length > 0 && length(velocity) < 1.5);
    },
  }),

  'A jump through the level': () => ({
    check({ leapTo }) {
      const cast = castIn([GRID], 0, [6, 12]);
      for (const x of [88, 104, 120]) {
        const jump = { origin: [x, 164], velocity: leapTo([x, 164], [160, 128]), time: 2 };
        assertNear(flown({ dt, gravity: [0, 1000] }, cast, jump).position, [160, 116], 2);
      }
      // From under the ledge.
      assert.equal(leapTo([180, 164], [190, 128]), undefined);
    },
  }),

  'Ledges that can be reached': () => ({
    check({ landingsFrom }) {
      const [origin, cast] = [[88, 164], castIn([GRID], 0, [6, 12])];
      const right = [-140, -70, 70, 140]
        .flatMap((run) => [-260, -420].map((rise) => [run, rise]))
        .map((velocity) => flown({ dt, gravity: [0, 1000] }, cast, { origin, velocity, time: 3 }))
        .filter(({ contacts }) => contacts[0]?.normal[1] === -1);
      const landings = landingsFrom(...origin);
      assert.equal(landings.length, right.length);
      for (const [i, { at }] of landings.entries()) assertNear(at, right[i].position);
      assert.deepEqual(new Set(landings.map(({ at }) => Math.round(at[1]))), new Set([164, 116]));
    },
  }),

  'A reach map over hills'() {
    const [gun, marks] = [[64, 6, 64], []];
    return {
      gun,
      mark: (place) => marks.push(place),
      check({ fan }) {
        assert.equal(3 * marks.length, fan.length);
        const cast = castIn([HILLS]);
        for (let i = 0; i < marks.length; i += 11) {
          const shell = { origin: gun, velocity: fan.slice(3 * i, 3 * i + 3), time: 8 };
          assertNear(marks[i], flown({ dt }, cast, shell).position);
        }
      },
    };
  },

  'The chance to hit under spread'() {
    const [roll, tried] = [dice(1), []];
    return {
      scatter(velocity) {
        tried.push(toList(velocity).map((part) => part + roll.between(-1.5, 1.5)));
        return tried.at(-1);
      },
      check({ chanceToHit, headshot }) {
        const target = box([20, 0.9, 0], [0.8, 1.8, 0.8]);
        const chance = chanceToHit(headshot, target, COVER, 200);
        const cast = castIn([target, ...COVER]);
        const hits = tried.filter((velocity) => {
          const { position } = flown({}, cast, { origin: headshot.origin, velocity, time: 1 });
          return offsetFrom(position, target.center, { extent: [0.4, 0.9, 0.4] }).distance < 1e-6;
        });
        assert.ok(chance > 0.1 && chance < 0.9);
        assert.equal(chance, hits.length / 200);
      },
    };
  },

  'A pass that no defender can reach': () => ({
    check({ safePass }) {
      const [receiver, defender] = [{ position: [18, 0], velocity: [0, -1] }, [12, 4.5]];
      const isCutOff = (pass) => {
        const { points, position } = flown({ dt, gravity: [0, 0], thrust: -2.25 }, undefined, pass);
        assertNear(position, placeAt(receiver, pass.time));
        return points.some((point) => distance(point.position, defender) < 1 + 5 * point.time);
      };
      const passes = [[], [defender]].map((defenders) => safePass([0, 0], receiver, defenders));
      assert.deepEqual(passes.map(isCutOff), [true, false]);
      assert.equal(safePass([0, 0], receiver, [[9, 1]]), undefined);
    },
  }),
};

import assert from 'node:assert/strict';
import RAPIER from '@dimforge/rapier3d-compat';
import { closestApproach, fly } from '../../support/simulator.js';
import { addScaled, distance, scale, sub, toList, unit } from '../../support/vectors.js';

/** Flies a shot in the tests' own loop, at a target that stands or runs. */
function assertHits(world, { hit, origin, velocity, time }, target) {
  const place = addScaled(
    toList(target.position ?? target),
    toList(target.velocity ?? [0, 0]),
    time,
  );
  assert.ok(hit && distance(fly(world, origin, velocity, time), place) < 1e-3);
}

const dt = 1 / 60;
const NONE = [0, 0];
const runner = { position: [40, 0], velocity: [2, 0] };

export default {
  'A grenade with a preview line': () => ({
    hand: [0, 1.5],
    drawLine: (points) => assert.equal(points.length, 75),
    check({ preview }) {
      assert.deepEqual([preview([12, 0]).status, preview([90, 0]).status], ['hit', 'speed-limit']);
    },
  }),

  'A mortar': () => ({
    pit: [0, 0],
    truck: runner,
    markLanding: (impact, time) => assert.ok(Math.abs(impact.x - 40 - 2 * time) < 1e-9),
    check: ({ shell }) => assert.ok(shell.hit),
  }),

  'A turret': () => {
    let angle = 1.2;
    let fired = 0;
    const turret = {
      pivot: [0, 0],
      get facing() {
        return [Math.cos(angle), Math.sin(angle)];
      },
      turnToward({ x, y }, dt) {
        angle += Math.max(-dt, Math.min(dt, Math.atan2(y, x) - angle));
      },
      fire: () => fired++,
    };
    const check = ({ update }) => {
      for (let frame = 0; frame < 60; frame++) update(1 / 60);
      assert.equal(fired, 0);
      for (let frame = 0; frame < 30; frame++) update(1 / 60);
      assert.ok(fired > 0);
    };
    return { turret, drone: runner, check };
  },

  async 'An archer behind a wall'() {
    await RAPIER.init();
    const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
    const box = (x, height) =>
      world.createCollider(RAPIER.ColliderDesc.cuboid(0.3, height, 1).setTranslation(x, 0, 0));
    const [archer, , knight] = [box(0, 1), box(20, 5), box(40, 1)];
    world.step();
    return {
      world,
      archer,
      knight,
      check: ({ lob }) => assert.ok(lob.hit && lob.direction.y > 0.9),
    };
  },

  'Difficulty levels': () => ({
    tower: [0, 8],
    player: runner,
    check: ({ shoot }) => assert.notDeepEqual(shoot('easy'), shoot('easy')),
  }),

  'A crowd of towers': () => ({
    check: ({ aimTowers }) => assert.deepEqual([...aimTowers().status], [0, 0]),
  }),

  'Artillery in wind': () => ({
    check({ fireAt }) {
      assertHits(
        { dt: 1, gravity: [0, -0.15], acceleration: [0.05, 0] },
        fireAt([800, 0], 0.05),
        [800, 0],
      );
      const [near, far] = [590, 800].map((x) => fireAt([x, 0], 0));
      assert.deepEqual([near.hit, near.miss > 10, far.hit], [true, true, false]);
    },
  }),

  'A rocket': () => ({
    freighter: { position: [3000, 0], velocity: [0, 35] },
    check: ({ rocket, freighter }) =>
      assertHits({ dt, gravity: NONE, thrust: 60, topSpeed: 350 }, rocket, freighter),
  }),

  'A rolling pass': () => ({
    winger: { position: [10, 4], velocity: [0, 2] },
    check({ foot, pass, winger }) {
      const world = { dt, gravity: NONE, thrust: -2.25 };
      assertHits(world, pass, winger);
      assert.ok(Math.abs(foot.range() - fly(world, NONE, [9, 0], 9)[0]) < 1e-3);
    },
  }),

  'A platform jump': () => ({
    ledge: [220, 150],
    check: ({ jump, ledge }) =>
      assertHits({ dt, gravity: [0, 1000], fallGravity: 2, maxFallSpeed: 600 }, jump, ledge),
  }),

  'A basketball': () => ({
    check({ basket }) {
      assertHits({}, basket, [6, 3.05]);
      assert.ok(Math.abs(basket.velocity.y - 9.81 * basket.time + basket.velocity.x) < 1e-6);
    },
  }),

  Topspin: () => ({
    check: ({ drive, moveBall }) => assertHits({ dt, step: moveBall }, drive, [20, 0]),
  }),

  Planets: () => ({
    // The first lies on the straight way.
    planets: [
      { x: 250, y: 0, mass: 3e6, radius: 45 },
      { x: 400, y: 250, mass: 1e6, radius: 25 },
      { x: 100, y: -300, mass: 2e6, radius: 35 },
    ],
    station: [600, 0],
    check: ({ slingshot, moveProbe, station }) =>
      assertHits({ dt, step: moveProbe }, slingshot, station),
  }),

  'A jumping target': () => ({
    check: ({ arrow }) => assertHits({}, arrow, { position: [30, 1], velocity: [2, 0] }),
  }),

  'A wrapping map': () => ({
    check({ aimWrapped }) {
      const { direction, time } = aimWrapped(
        [900, 0],
        { position: [100, 0], velocity: [50, 80] },
        1000,
        1000,
      );
      assert.deepEqual(
        [((Math.asin(direction.y) * 180) / Math.PI).toFixed(2), time.toFixed(3)],
        ['15.47', '0.836'],
      );
    },
  }),

  'A lead reticle on a moving ship': () => ({
    check({ reticleFor }) {
      const ship = { position: { x: 10, y: 20 }, velocity: [0, 150, 0] };
      const enemy = { position: [400, 0], velocity: [-20, 60] };
      const aim = unit(sub(toList(reticleFor(ship, enemy)), toList(ship.position)));
      assert.ok(
        closestApproach(
          { gravity: NONE },
          ship.position,
          addScaled(ship.velocity, aim, 300),
          5,
          enemy,
        ) < 1e-6,
      );
    },
  }),

  'A missile that aims again in each frame': () => ({
    bomber: { position: [300, 200, 0], velocity: [40, 0, 0] },
    check({ guide, bomber }) {
      let [angle, nearest] = [2, Infinity];
      const missile = {
        position: [0, 0, 0],
        turnToward({ x, y }, span) {
          angle += Math.max(-3 * span, Math.min(3 * span, Math.atan2(y, x) - angle));
        },
      };
      for (let frame = 0; frame < 400; frame++) {
        // It weaves, so no single aim would do.
        bomber.velocity[1] = 30 * Math.sin(frame / 50);
        guide(missile, dt);
        missile.position = addScaled(
          missile.position,
          scale([Math.cos(angle), Math.sin(angle), 0], 120),
          dt,
        );
        bomber.position = addScaled(bomber.position, bomber.velocity, dt);
        nearest = Math.min(nearest, distance(missile.position, bomber.position));
      }
      assert.ok(nearest < 1.5);
    },
  }),
};

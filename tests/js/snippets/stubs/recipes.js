import assert from 'node:assert/strict';
import RAPIER from '@dimforge/rapier3d-compat';
import { rapier } from 'leadshot/engines';
import { castBalls, flyAmong } from '../../support/bounces.js';
import { addGrenade, blastOf, buildYard } from '../../support/grenade.js';
import { dice } from '../../support/random.js';
import { closestApproach, fly } from '../../support/simulator.js';
import {
  addScaled,
  angleBetween,
  distance,
  scale,
  sub,
  toList,
  unit,
} from '../../support/vectors.js';

/** Flies a shot in the tests' own loop, at a target that stands or runs. */
function assertHits(world, { hit, origin, velocity, time }, target) {
  const place = addScaled(
    toList(target.position ?? target),
    toList(target.velocity ?? [0, 0]),
    time,
  );
  assert.ok(hit && distance(fly(world, origin, velocity, time), place) < 1e-3);
}

/** Whether a real ball of radius 5 cm is thrown off its course. */
function clipsIn(world, { hit, origin, velocity, time }) {
  assert.ok(hit);
  const body = world.createRigidBody(
    RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(...toList(origin))
      .setLinvel(...toList(velocity))
      .setCcdEnabled(true),
  );
  world.createCollider(RAPIER.ColliderDesc.ball(0.05), body);
  for (let step = 0; step < 60 * time; step++) world.step();
  const change = Math.abs(body.linvel().x - velocity.x);
  world.removeRigidBody(body);
  return change > 1e-3;
}

const dt = 1 / 60;
const NONE = [0, 0];
const runner = { position: [40, 0], velocity: [2, 0] };

/** The frame in which a drifting torpedo hits, if it does. The ship turns by `veer` a frame, and admits to `turn`. */
function chase(makePilot, position, velocity, veer = 0, turn = 0) {
  const torpedo = { position: [0, 0, 0], velocity: [5, 0, 0], heading: 0 };
  const ship = { position: toList(position), velocity: toList(velocity), turn, radius: 30 };
  const steer = makePilot(torpedo);
  for (let frame = 1; frame <= 600; frame++) {
    const before = torpedo.heading;
    steer(ship);
    assert.ok(Math.abs(torpedo.heading - before) < Math.PI / 100 + 1e-12);
    const nose = [Math.cos(torpedo.heading), Math.sin(torpedo.heading), 0];
    torpedo.velocity = addScaled(scale(torpedo.velocity, 0.98), nose, 0.1);
    torpedo.position = addScaled(torpedo.position, torpedo.velocity, 1);
    ship.position = addScaled(ship.position, ship.velocity, 1);
    ship.velocity = addScaled(ship.velocity, [-ship.velocity[1], ship.velocity[0], 0], veer);
    if (distance(torpedo.position, ship.position) <= ship.radius) return frame;
  }
  return undefined;
}

/**
 * Steps a throw under a drag of 0.1 for 4 s. Returns its nearest pass, and the least change of its
 * velocity that would touch `radius` in any step. A change moves the ball by `lever` times itself.
 */
function judgeThrow(origin, thrown, target, radius) {
  const span = 1 / 2000;
  let [position, velocity, lever, share] = [origin, toList(thrown), 0, 1];
  let [nearest, least] = [Infinity, Infinity];
  for (let step = 1; step <= 4 / span; step++) {
    const next = addScaled(scale(velocity, 1 - 0.1 * span), [0, -9.81, 0], span);
    position = addScaled(position, addScaled(velocity, next, 1), span / 2);
    velocity = next;
    lever += share * span;
    share *= 1 - 0.1 * span;
    const miss = distance(position, addScaled(target.position, target.velocity, step * span));
    nearest = Math.min(nearest, miss);
    least = Math.min(least, Math.max(0, miss - radius) / lever);
  }
  return { nearest, least };
}

/** Turns a gun and flies its shells, frame by frame. Returns the frames in which it fired. */
function fireSalvo(planSalvo, facing) {
  const [place, landing] = [[250, 10, 80], 20];
  let gun = unit(facing);
  const salvo = planSalvo([0, 0, 0], gun, place, landing);
  const [shells, fired] = [[], []];
  for (let frame = 0; frame < 60 * landing; frame++) {
    const { at, shot } = salvo[fired.length] ?? {};
    if (frame === Math.round(60 * at)) {
      assert.ok(shot.speed <= 100 && gun[1] > Math.sin(0.1) && gun[1] < Math.sin(1.4));
      shells.push({ position: scale(gun, 2), velocity: scale(gun, shot.speed) });
      fired.push(frame);
    }
    if (fired.length < salvo.length) {
      const goal = toList(salvo[fired.length].shot.direction);
      const [angle, most] = [angleBetween(gun, goal), 0.1 * dt];
      gun =
        angle <= most
          ? goal
          : unit(addScaled(scale(gun, Math.sin(angle - most)), goal, Math.sin(most)));
    }
    for (const shell of shells) {
      shell.position = addScaled(shell.position, shell.velocity, dt);
      shell.position[1] -= (9.81 * dt * dt) / 2;
      shell.velocity[1] -= 9.81 * dt;
    }
  }
  assert.equal(shells.length, salvo.length);
  for (const { position } of shells) assert.ok(distance(position, place) < 1e-3);
  return fired;
}

export default {
  'Sprites in pixels': () => ({
    player: { x: 50, y: 200 },
    spawnBolt: (x, y) => assert.ok(Math.abs(Math.hypot(x, y) - 300) < 1e-9),
    check: ({ bolt }) =>
      assertHits({ gravity: NONE }, bolt, { position: [400, 120], velocity: [-40, 90] }),
  }),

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

  'Shells that land together': () => ({
    check({ planSalvo }) {
      const [near, far] = [
        [3, 12, 1],
        [1, 4, -3],
      ].map((facing) => fireSalvo(planSalvo, facing));
      // A turret that has far to turn fires later, and so gets fewer shells away.
      assert.ok(near.length >= 5 && far.length > 1 && far.length < near.length && far[0] > near[0]);
      for (const fired of [near, far])
        assert.equal(Math.min(...fired.slice(1).map((frame, i) => frame - fired[i])), 120);
    },
  }),

  'A throw assist': () => ({
    check({ assist }) {
      const [roll, origin, seen] = [dice(1), [0, 1.5, 0], new Set()];
      for (let i = 0; i < 120; i++) {
        const radius = [0, 0.4, 2][i % 3];
        const target = {
          position: [roll.between(4, 20), roll.between(0, 3), roll.between(-2, 2)],
          velocity: [roll.between(-2, 2), 0, roll.between(-2, 2)],
        };
        const thrown = { x: roll.between(6, 18), y: roll.between(2, 12), z: roll.between(-1, 1) };
        const { least } = judgeThrow(origin, thrown, target, radius);
        const helped = assist(origin, thrown, target, radius, 3);
        const change = distance(helped, thrown);
        seen.add(least === 0 ? 'good' : least > 3 ? 'hopeless' : 'helped');
        if (least === 0 || least > 3) assert.equal(change, 0);
        else {
          assert.ok(Math.abs(change - least) < 0.005, `${change} is not ${least}`);
          assert.ok(judgeThrow(origin, helped, target, radius).nearest < radius + 0.01);
        }
      }
      assert.equal(seen.size, 3);

      // By brute force: with 95% of the change, a throw misses in each of 300 directions.
      const target = { position: [14, 1, 2], velocity: [0, 0, -1] };
      const thrown = { x: 9, y: 6, z: 0 };
      const change = distance(assist(origin, thrown, target, 0.4, 3), thrown);
      const hitsWith = (size) =>
        Array.from({ length: 300 }, (_, i) => {
          const y = (i + 0.5) / 150 - 1;
          const flat = Math.sqrt(1 - y * y);
          return [flat * Math.cos(2.4 * i), y, flat * Math.sin(2.4 * i)];
        }).some((way) => {
          const tried = addScaled(toList(thrown), way, size);
          return judgeThrow(origin, tried, target, 0.4).nearest <= 0.4;
        });
      assert.deepEqual([hitsWith(0.95 * change), hitsWith(1.05 * change)], [false, true]);
    },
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
      check({ lob, blocked, launcher, others }) {
        assert.ok(lob.hit && lob.direction.y > 0.9);
        const thin = (a, b) => {
          const ray = new RAPIER.Ray(a, { x: b.x - a.x, y: b.y - a.y, z: b.z - a.z });
          return world.castRay(ray, 1, true, undefined, undefined, undefined, undefined, others);
        };
        const arm = launcher({ physics: rapier({ version: RAPIER.version() }), speed: 'min' });
        const clipped = (test) =>
          Array.from({ length: 40 }, (_, i) =>
            arm.aim([2 + i / 4, 1], [22 + i / 20, 1], { blocked: test }),
          ).filter((shot) => clipsIn(world, shot)).length;
        assert.deepEqual([clipped(thin), clipped(blocked)], [40, 0]);
      },
    };
  },

  'Difficulty levels': () => ({
    tower: [0, 8],
    player: runner,
    check: ({ shoot }) => assert.notDeepEqual(shoot('easy'), shoot('easy')),
  }),

  'A crowd of towers': () => ({
    check: ({ aimTowers }) => assert.deepEqual([...aimTowers().target], [1, 0, -1]),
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
    check({ guide, bomber, makePilot }) {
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

      // This ship is faster than the torpedo, and overtakes it from behind.
      assert.ok(Math.abs(chase(makePilot, [-1200, 60], [5.5, 0]) - 214) <= 2);
      for (const ship of [
        [
          [800, 300],
          [-2, 1],
        ],
        [
          [-400, 0],
          [0, 0],
        ],
        [
          [0, 150],
          [0, 0],
        ],
        [
          [300, -900],
          [0, 5.5],
        ],
        [
          [-900, -400],
          [4, 0],
        ],
        [[600, 400], [3, 0], 0.004],
        [[-500, 500], [0, -3], -0.006, -0.006],
      ])
        assert.ok(chase(makePilot, ...ship), JSON.stringify(ship));
    },
  }),

  'A throw preview with bounces': () => {
    let drawn;
    return {
      drawLine: (points) => {
        drawn = points;
      },
      check({ previewThrow, room }) {
        previewThrow([0, 1], [7, 5]);
        const { contacts } = flyAmong({ dt }, room.collisions, [0, 1], [7, 5], 5);
        const points = Array.from({ length: 60 }, (_, i) => [...drawn.slice(3 * i, 3 * i + 3)]);
        for (const { position } of contacts.slice(0, 4))
          assert.ok(points.some((point) => distance(point, position) < 1e-5));
      },
    };
  },

  'A landing marker': () => {
    const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
    world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0));
    world.step();
    const decals = [];
    return {
      world,
      placeDecal: (position, normal) => decals.push({ position, normal }),
      check({ markLanding }) {
        for (const speed of [7, 700]) markLanding([0, 1], [speed, 5]);
        const ground = { surfaces: [{ point: NONE, normal: [0, 1] }] };
        assert.equal(decals.length, 1);
        assert.ok(
          distance(decals[0].position, flyAmong({ dt }, ground, [0, 1], [7, 5], 5).position) < 1e-4,
        );
        assert.ok(distance(decals[0].normal, [0, 1]) < 1e-6);
      },
    };
  },

  'A Pong opponent': () => ({
    check: ({ paddleGoal }) =>
      assert.deepEqual(
        [5, -5].map((vx) => paddleGoal({ x: 100, y: 500, vx, vy: 7 }).toFixed(6)),
        ['234.000000', '500.000000'],
      ),
  }),

  'A bank shot': () => ({
    rival: { position: [7, 0], velocity: [0, 0.3] },
    meetsPillar: castBalls([{ centre: [3.5, 0, 0], radius: 0.8 }]),
    check({ bank: { hit, origin, velocity, time }, table }) {
      const { contacts, position } = flyAmong(
        { dt, gravity: NONE, keep: 0.995 },
        table.collisions,
        origin,
        velocity,
        time,
      );
      assert.ok(hit && contacts.length === 1 && distance(position, [7, 0.3 * time]) < 1e-4);
    },
  }),

  'A squash serve': () => ({
    check({ serve, server, squashCourt }) {
      const contactsOf = ({ hit, origin, velocity, time }) => {
        const flight = flyAmong({ dt: 1 / 240 }, squashCourt.collisions, origin, velocity, time);
        assert.ok(hit && distance(flight.position, [7, 0.3, 5]) < 1e-3);
        return flight.contacts;
      };
      const [{ position }, ...later] = contactsOf(serve);
      assert.ok(position[0] < 0.021 && position[1] > 1.78 && position[1] < 4.57);
      assert.ok(later.every(({ normal }) => normal[1] === 0));
      assert.deepEqual(contactsOf(server.aim([6, 0.8, 2], [7, 0.3, 5])), []);
    },
  }),

  'A fused grenade': () => ({
    ghost: buildYard(RAPIER, 1),
    addGrenade: (...place) => addGrenade(RAPIER, ...place),
    bunker: [12, 0.1, 5],
    check: ({ toss, bunker }) =>
      assert.ok(toss.hit && distance(blastOf(RAPIER, 1, toss.velocity), bunker) < 1),
  }),

  Dodging: () => ({
    check({ dodge }) {
      const rocket = { origin: { x: 0, y: 0 }, velocity: { x: 50, y: 0 } };
      const angles = [-5, 0, 5, 50].map((y) =>
        dodge(rocket, { x: 200, y, radius: 10 })?.angle.toFixed(2),
      );
      assert.deepEqual(angles, ['-1.57', '1.57', '1.57', undefined]);
    },
  }),

  'A catch at a height': () => ({
    check({ runToCatch }) {
      const batted = { origin: [0, 1, 0], velocity: [25, 22, 4] };
      const fielder = { position: [70, 1.8, 25], velocity: runToCatch(batted, [70, 25]) };
      assert.ok(
        closestApproach({ quadraticDrag: 0.005 }, batted.origin, batted.velocity, 5, fielder) <
          0.01,
      );
      assert.equal(runToCatch(batted, [0, 60]), undefined);
    },
  }),
};

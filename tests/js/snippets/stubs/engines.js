// Each snippet fires in the real engine, and its body must then pass through the target.
import assert from 'node:assert/strict';
import Matter from 'matter-js';
import { Object3D, Vector3 } from 'three';
import { ENGINES } from '../../support/engines.js';
import { startPhaser } from '../../support/hosts.js';
import { loadInPage } from '../../support/page-engines.js';
import { gapAt, record } from '../../support/range.js';
import { addScaled, distance, sub } from '../../support/vectors.js';

const ASLEEP_IN_AMMO = 2;

function closestPass(positions, target) {
  let closest = Infinity;
  for (let i = 1; i < positions.length; i++) {
    const step = sub(positions[i], positions[i - 1]);
    for (let share = 0; share < 1; share += 0.001) {
      closest = Math.min(closest, distance(addScaled(positions[i - 1], step, share), target));
    }
  }
  return closest;
}

/** `namesOf(game, library)` gives the snippet's names for the engine's objects. */
const inEngine = (label, namesOf) => async () => {
  const { load, gravity, size } = ENGINES.find((engine) => engine.label === label);
  const { create, library } = await load();
  const game = create({ gravity });
  const target = [20 * size, 2 * size];
  return {
    ...game,
    muzzle: [0, 0],
    target,
    ...namesOf?.(game, library),
    check() {
      const alreadyFired = { ...game, setVelocity() {} };
      assert.ok(closestPass(record(alreadyFired, undefined, 120), target) < 0.002 * size);
    },
  };
};

export default {
  'A body in the air': async () => {
    const game = (await ENGINES.find(({ label }) => label === 'cannon-es').load()).create({
      gravity: [0, -9.81],
    });
    const crate = new game.body.constructor({ mass: 1, linearDamping: 0.2 });
    crate.position.set(20, 5, 0);
    crate.velocity.set(1, 6, 3);
    game.world.addBody(crate);
    const places = () => [game.body.position, crate.position];
    return {
      ...game,
      crate,
      isGrounded: false,
      check: ({ shot }) => assert.ok(gapAt(shot, 1 / 60, game.step, places) < 1e-3),
    };
  },
  Pixi: () => {
    const { Container, Ticker } = loadInPage('pixi.js/lib/index.mjs').library;
    const [stone, enemy] = [50, 400].map((x) => new Container({ x, y: 300 }));
    enemy.velocity = { x: -60, y: 0 };
    const ticker = new Ticker();
    return {
      app: { ticker },
      stone,
      enemy,
      check({ throwStone }) {
        throwStone();
        // A display at 144 Hz.
        const offsets = Array.from({ length: 200 }, (_, frame) => {
          ticker.update((1000 * frame) / 144);
          return [stone.x - enemy.x, stone.y - enemy.y, 0];
        });
        assert.ok(closestPass(offsets, [0, 0, 0]) < 0.02);
      },
    };
  },
  'three.js': () => {
    const [arrow, enemy] = [new Object3D(), new Object3D().translateX(40)];
    const places = () => [arrow.position, enemy.position];
    return {
      arrow,
      enemy,
      enemyVelocity: new Vector3(0, 0, 3),
      check: ({ shot, fixedStep }) => assert.ok(gapAt(shot, 1 / 60, fixedStep, places) < 1e-9),
    };
  },
  Rapier: inEngine('Rapier 0.21 3D'),
  'cannon-es': inEngine('cannon-es', ({ body }) => body.sleep()),
  Matter: inEngine('Matter', ({ world }) => ({ engine: world, Matter })),
  planck: inEngine('planck'),
  'Box2D v2': inEngine('Box2D v2', (_, Box2D) => ({ Box2D })),
  'Box2D v3': inEngine('Box2D v3', (game, Box2D) => ({
    worldId: game.world,
    bodyId: game.body,
    Box2D,
  })),
  'Phaser Arcade': () => {
    const { scene, frame } = startPhaser('phaser', {
      default: 'arcade',
      arcade: { gravity: { y: 200 } },
    });
    const [ball, target] = [0, 400].map((x) => scene.physics.add.sprite(x, 100));
    target.setScale(2).setVelocity(30, -100);
    const step = () => frame(undefined, 1000 / 60 + 1e-9);
    const middles = () => [ball.body.center, target.body.center];
    return {
      scene,
      ball,
      target,
      check: ({ shot }) => assert.ok(gapAt(shot, 1 / 60, step, middles) < 1e-3),
    };
  },
  Jolt: inEngine('Jolt', ({ world }, Jolt) => ({
    joltInterface: world,
    bodyInterface: world.GetPhysicsSystem().GetBodyInterface(),
    Jolt,
  })),
  Havok: inEngine('Havok', (_, { Vector3 }) => ({ Vector3 })),
  Ammo: inEngine('Ammo', ({ body }, Ammo) => {
    body.setActivationState(ASLEEP_IN_AMMO);
    return { Ammo };
  }),
  PhysX: inEngine('PhysX', ({ world }, PhysX) => ({ scene: world, PhysX })),
  p2: inEngine('p2-es', ({ body }) => body.sleep()),
  Excalibur: inEngine('Excalibur', ({ world, body }) => ({ game: world, actor: body })),
  KAPLAY: inEngine('KAPLAY', ({ world, body }) => ({ k: world, ball: body })),
  Calibration: async () => {
    const { create } = await ENGINES.find(({ label }) => label === 'Jolt').load();
    return {
      probe: create({}),
      check: ({ physics }) => assert.ok(Math.abs(physics.step.keep - (1 - 0.05 / 60)) < 1e-6),
    };
  },
};

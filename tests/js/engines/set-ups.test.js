// The engines as games set them up, beside the one body in an empty world of real.test.js.
import { calibrate, continuous, launcher, stepped } from 'leadshot';
import * as presets from 'leadshot/engines';
import { ENGINES } from '../support/engines.js';
import { dice } from '../support/random.js';
import { missOf, sceneOf } from '../support/range.js';

const engineOf = (label) => ENGINES.find((engine) => engine.label === label);
const loaded = {};
const NEARBY = { position: [9, 0, 4], velocity: [1, 0, 0] };

/** `change(game, library)` may return what to do between `from` and the shot. */
async function fire(label, settings, change, { from, target: own } = {}) {
  const engine = engineOf(label);
  loaded[label] ??= await engine.load();
  const { create, library } = loaded[label];
  const game = create({ gravity: engine.gravity, ...settings });
  const release = await change(game, library);
  const physics = { ...presets }[engine.preset].from(game.world, game.body, {
    ...game.from,
    ...from,
  });
  if (typeof release === 'function') release();
  const { speed, target: usual } = sceneOf(engine);
  const shot = launcher({ physics, speed }).aim([0, 0], own ?? usual);
  expect(shot.status).toBe('hit');
  expect(missOf(game, physics.dt, shot, own ?? usual)).toBeLessThan(own ? 1e-3 : engine.tolerance);
  return physics;
}

describe('Babylon', () => {
  test("the plugin's gravity counts", () =>
    fire('Havok', {}, ({ world }, { Vector3 }) =>
      world.getPhysicsPlugin().setGravity(new Vector3(1, -4, 0)),
    ));

  test('deterministicLockstep is a fixed step', async () => {
    const physics = await fire('Havok', { lockstep: 1 / 50 }, (game) => {
      game.world.setSubTimeStep(0);
      game.scene.getEngine().getDeltaTime = () => 20.000001;
      game.step = () => game.scene.animate();
    });
    expect(physics.dt).toBe(1 / 50);
  });

  test('a dt that is given is a fixed step', () =>
    fire('Havok', { dt: 1 / 30 }, ({ world }) => world.setSubTimeStep(0), {
      from: { dt: 1 / 30 },
    }));
});

describe('a kinematic body is described as it will be once it is dynamic', () => {
  test('in Rapier', () =>
    fire('Rapier 0.21 3D', { damping: 0.3 }, ({ body }, { RigidBodyType }) => {
      body.setBodyType(RigidBodyType.KinematicPositionBased, true);
      return () => body.setBodyType(RigidBodyType.Dynamic, true);
    }));

  test('in planck', () =>
    fire('planck', { damping: 0.3 }, ({ body }) => {
      body.setKinematic();
      return () => body.setDynamic();
    }));

  test('in Ammo', () =>
    fire('Ammo', {}, ({ world, body }, A) => {
      const addWith = (flags) => {
        world.removeRigidBody(body);
        body.setGravity(new A.btVector3(0, 0, 0));
        body.setCollisionFlags(flags);
        world.addRigidBody(body);
      };
      addWith(2);
      return () => addWith(0);
    }));

  test('in Jolt', () =>
    fire('Jolt', { damping: 0.3 }, ({ world, body }, J) => {
      const become = (type) =>
        world
          .GetPhysicsSystem()
          .GetBodyInterface()
          .SetMotionType(body.GetID(), type, J.EActivation_Activate);
      become(J.EMotionType_Kinematic);
      return () => become(J.EMotionType_Dynamic);
    }));
});

describe.each(['Rapier 0.21 3D', 'Rapier 0.12'])('%s', (label) => {
  const strip = ({ world, body }) => world.removeCollider(body.collider(0), true);

  test('a body with no mass is refused, unless it is given no gravity', async () => {
    const lighten = (game) => {
      strip(game);
      game.world.step();
    };
    await expect(fire(label, {}, lighten)).rejects.toThrow('create its collider first');
    await fire(label, {}, lighten, { from: { gravity: [0, 0] }, target: NEARBY });
  });

  test('an additional mass counts before the first step', () =>
    fire(label, {}, (game) => {
      strip(game);
      game.world.step();
      game.body.setAdditionalMass(2, true);
    }));

  test('a locked axis has no gravity', () =>
    fire(label, {}, ({ body }) => body.setEnabledTranslations(true, false, true, true), {
      target: NEARBY,
    }));
});

describe('Ammo', () => {
  test('a body that is yet to be added gets the gravity of the world', () =>
    fire('Ammo', {}, ({ world, body }, A) => {
      world.removeRigidBody(body);
      body.setGravity(new A.btVector3(0, 0, 0));
      return () => world.addRigidBody(body);
    }));

  test('calibrate() sees through the lag of a motion state', async () => {
    const { create } = await engineOf('Ammo').load();
    const settings = { gravity: [0, -10], damping: 0.2 };
    const [probe, velocity] = [create(settings), { x: 15, y: 12, z: 0 }];
    probe.setVelocity(velocity);
    const positions = Array.from({ length: 150 }, () => [probe.shownPosition(), probe.step()][0]);
    expect(Math.hypot(...positions[1])).toBeLessThan(1e-6);
    const physics = calibrate({ gravity: settings.gravity, dt: 1 / 60, velocity, positions });
    const { speed, target } = sceneOf(engineOf('Ammo'));
    expect(
      missOf(create(settings), 1 / 60, launcher({ physics, speed }).aim([0, 0], target), target),
    ).toBeLessThan(0.01);
  });
});

describe('PhysX', () => {
  test.each(['ePGS', 'eTGS'])('with the solver %s', (solver) =>
    fire('PhysX', { solver, damping: 0.4 }, () => {}),
  );

  test('a locked axis has no gravity', () =>
    fire(
      'PhysX',
      {},
      ({ body }, P) =>
        body.setRigidDynamicLockFlag(P.PxRigidDynamicLockFlagEnum.eLOCK_LINEAR_Y, true),
      { target: NEARBY },
    ));

  test('a target off the plane of a locked body is no hit', async () => {
    const lockZ = ({ body }, P) =>
      body.setRigidDynamicLockFlag(P.PxRigidDynamicLockFlagEnum.eLOCK_LINEAR_Z, true);
    const target = { position: [20, 3, 0], velocity: [1, 0, 0] };
    const physics = await fire('PhysX', { damping: 0.2 }, lockZ, { target });
    expect(launcher({ physics, speed: 35 }).aim([0, 0], [20, 3, 4]).status).toBe('out-of-range');
    expect(
      presets.physx({ dt: 1 / 30, substeps: 2, damping: 0.2, lockedAxes: 'z' }).step.keep,
    ).toBeCloseTo(physics.step.keep, 9);
    expect(() => presets.physx({ lockedAxes: 'w' })).toThrow('lockedAxes must be');
  });

  test('without gravity, and with a cap', async () => {
    const physics = await fire('PhysX', {}, ({ body }, P) => {
      body.setActorFlag(P.PxActorFlagEnum.eDISABLE_GRAVITY, true);
      body.setMaxLinearVelocity(50);
    });
    expect(physics.speedCap.speed).toBe(50);
  });
});

test.each(['applyGravity', 'applyDamping'])('p2 without %s', (name) =>
  fire('p2-es', {}, ({ world }) => Object.assign(world, { [name]: false })),
);

describe('Excalibur', () => {
  test('a passive actor does not fall', () =>
    fire('Excalibur', {}, ({ body }, ex) =>
      Object.assign(body.body, { collisionType: ex.CollisionType.Passive }),
    ));

  test('a sideways acc leaves up as it is', async () => {
    const physics = await fire('Excalibur', {}, ({ body }) => body.acc.setTo(120, 0));
    expect([physics.gravity.x, physics.acceleration.x]).toEqual([0, 120]);
  });

  test('maxVel is a cap', async () => {
    const physics = await fire('Excalibur', {}, ({ body }) => body.motion.maxVel.setTo(900, 2000));
    expect(physics.speedCap).toMatchObject({ speed: 900, perAxis: true });
  });

  test('its usual step, which varies, is refused by name', async () => {
    await expect(fire('Excalibur', { fixed: false }, () => {})).rejects.toThrow('fixedUpdateFps');
    await fire('Excalibur', { fixed: false }, () => {}, { from: { dt: 1 / 60 } });
    await expect(fire('Excalibur 0.29', { fixed: false }, () => {})).rejects.toThrow(
      'fixedUpdateFps',
    );
    expect(() => presets.excalibur({ damping: 0.1 })).toThrow('no drag');
  });
});

describe('KAPLAY', () => {
  test('gravity may point anywhere', () =>
    fire('KAPLAY', {}, ({ world }) => world.setGravityDirection(world.vec2(1, 2))));

  test("a body's maxVelocity is part of the flight", () =>
    fire('KAPLAY', { maxVelocity: 300, damping: 0.1 }, () => {}, {
      from: { maxVelocity: 300 },
      target: { position: [300, 600], velocity: [0, 0] },
    }));

  test('version 4000 tells its maxVelocity', () =>
    fire('KAPLAY 4000', { maxVelocity: 300, damping: 0.1 }, () => {}, {
      target: { position: [300, 600], velocity: [0, 0] },
    }));

  test('a body that floats in a world with gravity is clamped too', () =>
    fire('KAPLAY', { maxVelocity: 300 }, ({ body }) => Object.assign(body, { gravityScale: 0 }), {
      from: { maxVelocity: 300 },
      target: { position: [300, 600], velocity: [20, 0] },
    }));

  test('with gravity, the usual cap is where the engine has it', async () => {
    const game = (await engineOf('KAPLAY').load()).create({ gravity: [0, 1] });
    game.setVelocity({ x: 1e6, y: 0 });
    game.step();
    expect(game.position()[0] * 50).toBeCloseTo(
      presets.kaplay.from(game.world, game.body).speedCap.speed,
      3,
    );
  });
});

test('with a step that varies by 40%, stepped() at the mean step misses by far less than continuous()', () => {
  const missIn = (physics) => {
    const { velocity, time } = launcher({ physics, time: 4 }).aim([0, 0], [30, 0]);
    const misses = Array.from({ length: 101 }, (_, seed) => {
      const { between } = dice(seed);
      let [now, height, rise] = [0, 0, velocity.y];
      while (now < time) {
        const dt = between(0.6, 1.4) / 60;
        rise -= 9.81 * dt;
        height += rise * Math.min(dt, time - now);
        now += dt;
      }
      return Math.abs(height);
    });
    return misses.sort((a, b) => a - b)[50].toFixed(2);
  };
  expect([stepped({ dt: 1 / 60 }), continuous()].map(missIn)).toEqual(['0.02', '0.34']);
});

import { type Fields, wrongValue } from '../internal.js';
import { babylonStep } from './babylon.js';
import { type EngineOptions, type Live, type Preset, preset, variableStep } from './preset.js';

const AXES = ['x', 'y', 'z'];

const listOf = (vector: Live): number[] => AXES.map((axis) => vector[axis]());

function gravityOf(world: Live, body: Live): number[] {
  // A dynamic body gets a gravity of its own as it is added. Ammo's null is an object with no address.
  const proxy = body.getBroadphaseProxy?.();
  const isAdded = !proxy || Object.values(proxy).some(Boolean);
  return listOf((isAdded && !body.isStaticOrKinematicObject() ? body : world).getGravity());
}

/** PlayCanvas hands its gravity to Bullet only as a step begins. Undefined once it has done so. */
function pendingGravity(world: Live, { system, gravityScale = 1 }: Live): number[] | undefined {
  const wanted = AXES.map((axis) => Math.fround(system.gravity[axis]));
  const isPending = listOf(world.getGravity()).some((part, i) => part !== wanted[i]);
  return isPending ? wanted.map((part) => part * gravityScale) : undefined;
}

function readBullet(world: Live, body: Live): Fields {
  const component = body.entity?.rigidbody;
  const gravity: number[] =
    (component && pendingGravity(world, component)) ?? gravityOf(world, body);
  const factor = body.getLinearFactor?.();
  return {
    gravity: gravity.map((part, i) => part * (factor?.[AXES[i]]() ?? 1)),
    dt: component?.system.fixedTimeStep,
    damping: body.getLinearDamping(),
  };
}

function readBabylon(engine: Live, impostor: Live, given: number | undefined): Fields {
  const { world, _fixedTimeStep: part, _maxSteps: mostParts } = engine.getPhysicsPlugin();
  const dt = babylonStep(engine, impostor.object, given);
  // The plugin cuts a longer step into parts that are not equal.
  if (mostParts > 1 && dt - part >= part)
    throw wrongValue("the plugin's fixed time step", `${dt}: call setFixedTimeStep(${dt})`, part);
  return { ...readBullet(world, impostor.physicsBody), dt };
}

/**
 * Ammo, which is Bullet. `from` takes a `btDiscreteDynamicsWorld` and a `btRigidBody`. They do not
 * know `dt`, which is the fixed step given to `stepSimulation`. It also takes PlayCanvas's
 * `app.systems.rigidbody` and `entity.rigidbody`, or Babylon's physics engine and an impostor.
 */
export const ammo: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'ammo',
  objects: 'a btDiscreteDynamicsWorld and a btRigidBody',
  read(world, body, { dt }) {
    if (world.getPhysicsPlugin) return readBabylon(world, body, dt);
    if (world.dynamicsWorld) return readBullet(world.dynamicsWorld, body.body);
    // Babylon's plugin makes a world for soft bodies.
    if (world.getWorldInfo && dt === undefined)
      throw variableStep('in Babylon, call ammo.from(scene.getPhysicsEngine(), impostor)');
    return readBullet(world, body);
  },
});

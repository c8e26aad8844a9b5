import { type EngineOptions, type Preset, preset } from './preset.js';

/**
 * Ammo, which is Bullet. `from` takes a `btDiscreteDynamicsWorld` and a `btRigidBody`. They do not
 * know `dt`, which is the fixed step given to `stepSimulation`.
 */
export const ammo: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'ammo',
  objects: 'a btDiscreteDynamicsWorld and a btRigidBody',
  read(world, body) {
    // A dynamic body gets a gravity of its own as it is added. Ammo's null is an object with no address.
    const proxy = body.getBroadphaseProxy?.();
    const isAdded = !proxy || Object.values(proxy).some(Boolean);
    const gravity = (isAdded && !body.isStaticOrKinematicObject() ? body : world).getGravity();
    const factor = body.getLinearFactor?.();
    return {
      gravity: ['x', 'y', 'z'].map((axis) => gravity[axis]() * (factor?.[axis]() ?? 1)),
      damping: body.getLinearDamping(),
    };
  },
});

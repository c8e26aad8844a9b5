import { babylonStep } from './babylon.js';
import { type EngineOptions, type Preset, preset, scaled } from './preset.js';

/**
 * Havok. `from` takes Babylon's `scene.getPhysicsEngine()` and a `PhysicsBody`. Havok's own ids do
 * not tell the gravity, so with those, give the settings yourself, and set the ideal step time
 * to `dt`.
 */
export const havok: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'havok',
  objects: "Babylon's scene.getPhysicsEngine() and a PhysicsBody",
  capSetting: 'raise it with setVelocityLimits or HP_World_SetSpeedLimit, and give it as speedCap',
  read: (engine, body, { dt }) => ({
    // The engine's copy goes stale when the plugin's is set.
    gravity: scaled(
      engine.getPhysicsPlugin().getGravity?.() ?? engine.gravity,
      body.getGravityFactor(),
    ),
    dt: babylonStep(engine, body.transformNode, dt),
    damping: body.getLinearDamping(),
    speedCap: engine.getMaxLinearVelocity?.(),
  }),
});

import {
  type EngineOptions,
  type Live,
  type Preset,
  preset,
  scaled,
  variableStep,
} from './preset.js';

/** In seconds. Babylon shortens any longer step. */
const LONGEST_STEP = 0.1;

function stepOf(engine: Live, body: Live, given: number | undefined): number {
  // Babylon has no getter for this.
  if (!engine.getPhysicsPlugin()._useDeltaForWorldStep) return engine.getTimeStep();
  const host = body.transformNode?.getScene().getEngine();
  const milliseconds =
    engine.getSubTimeStep() || (host?.isDeterministicLockStep() && host.getTimeStep());
  if (milliseconds > 0) return Math.min(milliseconds / 1000, LONGEST_STEP);
  if (given !== undefined) return given;
  throw variableStep('call setSubTimeStep(1000 / 60) on the engine');
}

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
    dt: stepOf(engine, body, dt),
    damping: body.getLinearDamping(),
    speedCap: engine.getMaxLinearVelocity?.(),
  }),
});

// The step of Babylon's physics engine, whichever plugin it has.
import { type Live, variableStep } from './preset.js';

/** In seconds. Babylon shortens any longer step. */
const LONGEST_STEP = 0.1;

export function babylonStep(engine: Live, node: Live, given: number | undefined): number {
  // Babylon has no getter for this.
  if (!engine.getPhysicsPlugin()._useDeltaForWorldStep) return engine.getTimeStep();
  const host = node?.getScene?.().getEngine();
  const milliseconds =
    engine.getSubTimeStep() || (host?.isDeterministicLockStep() && host.getTimeStep());
  if (milliseconds > 0) return Math.min(milliseconds / 1000, LONGEST_STEP);
  if (given !== undefined) return given;
  throw variableStep('call setSubTimeStep(1000 / 60) on the engine');
}

import { checkNumber, checkVec, wrongValue } from '../internal.js';
import type { Vec } from '../vectors.js';
import { type EngineOptions, type Preset, present, preset, variableStep } from './preset.js';

export interface ExcaliburOptions extends EngineOptions {
  /** The actor's `acc`. */
  acceleration?: Vec;
}

/**
 * Excalibur, whose `substeps` is `physics.substep`. `dt` is in seconds, as its velocities are.
 * `from` takes an `Engine` or a `Scene`, and an `Actor`.
 */
export const excalibur: Preset<ExcaliburOptions> = /* @__PURE__ */ preset({
  name: 'excalibur',
  objects: 'an Excalibur Engine or Scene, and an Actor',
  capSetting: "raise the actor's motion.maxVel, and give it as speedCap",
  optionNames: ['acceleration'],
  translate({ acceleration = [0, 0], ...options }) {
    if (checkNumber(options.damping ?? 0, 'damping', 0) > 0)
      throw wrongValue('damping', '0, since Excalibur has no drag', options.damping);
    return { ...options, extras: { acceleration: checkVec(acceleration, 'acceleration') } };
  },
  read(world, { scene = null, body, motion }, given) {
    const place = scene ?? world.currentScene ?? world;
    const engine = world.currentScene ? world : place.engine;
    // A scene takes the engine's settings as it starts.
    const { gravity, substep, enabled } =
      engine && !place.isInitialized ? engine.physics : place.physics.config;
    // Version 0.29 has only the rate.
    const milliseconds = engine?.fixedUpdateTimestep || 1000 / engine?.fixedUpdateFps;
    if (!(milliseconds < Infinity) && given.dt === undefined)
      throw variableStep('give the Engine a fixedUpdateFps');
    if (!enabled && substep > 1)
      throw wrongValue('physics.substep', '1 while physics is not enabled', substep);
    const falls = present(body.collisionType) === 'Active' && body.useGravity;
    const cap = Math.min(motion.maxVel?.x ?? Infinity, motion.maxVel?.y ?? Infinity);
    return {
      gravity: falls ? gravity : [0, 0],
      // A gravity that is given is all that the actor feels.
      acceleration: given.gravity === undefined ? present(motion.acc) : undefined,
      dt: milliseconds / 1000,
      substeps: substep,
      speedCap: cap < 1e12 ? cap : undefined,
    };
  },
});

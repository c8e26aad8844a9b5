import { checkNumber, wrongValue } from '../internal.js';
import { type EngineOptions, type Preset, present, preset, variableStep } from './preset.js';

/**
 * Excalibur, whose `substeps` is `physics.substep`. `dt` is in seconds, as its velocities are.
 * `from` takes an `Engine` or a `Scene`, and an `Actor`.
 */
export const excalibur: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'excalibur',
  objects: 'an Excalibur Engine or Scene, and an Actor',
  capSetting: "raise the actor's motion.maxVel, and give it as speedCap",
  translate(options) {
    if (checkNumber(options.damping ?? 0, 'damping', 0) > 0)
      throw wrongValue('damping', '0, since Excalibur has no drag', options.damping);
    return options;
  },
  read(world, { scene = null, body, motion }, { dt }) {
    const place = scene ?? world.currentScene ?? world;
    const engine = world.currentScene ? world : place.engine;
    // A scene takes the engine's settings as it starts.
    const { gravity, substep, enabled } =
      engine && !place.isInitialized ? engine.physics : place.physics.config;
    if (!engine?.fixedUpdateTimestep && dt === undefined)
      throw variableStep('give the Engine a fixedUpdateFps');
    if (!enabled && substep > 1)
      throw wrongValue('physics.substep', '1 while physics is not enabled', substep);
    const falls = present(body.collisionType) === 'Active' && body.useGravity;
    const cap = Math.min(motion.maxVel?.x ?? Infinity, motion.maxVel?.y ?? Infinity);
    return {
      gravity: ['x', 'y'].map((axis) => motion.acc[axis] + (falls ? gravity[axis] : 0)),
      dt: engine?.fixedUpdateTimestep / 1000,
      substeps: substep,
      speedCap: cap < 1e12 ? cap : undefined,
    };
  },
});

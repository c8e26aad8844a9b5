import { type EngineOptions, type Preset, present, preset, scaled } from './preset.js';

/** p2 and p2-es. `from` takes a `World` and a `Body`, and reads `dt` off the world's last step. */
export const p2: Preset<EngineOptions> = /* @__PURE__ */ preset({
  name: 'p2',
  objects: 'a p2 World and Body',
  read: ({ gravity, applyGravity, applyDamping, lastTimeStep }, body) => ({
    gravity: scaled(
      [body.fixedX ? 0 : gravity[0], body.fixedY ? 0 : gravity[1]],
      applyGravity ? body.gravityScale : 0,
    ),
    dt: present(lastTimeStep),
    damping: applyDamping ? present(body.damping) : 0,
  }),
});

import { type AimOptions, checkFloorSign } from '../../aim-options.js';
import type { EngineObject } from '../../engine-object.js';
import { withControls } from '../../fit.js';
import { InFrame, SHOT_SIZE } from '../../generated/layout.js';
import { inFrame, runPending } from '../../pending.js';
import { writeScene } from '../../scene.js';
import { readShot, type Shot } from '../../shot.js';
import type { LauncherSlot } from '../../slots.js';
import { solver } from '../../solver.js';
import type { Target } from '../../target.js';
import type { Vec } from '../../vectors.js';

export function aimAll(
  held: LauncherSlot,
  from: Vec | EngineObject,
  target: Target,
  options: AimOptions,
): Shot[] {
  const { bindings } = solver();
  return inFrame((frame, at) => {
    const flags = writeScene(frame, held.record, from, target, options);
    const count = runPending(bindings.aimAll, frame, held.ensureLoaded(), flags);
    return Array.from({ length: checkFloorSign(count, at) }, (_, i) => {
      const place = at + InFrame.shots + i * SHOT_SIZE;
      return withControls(readShot(solver().memory, place, 0), held.record.physics, place);
    });
  });
}

import { type AimOptions, writeOptions } from './aim-options.js';
import { checkObject } from './checks.js';
import { type EngineObject, launchPoint } from './engine-object.js';
import { checkFit } from './fit.js';
import { FRAME_SIZE, InFrame } from './generated/layout.js';
import type { CheckedLauncher } from './launcher-options.js';
import { withPhysics } from './pending.js';
import { solver } from './solver.js';
import { type Target, writeTarget } from './target.js';
import { type Vec, writeVec } from './vectors.js';

/** Stores the arguments of an aim in a frame, and returns their flags. */
export function writeScene(
  frame: number,
  record: CheckedLauncher,
  from: Vec | EngineObject,
  target: Target,
  options: AimOptions,
): number {
  const { memory } = solver();
  const at = frame * FRAME_SIZE;
  writeVec(memory, at + InFrame.from, launchPoint(from), 'from');
  const flags =
    writeTarget(memory, at, target) | writeOptions(memory, at, checkObject(options, 'options'));
  checkFit(record, options, flags, at);
  return flags | withPhysics(frame, record.physics);
}

// What an aim's options and its Shot have to do with the launcher.
import { need } from './add-ons.js';
import type { AimOptions } from './aim-options.js';
import { Flag, InShot } from './generated/layout.js';
import type { CheckedLauncher } from './launcher-options.js';
import type { Physics } from './physics.js';
import type { Shot } from './shot.js';

/** Options that only some launchers have a use for. */
export const PARTICULAR_FLAGS = Flag.hasBlast | Flag.hasMaxDelay;

/** For options with these flags, which are in the frame that starts at `at`. */
export function checkFit(
  record: CheckedLauncher,
  options: AimOptions | undefined,
  flags: number,
  at: number,
): void {
  const { physics } = record;
  if (flags & Flag.hasBlast) need('search').checkBlast(physics);
  if (record.turret || flags & Flag.hasMount) need('mounts').checkMounted(record, flags, 'options');
  if (record.velocity || flags & Flag.hasMaxDelay)
    need('releases', 'options.maxDelay').checkRelease(record, flags, at);
  if (physics.controls && flags & Flag.hasPrevious)
    need('custom').writePreviousControls(physics.controls, at, (options as AimOptions).previous);
}

/** Gives the Shot that was read at `at` its controls, if the physics has any. */
export function withControls(shot: Shot, physics: Physics | undefined, at: number): Shot {
  if (physics?.controls)
    shot.controls = need('custom').readControls(physics.controls, at + InShot.controls);
  return shot;
}

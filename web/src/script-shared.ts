// In leadshot-level.min.js, this takes the place of each module that has state.
import { SHARED } from './script-key.js';
import type { Shared } from './script-tag.js';

const shared = (globalThis as { [SHARED]?: Shared })[SHARED];
if (!shared)
  throw new Error('leadshot-level.min.js must come after the leadshot.min.js of its release');

export const { addOnFor, calls, enable, inFrame, need, solver, waiting } = shared;
export { checkLevel, level } from './features/level/level.js';
export { useLevel, writeLevels } from './features/level/room.js';

// Where the whole library and leadshot/lite differ. See lite/index.ts.
import type { Physics } from './physics.js';

/** Whether the solver must be asked if it has all that this launcher needs. It may also throw. */
export function mayBeLeftOut(_launcher: { physics: Physics; turnRate: number }): boolean {
  return false;
}

/** Whether a module of this release has all that is needed. */
export function isEnough(bindings: object): boolean {
  return Boolean((bindings as { _pick?: unknown })._pick);
}

// The solver keeps the launchers in use ready in a few slots. Any other is loaded again when it is
// needed, so a launcher needs no freeing.
import { calls } from './frames.js';
import { LAUNCHER_SLOTS } from './generated/layout.js';
import { writeLauncher } from './generated/records.js';
import type { CheckedLauncher } from './launcher-options.js';
import { solver } from './solver.js';

const tenants: (LauncherSlot | undefined)[] = new Array(LAUNCHER_SLOTS).fill(undefined);
let nextSlot = 0;

export class LauncherSlot {
  private slot = -1;

  constructor(readonly record: CheckedLauncher) {}

  /** Call it after reading the user's values, since a getter may load another launcher. */
  ensureLoaded(): number {
    return this.slot >= 0 ? this.slot : this.load();
  }

  private load(): number {
    const { memory, bindings } = solver();
    const slot = nextSlot;
    nextSlot = (slot + 1) % LAUNCHER_SLOTS;
    const evicted = tenants[slot];
    if (evicted) evicted.slot = -1;
    tenants[slot] = undefined;
    writeLauncher(memory, this.record);
    if (!bindings.loadLauncher(calls.depth, slot)) {
      throw new RangeError('apex needs a shot that falls, and physics.wind lifts it for ever');
    }
    tenants[slot] = this;
    this.slot = slot;
    return slot;
  }
}

// The solver keeps the launchers in use ready in its slots. Any other is loaded again when it is
// needed, so a launcher needs no freeing.

import type { AddOns } from './add-ons.js';
import { addOnFor, need } from './add-ons.js';
import { ensureSurfaces } from './callbacks.js';
import { calls } from './frames.js';
import { LAUNCHER_SLOTS } from './generated/layout.js';
import { REFUSALS } from './generated/names.js';
import { writeLauncher } from './generated/records.js';
import { type CheckedLauncher, firstLimitOf, refusalOf } from './launcher-options.js';
import { dragsByAxis, isOpaque, unsteadyIn } from './physics-checks.js';
import { solver } from './solver.js';

const holders: (LauncherSlot | undefined)[] = [];
let seed = 1;

/**
 * An unused slot, or else any. If the oldest had to go, one launcher too many in a round would
 * make each of them load each time.
 */
function chooseIndex(): number {
  if (holders.length < LAUNCHER_SLOTS) return holders.length;
  // The linear congruential generator of Numerical Recipes, whose high bits are the good ones.
  seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
  return (seed >>> 16) % LAUNCHER_SLOTS;
}

function forEachAddOn(
  record: CheckedLauncher,
  visit: (name: keyof AddOns, use: string) => void,
): void {
  const { physics, turnRate } = record;
  if (physics.ownStep) visit('custom', 'custom physics');
  const { collisions } = physics;
  if (collisions) {
    if (collisions.cast) visit('casts', 'a cast');
    if (collisions.surfaces.length || !collisions.cast) visit('surfaces', 'colliding physics');
    if (collisions.level) visit('level', 'physics.collisions.level');
  }
  if (physics.quadraticDrag > 0) visit('drag', 'physics.quadraticDrag');
  if (dragsByAxis(physics)) visit('arcade', 'physics.axisDrag');
  if (physics.maxVelocity) visit('arcade', 'physics.maxVelocity');
  for (const name of unsteadyIn(physics)) visit('forces', `physics.${name}`);
  if (turnRate < Infinity) visit('turrets', 'turnRate');
  if (record.turret) visit('mounts', 'yawRange');
  if (record.velocity) visit('releases', 'velocity');
  const limit = firstLimitOf(record);
  if (limit) visit('limits', limit);
}

/** @shorten */
export class LauncherSlot {
  private index = -1;

  readonly hasOpaquePhysics: boolean;
  /** Whether each of its aims must pass `checkFit`. */
  readonly isParticular: boolean;

  constructor(readonly record: CheckedLauncher) {
    this.hasOpaquePhysics = isOpaque(record.physics);
    this.isParticular = Boolean(record.turret ?? record.velocity ?? record.physics.controls);
    forEachAddOn(record, addOnFor);
  }

  /** Returns the index. Call it after reading the user's values: a getter may load a launcher. */
  ensureLoaded(): number {
    return this.index >= 0 ? this.index : this.load();
  }

  private load(): number {
    forEachAddOn(this.record, need);
    ensureSurfaces(this.record.physics);
    const { memory, bindings } = solver();
    const index = chooseIndex();
    const evicted = holders[index];
    if (evicted) evicted.index = -1;
    holders[index] = undefined;
    writeLauncher(memory, this.record);
    const refusal = bindings.loadLauncher(calls.depth, index);
    if (refusal) throw refusalOf(this.record, REFUSALS[refusal]);
    holders[index] = this;
    this.index = index;
    return index;
  }
}

import { need } from './add-ons.js';
import { type AimOptions, checkFloorSign, writeOptions } from './aim-options.js';
import { checkNumber, checkObject, type Fields } from './checks.js';
import { type EngineObject, launchPoint } from './engine-object.js';
import type {
  Batch,
  BatchResult,
  Crowd,
  PickResult,
  VectorColumn,
} from './features/batches/batch-types.js';
import type { Search } from './features/search/search.js';
import type { Launch, TraceOptions } from './features/trace/shot-path.js';
import { checkFit, PARTICULAR_FLAGS, withControls } from './fit.js';
import { calls, enterFrame } from './frames.js';
import { FRAME_SIZE, InFrame, PENDING_FLAGS } from './generated/layout.js';
import { hide } from './hidden.js';
import { checkLauncher, type LauncherOptions, mayBeRefused } from './launcher-options.js';
import { runInPhysics, runPending, withPhysics } from './pending.js';
import type { Physics } from './physics.js';
import { fillShot, readShot, type Shot } from './shot.js';
import { LauncherSlot } from './slots.js';
import { solver } from './solver.js';
import { type Target, writeTarget } from './target.js';
import { type Vec, type Vec3, writeVec } from './vectors.js';
import { forget } from './waiting.js';

const SLOT = Symbol('leadshot.slot');

/** Aims shots. Make one with {@link launcher}. It never changes, and needs no freeing. */
export class Launcher {
  /** The physics that the launcher aims in. Pass it to `fly` to follow a shot. */
  readonly physics: Physics;
  /** @internal */
  declare readonly [SLOT]: () => LauncherSlot;

  /** @hidden */
  constructor(options: LauncherOptions) {
    const record = checkLauncher(options);
    this.physics = record.physics;
    hide(this, SLOT, new LauncherSlot(record));
    // Aiming must not throw for a launcher that the solver refuses.
    if (mayBeRefused(record)) this[SLOT]().ensureLoaded();
  }

  /** The preferred valid hit, or else the best try. */
  aim(from: Vec | EngineObject, target: Target, options?: AimOptions): Shot {
    const running = solver();
    const { memory, aim } = running;
    const frame = enterFrame();
    const at = frame * FRAME_SIZE;
    // Until it is known, assume that something is pending.
    let flags = PENDING_FLAGS;
    try {
      writeVec(memory, at + InFrame.from, launchPoint(from), 'from');
      let found = writeTarget(memory, at, target);
      let out: Fields | undefined;
      if (options !== undefined) {
        found |= writeOptions(memory, at, checkObject(options, 'options'));
        const given = options.out;
        if (given !== undefined) out = checkObject(given, 'options.out');
      }
      const held = this[SLOT]();
      if (held.isParticular || found & PARTICULAR_FLAGS) checkFit(held.record, options, found, at);
      flags = held.hasOpaquePhysics ? found | withPhysics(frame, held.record.physics) : found;
      const slot = held.ensureLoaded();
      const code =
        flags & PENDING_FLAGS
          ? checkFloorSign(runPending(aim, frame, slot, flags), at)
          : aim(frame, slot, flags);
      const shot = out
        ? fillShot(running.memory, at + InFrame.shots, code, out)
        : readShot(running.memory, at + InFrame.shots, code);
      return held.isParticular ? withControls(shot, held.record.physics, at + InFrame.shots) : shot;
    } finally {
      calls.depth = frame;
      if (flags & PENDING_FLAGS) forget(frame);
    }
  }

  /**
   * Every valid hit, earliest first. Of more than 16, it keeps those with the fewest bounces. It takes the options of {@link aim}, where `arc`,
   * `previous`, `skill` and `out` have no effect.
   */
  aimAll(from: Vec | EngineObject, target: Target, options: AimOptions = {}): Shot[] {
    return need('arcs', 'aimAll').aimAll(this[SLOT](), from, target, options);
  }

  /**
   * The same as {@link aim}, in pieces that fit a frame. The scene is as it is now, so give the
   * time until the launch as `delay`. `out` is filled at each run.
   */
  search(from: Vec | EngineObject, target: Target, options: AimOptions = {}): Search {
    return new (need('search').Search)(this[SLOT](), from, target, options);
  }

  /**
   * Aims many shots at once. Each row gets the bits that {@link aim} gives it. A row with a bad
   * number gets the status `'invalid'` and zeros.
   * @param out An earlier result to fill and return. It may have room to spare.
   */
  aimMany(batch: Batch<VectorColumn>, out?: BatchResult): BatchResult {
    return need('batches', 'aimMany').solveRows(this[SLOT](), 'batch', batch, out);
  }

  /**
   * Gives each shooter the best target that it can hit, and the bits that {@link aim} gives that
   * shot. Ties go to the lower row. With none, a row is -1, `'out-of-range'` and zeros.
   * @param out An earlier result to fill and return. It may have room to spare.
   */
  pick(crowd: Crowd, out?: PickResult): PickResult {
    return need('batches', 'pick').solveRows(this[SLOT](), 'crowd', crowd, out);
  }

  /** Where the projectile is at time `t` after launch. */
  positionAt(shot: Launch, t: number): Vec3 {
    return need('trace', 'positionAt').positionAt(this[SLOT](), shot, t);
  }

  /** The x, y and z of `segments + 1` points at equal times from launch to impact, for a line. */
  trace<Points extends Float64Array | Float32Array = Float64Array>(
    shot: Launch & { readonly time: number },
    options: TraceOptions<Points> = {},
  ): Points {
    return need('trace').trace(this[SLOT](), shot, options) as Points;
  }

  /**
   * The farthest horizontal reach at this height above `from`, downwind. It is 0 if there is none,
   * and Infinity if nothing bounds it. It leaves surfaces out, since it has no place among them.
   */
  range(height: number = 0): number {
    checkNumber(height, 'height');
    need('range');
    const held = this[SLOT]();
    const slot = held.ensureLoaded();
    return runInPhysics(held.record.physics, (frame) =>
      solver().bindings.range(frame, slot, height),
    );
  }
}

/** Makes a launcher: a weapon's physics, launch rule and limits. */
export function launcher(options: LauncherOptions): Launcher {
  return new Launcher(options);
}

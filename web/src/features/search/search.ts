// An aim that is spread over frames. Its scene and its state live here, so it needs no freeing.
import { type AimOptions, checkFloorSign } from '../../aim-options.js';
import { checkInteger, checkObject, type Fields } from '../../checks.js';
import type { EngineObject } from '../../engine-object.js';
import { withControls } from '../../fit.js';
import {
  InFrame,
  InShared,
  MAX_MAGNITUDE,
  MOST_FLIGHTS,
  SEARCH_IS_DONE,
  SEARCH_SIZE,
} from '../../generated/layout.js';
import { hide } from '../../hidden.js';
import { inFrame, runPending } from '../../pending.js';
import { writeScene } from '../../scene.js';
import { fillShot, readShot, type Shot } from '../../shot.js';
import type { LauncherSlot } from '../../slots.js';
import { solver } from '../../solver.js';
import type { Target } from '../../target.js';
import type { Vec } from '../../vectors.js';
import { type Waiting, waiting } from '../../waiting.js';

const STATE = Symbol('leadshot.search');

interface State {
  readonly held: LauncherSlot;
  readonly flags: number;
  /** The game's callbacks, physics and path. */
  readonly kept: Waiting;
  /** The start of its frame. */
  readonly scene: Float64Array;
  readonly progress: Float64Array;
  readonly out: Fields | undefined;
}

/** An aim under way. Make one with {@link Launcher.search}. */
export class Search {
  /** Whether {@link shot} is final. */
  readonly done: boolean = false;
  /** How many it has flown so far. */
  readonly flights: number = 0;
  /** The best so far, and always a launch that the launcher may make. */
  declare readonly shot: Shot;
  /** @internal */
  declare readonly [STATE]: () => State;

  /** @hidden */
  constructor(held: LauncherSlot, from: Vec | EngineObject, target: Target, options: AimOptions) {
    inFrame((frame, at) => {
      const flags = writeScene(frame, held.record, from, target, options);
      const kept = { ...waiting[frame], hasMoved: false };
      const scene = solver().memory.slice(at, at + InFrame.bodyPosition);
      const out = options.out === undefined ? undefined : checkObject(options.out, 'options.out');
      hide(this, STATE, { out, held, flags, kept, scene, progress: new Float64Array(SEARCH_SIZE) });
    });
    advance(this, -1);
  }

  /**
   * Flies at most so many more, and returns {@link done}. However the work is cut up, the last
   * {@link shot} has the bits that `aim` gives.
   */
  run(flights: number): boolean {
    if (flights !== Infinity) checkInteger(flights, 'flights', 0, MAX_MAGNITUDE);
    if (!this.done) advance(this, Math.min(flights, MOST_FLIGHTS));
    return this.done;
  }
}

/** A count below 0 starts it. If a callback throws, the search stays as it was. */
function advance(search: Search, flights: number): void {
  const { held, flags, kept, scene, progress, out } = search[STATE]();
  const { bindings } = solver();
  inFrame((frame, at) => {
    const call = Object.assign(waiting[frame], kept);
    solver().memory.set(scene, at);
    solver().memory.set(progress, InShared.answer);
    solver().memory[at + InFrame.flights] = flights;
    const run = (_frame: number, slot: number): number => {
      const code = bindings.search(frame, slot, flags);
      // One flight that is lost at once does not show that all will be.
      kept.hasMoved ||= call.hasMoved;
      call.hasMoved = kept.hasMoved || code < SEARCH_IS_DONE;
      return code;
    };
    const code = checkFloorSign(runPending(run, frame, held.ensureLoaded(), flags), at);
    const { memory } = solver();
    progress.set(memory.subarray(InShared.answer, InShared.answer + SEARCH_SIZE));
    const [place, status] = [at + InFrame.shots, code % SEARCH_IS_DONE];
    const shot = out ? fillShot(memory, place, status, out) : readShot(memory, place, status);
    Object.assign(search, {
      done: code >= SEARCH_IS_DONE,
      flights: memory[at + InFrame.flights],
      shot: withControls(shot, held.record.physics, place),
    });
  });
}

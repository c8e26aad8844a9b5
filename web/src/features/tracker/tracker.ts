import { need } from '../../add-ons.js';
import { checkInteger, checkNumber, checkOptions, checkPositive } from '../../checks.js';
import { MAX_TRACKER_SAMPLES, TRACKER_SIZE } from '../../generated/layout.js';
import { TRACK, type TrackAnswer } from '../../generated/records.js';
import { hide } from '../../hidden.js';
import { ask } from '../../routine.js';
import { HAS_SAMPLE } from '../../target.js';
import { checkVec, type Vec, type Vec3, ZERO } from '../../vectors.js';

/** The options of `tracker`. */
export interface TrackerOptions {
  /** How many positions the speed is averaged over, from 2 to 32. Default: 8. */
  samples?: number;
  /** A faster move is a teleport. By default that is one 8 times as fast as the recent ones. */
  maxSpeed?: number;
}

interface State {
  /** The bytes of the C++ tracker. */
  readonly tracker: Float64Array;
  readonly samples: number;
  readonly maxSpeed: number;
  newest: { position: Vec3; velocity: Vec3 } | undefined;
}

const STATE = Symbol('leadshot.state');

/** Not a magnitude, so Date.now() will do. */
function checkTime(value: unknown, field: string): number {
  return checkNumber(value, field, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

function track({ tracker, samples, maxSpeed }: State, time: number, position?: Vec3): TrackAnswer {
  need('tracker');
  return ask(TRACK, { tracker, samples, maxSpeed, time, position });
}

/** Estimates a velocity from positions alone. Make one with {@link tracker}. It needs no freeing. */
export class Tracker {
  /** @internal */
  declare readonly [STATE]: () => State;

  /** @hidden */
  constructor(options: TrackerOptions) {
    const { samples = 8, maxSpeed } = checkOptions(options, 'tracker()', ['samples', 'maxSpeed']);
    const state: State = {
      tracker: new Float64Array(TRACKER_SIZE),
      samples: checkInteger(samples, 'samples', 2, MAX_TRACKER_SAMPLES),
      maxSpeed: maxSpeed === undefined ? 0 : checkPositive(maxSpeed, 'maxSpeed'),
      newest: undefined,
    };
    hide(this, STATE, state);
    // On the class, this key would keep a bundler from dropping it.
    Object.defineProperty(this, HAS_SAMPLE, { get: () => state.newest !== undefined });
  }

  /** The newest sample's. It is zero before the first. */
  get position(): Vec3 {
    return { ...(this[STATE]().newest?.position ?? ZERO) };
  }

  /** Per unit of the samples' time. It is zero until two samples show a move. */
  get velocity(): Vec3 {
    return { ...(this[STATE]().newest?.velocity ?? ZERO) };
  }

  /** Takes a sample, and ignores one that is no later than the last. The position may repeat. */
  add(time: number, position: Vec): void {
    const state = this[STATE]();
    const answer = track(state, checkTime(time, 'time'), checkVec(position, 'position'));
    state.newest = { position: answer.position, velocity: answer.velocity };
    state.tracker.set(answer.tracker);
  }

  /** A target to aim at: the newest sample, moved on to the time `now`. */
  at(now: number): { position: Vec3; velocity: Vec3 } {
    checkTime(now, 'now');
    const state = this[STATE]();
    if (!state.newest) throw new RangeError('tracker.at() needs a sample: call add() first');
    const { position, velocity } = track(state, now);
    return { position, velocity };
  }

  /** Forgets all samples, so that the clock may also start again. */
  reset(): void {
    const state = this[STATE]();
    state.tracker.fill(0);
    state.newest = undefined;
  }
}

/** Makes a tracker, for a target whose positions come over a network. */
export function tracker(options: TrackerOptions = {}): Tracker {
  return new Tracker(options);
}

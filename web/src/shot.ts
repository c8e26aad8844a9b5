import { type Fields, isObject, wrongType } from './checks.js';
import { InShot } from './generated/layout.js';
import { STATUSES } from './generated/names.js';
import type { Controls } from './physics.js';
import { readVec, type Vec3 } from './vectors.js';

/** The name of each status code in the result of `aimMany`. Only a batch row can be invalid. */
export const STATUS = Object.freeze([...STATUSES] as const);

/**
 * - `hit`: it hits.
 * - `out-of-range`: no shot hits. This one is the best try.
 * - `too-close`: the target is at the shooter, or within the barrel's length.
 * - `pitch-limit`, `yaw-limit`, `speed-limit`, `blocked`: hits exist, but each breaks a rule.
 * - `scattered`: it misses on purpose, through `skill`.
 * - `unresolved`: the search gave up.
 */
export type Status = Exclude<(typeof STATUS)[number], 'invalid'>;

/** How to launch. Every number is finite, also for a miss. */
export interface Shot {
  /** Whether `status` is `'hit'`. */
  hit: boolean;
  /** `'hit'`, or the reason why the shot is not one. See {@link Status}. */
  status: Status;
  /** Give this to the projectile. The part inherited from the shooter is in it. */
  velocity: Vec3;
  /** The unit vector along which the launcher points. */
  direction: Vec3;
  /** The launch speed along `direction`, without the inherited part. */
  speed: number;
  /** Where the projectile starts. */
  origin: Vec3;
  /** The time from now until the launch, with any time to turn. */
  delay: number;
  /** The time from the launch until the impact. */
  time: number;
  /** Where the target is at the time of the impact. */
  impact: Vec3;
  /** The distance from the projectile to the target's centre at the time of the impact. */
  miss: number;
  /** With the `controls` of `custom`: the value that the solver has chosen for each. */
  controls?: Controls;
}

// V8 reads a frozen array by a slow route.
const NAMES = STATUSES as readonly string[] as readonly Status[];

export function readShot(memory: Float64Array, at: number, code: number): Shot {
  return {
    hit: code === 0,
    status: NAMES[code],
    velocity: readVec(memory, at + InShot.velocity),
    direction: readVec(memory, at + InShot.direction),
    speed: memory[at + InShot.speed],
    origin: readVec(memory, at + InShot.origin),
    delay: memory[at + InShot.delay],
    time: memory[at + InShot.time],
    impact: readVec(memory, at + InShot.impact),
    miss: memory[at + InShot.miss],
  };
}

/** Reuses the vectors that `out` has. */
export function fillShot(memory: Float64Array, at: number, code: number, out: Fields): Shot {
  const { velocity, direction, origin, impact } = out as Record<string, Fields>;
  if (velocity === undefined) return refill(memory, at, code, out);
  try {
    out.hit = code === 0;
    out.status = NAMES[code];
    out.speed = memory[at + InShot.speed];
    out.delay = memory[at + InShot.delay];
    out.time = memory[at + InShot.time];
    out.miss = memory[at + InShot.miss];
    if (out.controls) out.controls = undefined;
    // Written out, since the JIT's budget for inlining is spent by now.
    velocity.x = memory[at + InShot.velocity];
    velocity.y = memory[at + InShot.velocity + 1];
    velocity.z = memory[at + InShot.velocity + 2];
    direction.x = memory[at + InShot.direction];
    direction.y = memory[at + InShot.direction + 1];
    direction.z = memory[at + InShot.direction + 2];
    origin.x = memory[at + InShot.origin];
    origin.y = memory[at + InShot.origin + 1];
    origin.z = memory[at + InShot.origin + 2];
    impact.x = memory[at + InShot.impact];
    impact.y = memory[at + InShot.impact + 1];
    impact.z = memory[at + InShot.impact + 2];
    return out as unknown as Shot;
  } catch {
    if ([velocity, direction, origin, impact].every(isObject)) throw unwritable(out);
    return refill(memory, at, code, out);
  }
}

function refill(memory: Float64Array, at: number, code: number, out: Fields): Shot {
  try {
    return Object.assign(out, readShot(memory, at, code));
  } catch {
    throw unwritable(out);
  }
}

function unwritable(out: Fields): TypeError {
  return wrongType('options.out', 'a Shot that can be written to', out);
}

// Following a shot to its end.
import { need } from '../../add-ons.js';
import { checkNumber, checkObject, checkOptions, wrongValue } from '../../checks.js';
import { checkChunkFree } from '../../frames.js';
import { InFrame, InLeg, LEG_SIZE } from '../../generated/layout.js';
import { FLIGHT_ENDS, FLIGHT_FAULTS } from '../../generated/names.js';
import { hide } from '../../hidden.js';
import { checkLauncher, checkOwnSteps } from '../../launcher-options.js';
import { inFrame, runPending, withPhysics } from '../../pending.js';
import type { Physics } from '../../physics.js';
import { checkPhysics } from '../../physics-checks.js';
import { LauncherSlot } from '../../slots.js';
import { solver } from '../../solver.js';
import { IS_FLIGHT, type Target, writeTarget } from '../../target.js';
import { readVec, type Vec3 } from '../../vectors.js';
import {
  checkTraceOptions,
  collectPoints,
  type Launch,
  type TraceOptions,
  USUAL_SEGMENTS,
  writeLaunch,
} from '../trace/shot-path.js';
import { type Contact, lendTrack, type Track } from './flight-legs.js';

/** The options of `fly`. */
export interface FlyOptions {
  /** The flight ends at this time, unless a contact or rest has ended it before. */
  maxTime: number;
}

/** A custom step that returns `false` is a `'contact'`. */
export type FlightEnd = (typeof FLIGHT_ENDS)[number];

/** Where a flight comes nearest to a target. */
export interface NearestPass {
  /** The time from the launch. */
  time: number;
  /** The distance from the projectile to the target. */
  distance: number;
  /** The vector from the projectile to the target. */
  offset: Vec3;
}

const FLY_NAMES = ['maxTime'];
const slots = new WeakMap<Physics, LauncherSlot>();

/**
 * A projectile's way, from {@link fly}. It calls no step and no cast again, and needs no freeing. It
 * is also a target, which is launched now and can be hit until it ends.
 */
export class Flight {
  /** When it ends. */
  readonly time: number;
  /** Why the flight ends: `'time'`, `'contact'` or `'rest'`. */
  readonly end: FlightEnd;
  /** At the end. */
  readonly position: Vec3;
  /** At the end. On a contact, it is that of the arrival. */
  readonly velocity: Vec3;
  /** Each bounce in order, and the contact that ends the flight. The contacts of a slide are left out. */
  readonly contacts: readonly Contact[];
  /** @internal A function, which a deep Proxy hands on as it is. */
  declare readonly [IS_FLIGHT]: () => Track;

  /** @hidden */
  constructor(track: Track, end: FlightEnd) {
    const { legs } = track;
    const last = legs.length - LEG_SIZE;
    this.time = legs[last + InLeg.time];
    this.end = end;
    this.position = readVec(legs, last + InLeg.position);
    this.velocity = readVec(legs, last + InLeg.velocity);
    this.contacts = track.contacts;
    hide(this, IS_FLIGHT, track);
  }

  /** After the end, it stays where it is. */
  positionAt(t: number): Vec3 {
    return follow(this[IS_FLIGHT](), t, false);
  }

  /** On a contact it is that of the arrival, and after the end it is zero. */
  velocityAt(t: number): Vec3 {
    return follow(this[IS_FLIGHT](), t, true);
  }

  /**
   * The x, y and z of `segments + 1` points from launch to end, with one on each contact. It takes
   * more segments if the contacts need them, but an `out` that is too short gets only the first.
   */
  trace<Points extends Float64Array | Float32Array = Float64Array>(
    options: TraceOptions<Points> = {},
  ): Points {
    const track = this[IS_FLIGHT]();
    const { bindings } = solver();
    checkChunkFree('trace');
    const { length } = track.contacts;
    const corners =
      this.end !== 'time' && track.contacts.at(-1)?.time === this.time ? length - 1 : length;
    const { points, segments } = checkTraceOptions(options, (asked) =>
      Math.max(asked ?? USUAL_SEGMENTS, corners + (asked ? 1 : USUAL_SEGMENTS / 2)),
    );
    return inFrame((frame) => {
      try {
        const slot = lendTrack(frame, track);
        collectPoints(points);
        bindings.traceFlight(frame, slot, track.legs.length / LEG_SIZE, segments);
        for (let i = 0; i <= 3 * segments; i += 3) checkFollowed(points[i]);
        return points as Points;
      } finally {
        bindings.takePoints = undefined;
      }
    });
  }

  /** The nearest pass by a target in any form, from launch to end. */
  closest(target: Target): NearestPass {
    const track = this[IS_FLIGHT]();
    const { bindings } = solver();
    return inFrame((frame, at) => {
      const flags = writeTarget(solver().memory, at, target);
      const slot = lendTrack(frame, track);
      const legs = track.legs.length / LEG_SIZE;
      runPending(() => bindings.findPass(frame, slot, legs, flags), frame, 0, 0);
      const { memory } = solver();
      checkFollowed(memory[at + InFrame.passDistance]);
      return {
        time: memory[at + InFrame.passTime],
        distance: memory[at + InFrame.passDistance],
        offset: readVec(memory, at + InFrame.passOffset),
      };
    });
  }
}

/** Flies a launch in any physics, until it ends or `maxTime` has passed. A Shot is a launch. */
export function fly(physics: Physics, launch: Launch, options: FlyOptions): Flight {
  const checked = checkPhysics(physics, 'physics');
  const maxTime = checkMaxTime(options, checked);
  need('flights');
  const track: Track = { slot: slotFor(checked), legs: [], contacts: [] };
  return inFrame((frame) => {
    writeLaunch(frame, checkObject(launch, 'launch'), 'launch', checked);
    const slot = lendTrack(frame, track);
    withPhysics(frame, checked);
    const code = runPending(solver().bindings.flyLaunch, frame, slot, maxTime);
    if (code < 0) throw faultOf(FLIGHT_FAULTS[-code], checked, maxTime);
    return new Flight(track, FLIGHT_ENDS[code]);
  });
}

export function checkMaxTime(options: unknown, physics: Physics): number {
  const given = checkOptions(options, 'options', FLY_NAMES).maxTime;
  const maxTime = checkNumber(given, 'options.maxTime', 0);
  checkOwnSteps(physics, maxTime, 'options.maxTime');
  return maxTime;
}

/** The solver keeps a physics as a launcher, and any rule will do. */
export function slotFor(physics: Physics): LauncherSlot {
  let slot = slots.get(physics);
  if (!slot) {
    slot = new LauncherSlot(checkLauncher({ physics, time: physics.dt || 1 }));
    slots.set(physics, slot);
  }
  return slot;
}

function follow(track: Track, value: unknown, forVelocity: boolean): Vec3 {
  const { bindings } = solver();
  const time = checkNumber(value, 't', 0);
  return inFrame((frame, at) => {
    bindings.followFlight(
      frame,
      lendTrack(frame, track),
      track.legs.length / LEG_SIZE,
      time,
      forVelocity,
    );
    const sample = readVec(solver().memory, at + InFrame.sample);
    checkFollowed(sample.x);
    return sample;
  });
}

/** A part of a leg can take more steps than the whole did, where a clamp sets in again and again. */
function checkFollowed(number: number): void {
  if (Number.isNaN(number))
    throw new RangeError('physics must take fewer steps for this Flight to be followed');
}

export function faultOf(
  fault: (typeof FLIGHT_FAULTS)[number],
  physics: Physics,
  maxTime: number,
): Error {
  const { speedCap, ownStep } = physics;
  let end = 'before the flight takes too many steps to follow';
  if (fault === 'lost')
    end = ownStep ? 'before step leaves body.position not finite' : 'before the flight overflows';
  if (fault === 'pastSpeedCap' && speedCap)
    end = `before launch.velocity or the flight passes the engine's speed cap of ${speedCap.speed} (${speedCap.setting})`;
  return wrongValue('options.maxTime', `over ${end}`, maxTime);
}

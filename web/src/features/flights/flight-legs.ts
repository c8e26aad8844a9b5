// The legs of a Flight live in JavaScript, so that it needs no freeing. They cross to and from the
// solver a window at a time.
import { FRAME_SIZE, InFrame, LEG_SIZE, LEG_WINDOW } from '../../generated/layout.js';
import type { LauncherSlot } from '../../slots.js';
import { solver } from '../../solver.js';
import { readVec, type Vec3 } from '../../vectors.js';
import { waiting } from '../../waiting.js';

/** A meeting of the projectile with a surface. */
export interface Contact {
  /** The time from the launch. */
  readonly time: number;
  /** Where the projectile's centre is. */
  readonly position: Vec3;
  /** The surface's normal. It has length 1, and points toward the projectile. */
  readonly normal: Vec3;
  /** The projectile's velocity on arrival. */
  readonly velocity: Vec3;
  /**
   * What was met: the planes of `surfaces` are numbered first, and then the shapes of the `level`. It
   * is -1 for what `cast` found.
   */
  readonly surface: number;
}

export interface Track {
  readonly slot: LauncherSlot;
  /** LEG_SIZE numbers for each. The last is the end. */
  readonly legs: number[];
  readonly contacts: Contact[];
}

/** Lets the solver add to a track, or read it. Returns the index of its slot. */
export function lendTrack(frame: number, track: Track): number {
  const { bindings } = solver();
  waiting[frame].track = track;
  bindings.takeLegs = takeLegs;
  bindings.takeContact = takeContact;
  bindings.askLegs = askLegs;
  askLegs(frame, 0);
  return track.slot.ensureLoaded();
}

function askLegs(frame: number, first: number): void {
  const { memory } = solver();
  const { legs } = waiting[frame].track as Track;
  const start = first * LEG_SIZE;
  const end = Math.min(legs.length, start + LEG_WINDOW * LEG_SIZE);
  const shift = frame * FRAME_SIZE + InFrame.legs - start;
  for (let i = start; i < end; i++) memory[shift + i] = legs[i];
}

function takeLegs(frame: number, count: number): void {
  const { memory } = solver();
  const { legs } = waiting[frame].track as Track;
  const at = frame * FRAME_SIZE + InFrame.legs;
  for (let i = 0; i < count * LEG_SIZE; i++) legs.push(memory[at + i]);
}

function takeContact(frame: number): void {
  const { memory } = solver();
  const at = frame * FRAME_SIZE;
  (waiting[frame].track as Track).contacts.push({
    time: memory[at + InFrame.contactTime],
    position: readVec(memory, at + InFrame.contactPosition),
    normal: readVec(memory, at + InFrame.contactNormal),
    velocity: readVec(memory, at + InFrame.contactVelocity),
    surface: memory[at + InFrame.contactSurface],
  });
}

// What each call in progress has left waiting in JavaScript.

import type { Level } from './features/level/level-types.js';
import { FRAME_SIZE, FRAMES } from './generated/layout.js';
import type { Body, Physics } from './physics.js';
import type { Route } from './route.js';
import type { Shot } from './shot.js';
import type { Vec3 } from './vectors.js';

/** @shorten */
export interface Waiting {
  target: ((time: number) => unknown) | undefined;
  blocked: ((a: Vec3, b: Vec3, t0: number, t1: number) => unknown) | undefined;
  accept: ((shot: Shot) => unknown) | undefined;
  physics: Physics | undefined;
  /** Those of `blocked`. */
  levels: readonly Level[] | undefined;
  /** Whether the solver is at work on it, and not only its arguments are being read. */
  isRunning: boolean;
  /** Of the flight in progress. */
  body: Body | undefined;
  /** Whether any step has left a finite position. */
  hasMoved: boolean;
  /** How many casts in a row have found something, and no normal. */
  blindCasts: number;
  route: Route | undefined;
  /** The Track of the Flight that is made or followed. */
  track: unknown;
  /** What a callback threw. The solver then gets answers that end its search. */
  failure: { error: unknown } | undefined;
}

export const waiting: Waiting[] = Array.from({ length: FRAMES }, () => ({
  target: undefined,
  blocked: undefined,
  accept: undefined,
  physics: undefined,
  levels: undefined,
  isRunning: false,
  body: undefined,
  hasMoved: false,
  blindCasts: 0,
  route: undefined,
  track: undefined,
  failure: undefined,
}));

/** For the frame that starts at `at`. */
export function waitingAt(at: number): Waiting {
  return waiting[at / FRAME_SIZE];
}

/** Inputs are never kept. */
export function forget(frame: number): void {
  const call = waiting[frame];
  call.target = call.blocked = call.accept = call.levels = undefined;
  call.isRunning = false;
  call.physics = call.body = call.route = call.track = call.failure = undefined;
}

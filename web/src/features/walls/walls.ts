// The game's word on a hit: `blocked` and `accept`.

import { need } from '../../add-ons.js';
import type { AimOptions, RayTest } from '../../aim-options.js';
import { checkAtOnce, restore } from '../../callbacks.js';
import { checkPositive, isObject, wrongType } from '../../checks.js';
import { withControls } from '../../fit.js';
import { Flag, FRAME_SIZE, InFrame } from '../../generated/layout.js';
import type { Solver } from '../../instance.js';
import { readShot } from '../../shot.js';
import { solver } from '../../solver.js';
import { readVec } from '../../vectors.js';
import { type Waiting, waiting, waitingAt } from '../../waiting.js';
import { checkClearance, levelsOf } from '../level/given.js';

export function writeBlocked(
  memory: Float64Array,
  at: number,
  blocked: unknown,
  tolerance: unknown,
  clearance: unknown,
): number {
  memory[at + InFrame.blockedTolerance] =
    tolerance === undefined ? 0 : checkPositive(tolerance, 'options.blockedTolerance');
  const room = checkClearance(clearance, 'options.clearance');
  memory[at + InFrame.clearance] = room;
  if (blocked === undefined) return 0;
  const call = waitingAt(at);
  const tests: RayTest[] = [];
  const levels = levelsOf(blocked, 'options.blocked', tests);
  if (room > 0 && tests.length > 0 && levels.length === 0)
    throw new TypeError('options.clearance holds for Levels alone: in a function, cast a shape');
  call.blocked = tests.length > 1 ? anyOf(tests) : tests[0];
  call.levels = levels.length > 0 ? levels : undefined;
  if (call.levels) need('level');
  return (tests.length > 0 ? Flag.hasBlocked : 0) | (call.levels ? Flag.hasLevels : 0);
}

/** It gives the answer itself, which may be a promise. */
function anyOf(tests: readonly RayTest[]): RayTest {
  return (...piece) => tests.reduce<unknown>((answer, test) => answer || test(...piece), false);
}

export function writeAccept(at: number, accept: unknown): number {
  if (typeof accept !== 'function') throw wrongType('options.accept', 'a function', accept);
  waitingAt(at).accept = accept as AimOptions['accept'];
  return Flag.hasAccept;
}

export function bindWalls(bindings: Solver['bindings']): void {
  bindings.askBlocked = askBlocked;
  bindings.askAccept = askAccept;
}

function askBlocked(frame: number): boolean {
  return askGame(frame, 'options.blocked', ({ blocked }, memory, at) =>
    blocked?.(
      readVec(memory, at + InFrame.pieceStart),
      readVec(memory, at + InFrame.pieceEnd),
      memory[at + InFrame.pieceStartTime],
      memory[at + InFrame.pieceEndTime],
    ),
  );
}

function askAccept(frame: number): boolean {
  return askGame(frame, 'options.accept', ({ accept, physics }, memory, at) =>
    accept?.(withControls(readShot(memory, at + InFrame.shots, 0), physics, at + InFrame.shots)),
  );
}

/** After a failure, the answer is yes. */
function askGame(
  frame: number,
  field: string,
  ask: (call: Waiting, memory: Float64Array, at: number) => unknown,
): boolean {
  const call = waiting[frame];
  const at = frame * FRAME_SIZE;
  if (call.failure) return true;
  try {
    const answer = ask(call, solver().memory, at);
    if (isObject(answer)) checkAtOnce(answer, field);
    return Boolean(answer);
  } catch (error) {
    call.failure = { error };
    return true;
  } finally {
    restore(call, at);
  }
}

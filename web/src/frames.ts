// A callback or a getter may call the solver, so each call in progress has a frame of its own.
import { FRAMES } from './generated/layout.js';

/** @shorten */
export interface Calls {
  /** The count of frames in use. */
  depth: number;
  /** A batch and a trace also share one chunk of memory. */
  holdsChunk: boolean;
}

export const calls: Calls = { depth: 0, holdsChunk: false };

/** A step and a cast are the only callbacks that can run while the chunk is in use. */
export function checkChunkFree(method: string): void {
  if (calls.holdsChunk)
    throw new RangeError(
      `${method} must not be called from a step or cast that aimMany, pick, flyMany or trace runs`,
    );
}

/** End with `calls.depth = frame`, first in a `finally`: a call could fail on a full stack. */
export function enterFrame(): number {
  if (calls.depth === FRAMES) throw tooDeep();
  return calls.depth++;
}

function tooDeep(): RangeError {
  return new RangeError(
    `A target, blocked, accept, step or cast callback must nest at most ${FRAMES} solver calls`,
  );
}

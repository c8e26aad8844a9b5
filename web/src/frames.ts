// A callback or a getter may call the solver, so each call in progress has a frame of its own.
import { FRAMES } from './generated/layout.js';

/** `depth` is the count of frames in use. */
export const calls = { depth: 0 };

/** End with `calls.depth = frame`, first in a `finally`: a call could fail on a full stack. */
export function enterFrame(): number {
  if (calls.depth === FRAMES) throw tooDeep();
  return calls.depth++;
}

function tooDeep(): RangeError {
  return new RangeError(`A target or blocked callback must nest at most ${FRAMES} solver calls`);
}

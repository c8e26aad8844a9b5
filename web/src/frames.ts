// A callback or a getter may call the solver, so each call in progress has a frame of its own.
import { FRAMES } from './generated/layout.js';
import { solver } from './solver.js';

/** Set `failed` when a call throws. */
export const calls = { depth: 0, failed: false };

/** End with `calls.depth = frame`, first in a `finally`: a call could fail on a full stack. */
export function enterFrame(): number {
  if (calls.failed && calls.depth === 0) recover();
  if (calls.depth === FRAMES) throw tooDeep();
  return calls.depth++;
}

/** A JavaScript stack overflow can unwind the solver's frames without giving back their stack. */
function recover(): void {
  const { bindings, stackTop } = solver();
  bindings.stackRestore(stackTop);
  calls.failed = false;
}

function tooDeep(): RangeError {
  return new RangeError(`A target or blocked callback must nest at most ${FRAMES} solver calls`);
}

// Runs the game's own cast for the solver, and checks what it answers.
import { checkAtOnce, restore } from '../../callbacks.js';
import { checkNumber, isObject, wrongType } from '../../checks.js';
import { CASTS_TO_LEAVE, FRAME_SIZE, InFrame } from '../../generated/layout.js';
import type { Solver } from '../../instance.js';
import type { Physics } from '../../physics.js';
import { solver } from '../../solver.js';
import { isZero, noDirection, readVec, writeVec } from '../../vectors.js';
import { type Waiting, waiting } from '../../waiting.js';
import { checkMaterial, NO_RESTITUTION } from '../surfaces/material.js';
import type { Collisions } from '../surfaces/surfaces.js';

export function bindCast(bindings: Solver['bindings']): void {
  bindings.askCast = askCast;
}

/** After a failure, it answers with a hit that loses the flight. */
function askCast(frame: number): boolean {
  const call = waiting[frame];
  const { cast } = (call.physics as Physics).collisions as Required<Collisions>;
  const at = frame * FRAME_SIZE;
  try {
    if (!call.failure) {
      const { memory } = solver();
      const start = readVec(memory, at + InFrame.pieceStart);
      const answer: unknown = cast(start, readVec(memory, at + InFrame.pieceEnd));
      if (answer != null) takeCastHit(call, at, answer);
      else call.blindCasts = 0;
      return answer != null;
    }
  } catch (error) {
    call.failure = { error };
  } finally {
    restore(call, at);
  }
  solver().memory[at + InFrame.castFraction] = Number.NaN;
  return true;
}

function takeCastHit(call: Waiting, at: number, answer: unknown): void {
  const { memory } = solver();
  if (!isObject(answer) || Array.isArray(answer))
    throw wrongType('cast(a, b)', 'null, undefined or { fraction, normal }', answer);
  checkAtOnce(answer, 'cast');
  const fraction = checkNumber(answer.fraction, 'cast(a, b).fraction', 0, 1);
  writeVec(memory, at + InFrame.castNormal, answer.normal, 'cast(a, b).normal');
  // Some engines give no normal for a ray that starts on a surface. The solver then steps off it.
  call.blindCasts = isZero(memory, at + InFrame.castNormal) ? call.blindCasts + 1 : 0;
  if (call.blindCasts >= (fraction > 0 ? 1 : CASTS_TO_LEAVE))
    throw noDirection('cast(a, b).normal');
  const { restitution = NO_RESTITUTION, friction } = checkMaterial(answer, 'cast(a, b)');
  memory[at + InFrame.castFraction] = fraction;
  memory[at + InFrame.castRestitution] = restitution;
  memory[at + InFrame.castFriction] = friction;
}

// Runs the game's own step and cast for the solver, and checks what they answer.
import { checkAtOnce, restore } from './callbacks.js';
import { checkNumber, isObject, wrongType } from './checks.js';
import { CASTS_TO_LEAVE, FRAME_SIZE, InFrame } from './generated/layout.js';
import { type Solver, solver } from './solver.js';
import { NO_RESTITUTION } from './surface-room.js';
import { checkMaterial } from './surfaces.js';
import { isZero, noDirection, readVec, type Vec3, writeVec } from './vectors.js';
import { type Waiting, waiting } from './waiting.js';

export function bindPhysics(bindings: Solver['bindings']): void {
  bindings.askStep = askStep;
  bindings.askCast = askCast;
}

/** A position that is not finite loses this flight alone: the next may miss the planet's centre. */
function askStep(frame: number): boolean {
  const { memory } = solver();
  const call = waiting[frame];
  const step = call.physics?.ownStep;
  const bounces = call.physics?.collisions !== undefined;
  const at = frame * FRAME_SIZE;
  const time = memory[at + InFrame.bodyTime];
  try {
    if (call.failure) return false;
    if (time === 0 || !call.body) {
      const position = readVec(memory, at + InFrame.bodyPosition);
      call.body = { position, velocity: readVec(memory, at + InFrame.bodyVelocity), time };
    } else if (bounces) {
      giveToBody(memory, at + InFrame.bodyPosition, call.body.position, 'body.position');
      giveToBody(memory, at + InFrame.bodyVelocity, call.body.velocity, 'body.velocity');
    }
    const { body } = call;
    body.time = time;
    const answer = step?.(body);
    if (isObject(answer)) checkAtOnce(answer, 'step');
    const moved = takeFromBody(memory, at + InFrame.bodyPosition, body.position, 'body.position');
    if (bounces) takeFromBody(memory, at + InFrame.bodyVelocity, body.velocity, 'body.velocity');
    call.hasMoved ||= moved;
    return answer !== false;
  } catch (error) {
    call.failure = { error };
    return false;
  } finally {
    restore(call, at);
  }
}

/** In place, since a step may have put a vector of its own there. */
function giveToBody(memory: Float64Array, at: number, part: Vec3, field: string): void {
  try {
    part.x = memory[at];
    part.y = memory[at + 1];
    part.z = memory[at + 2];
  } catch {
    throw wrongType(field, 'left writable by step', part);
  }
}

/** Returns whether it is finite. */
function takeFromBody(memory: Float64Array, at: number, value: unknown, field: string): boolean {
  if (!isObject(value)) throw wrongType(field, 'an object', value);
  const { x, y, z = 0 } = value as Partial<Vec3>;
  if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number')
    throw wrongType(field, 'left by step with numbers x, y and z', value);
  memory[at] = x;
  memory[at + 1] = y;
  memory[at + 2] = z;
  return Number.isFinite(x + y + z);
}

/** After a failure, it answers with a hit that loses the flight. */
function askCast(frame: number): boolean {
  const { memory } = solver();
  const call = waiting[frame];
  const cast = call.physics?.collisions?.cast;
  const at = frame * FRAME_SIZE;
  try {
    if (!call.failure) {
      const start = readVec(memory, at + InFrame.pieceStart);
      const answer: unknown = cast?.(start, readVec(memory, at + InFrame.pieceEnd));
      if (answer != null) takeCastHit(call, at, answer);
      else call.blindCasts = 0;
      return answer != null;
    }
  } catch (error) {
    call.failure = { error };
  } finally {
    restore(call, at);
  }
  memory[at + InFrame.castFraction] = Number.NaN;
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

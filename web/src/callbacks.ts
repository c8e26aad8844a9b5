// Runs the game's functions for the solver, and checks what they answer.
import { checkNumber, isObject, wrongType } from './checks.js';
import { CASTS_TO_LEAVE, FRAME_SIZE, InFrame } from './generated/layout.js';
import { keepAt } from './path.js';
import { solver } from './solver.js';
import { ensureSurfaces, NO_RESTITUTION } from './surface-room.js';
import { checkMaterial } from './surfaces.js';
import { isZero, noDirection, readVec, type Vec3, writeVec } from './vectors.js';
import { type Waiting, waiting } from './waiting.js';

/** Puts back what a call from the callback may have displaced. */
function restore({ route, physics }: Waiting, at: number): void {
  if (route) keepAt(route, solver().memory[at + InFrame.path]);
  if (physics) ensureSurfaces(physics.collisions);
}

export function askTarget(frame: number, time: number): void {
  const { memory } = solver();
  const call = waiting[frame];
  const { target } = call;
  const at = frame * FRAME_SIZE;
  memory[at + InFrame.sample] = Number.NaN;
  if (call.failure || !Number.isFinite(time)) return;
  try {
    writeVec(memory, at + InFrame.sample, target?.(time), 'target(t)');
  } catch (error) {
    call.failure = { error };
  } finally {
    restore(call, at);
  }
}

/** A position that is not finite loses this flight alone: the next may miss the planet's centre. */
export function askStep(frame: number): boolean {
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
      Object.assign(call.body.position, readVec(memory, at + InFrame.bodyPosition));
      Object.assign(call.body.velocity, readVec(memory, at + InFrame.bodyVelocity));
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

export function askBlocked(frame: number): boolean {
  const { memory } = solver();
  const call = waiting[frame];
  const { blocked } = call;
  const at = frame * FRAME_SIZE;
  if (call.failure) return true;
  try {
    const start = readVec(memory, at + InFrame.pieceStart);
    const answer = blocked?.(start, readVec(memory, at + InFrame.pieceEnd));
    if (isObject(answer)) checkAtOnce(answer, 'options.blocked');
    return Boolean(answer);
  } catch (error) {
    call.failure = { error };
    return true;
  } finally {
    restore(call, at);
  }
}

/** After a failure, it answers with a hit that loses the flight. */
export function askCast(frame: number): boolean {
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

/** A promise or a generator is truthy too, but its answer is yet to come. */
function checkAtOnce(answer: Record<string | symbol, unknown>, field: string): void {
  const tag = answer[Symbol.toStringTag];
  const isGenerator = tag === 'Generator' || tag === 'AsyncGenerator';
  if (!isGenerator && typeof answer.then !== 'function') return;
  const kind = isGenerator ? 'a generator' : 'a promise';
  throw new TypeError(`${field} must return its answer at once, got ${kind}`);
}

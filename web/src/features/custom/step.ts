// Runs the game's own step for the solver, and checks what it answers.
import { checkAtOnce, restore } from '../../callbacks.js';
import { isObject, wrongType } from '../../checks.js';
import { FRAME_SIZE, InFrame } from '../../generated/layout.js';
import type { Solver } from '../../instance.js';
import type { Physics } from '../../physics.js';
import { solver } from '../../solver.js';
import { readVec, type Vec3 } from '../../vectors.js';
import { waiting } from '../../waiting.js';
import { readControls } from './controls.js';

export function bindStep(bindings: Solver['bindings']): void {
  bindings.askStep = askStep;
}

/** A position that is not finite loses this flight alone: the next may miss the planet's centre. */
function askStep(frame: number): boolean {
  const { memory } = solver();
  const call = waiting[frame];
  const { ownStep, collisions, controls } = call.physics as Physics;
  const at = frame * FRAME_SIZE;
  const time = memory[at + InFrame.bodyTime];
  try {
    if (call.failure) return false;
    if (time === 0 || !call.body) {
      const position = readVec(memory, at + InFrame.bodyPosition);
      call.body = { position, velocity: readVec(memory, at + InFrame.bodyVelocity), time };
      if (controls)
        Object.assign(call.body, { controls: readControls(controls, at + InFrame.bodyControls) });
    } else if (collisions) {
      giveToBody(memory, at + InFrame.bodyPosition, call.body.position, 'body.position');
      giveToBody(memory, at + InFrame.bodyVelocity, call.body.velocity, 'body.velocity');
    }
    const { body } = call;
    body.time = time;
    const answer = ownStep?.(body);
    if (isObject(answer)) checkAtOnce(answer, 'step');
    const moved = takeFromBody(at + InFrame.bodyPosition, body.position, 'body.position');
    if (collisions) takeFromBody(at + InFrame.bodyVelocity, body.velocity, 'body.velocity');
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
function takeFromBody(at: number, value: unknown, field: string): boolean {
  if (!isObject(value)) throw wrongType(field, 'an object', value);
  const { x, y, z = 0 } = value as Partial<Vec3>;
  if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number')
    throw wrongType(field, 'left by step with numbers x, y and z', value);
  const { memory } = solver();
  memory[at] = x;
  memory[at + 1] = y;
  memory[at + 2] = z;
  return Number.isFinite(x + y + z);
}

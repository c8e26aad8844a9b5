import { badNumber, checkBoolean, checkObject } from '../../checks.js';
import { Flag, InFrame } from '../../generated/layout.js';
import { writeVec } from '../../vectors.js';

export function writePrevious(memory: Float64Array, at: number, previous: unknown): number {
  const { hit, status, direction, time, speed, delay } = checkObject(previous, 'options.previous');
  // A best try is on no arc.
  if (!checkBoolean(hit, 'options.previous.hit') && status !== 'scattered') return 0;
  writeVec(memory, at + InFrame.previousDirection, direction, 'options.previous.direction');
  // Written out, since a call that the JIT does not inline would box the number.
  if (!(typeof time === 'number' && time >= 0 && time < Infinity)) {
    throw badNumber(time, 'options.previous.time', 0, Number.MAX_VALUE);
  }
  memory[at + InFrame.previousTime] = time;
  // These only spare flights, so a Shot that was stored without them will do.
  memory[at + InFrame.previousDelay] = typeof delay === 'number' && delay > 0 ? delay : 0;
  memory[at + InFrame.previousSpeed] = typeof speed === 'number' && speed > 0 ? speed : 0;
  return Flag.hasPrevious;
}

// The option `targetFloor`.
import { checkNumber, isObject } from '../../checks.js';
import { Flag, InFrame } from '../../generated/layout.js';
import { writeVec } from '../../vectors.js';

export function writeFloor(memory: Float64Array, at: number, floor: unknown): number {
  if (isObject(floor)) {
    writeVec(memory, at + InFrame.targetFloorPoint, floor, 'options.targetFloor');
    return Flag.hasFloorPoint;
  }
  memory[at + InFrame.targetFloor] = checkNumber(floor, 'options.targetFloor');
  return Flag.hasFloor;
}

export function wrongFloor(floor: number): RangeError {
  return new RangeError(
    `options.targetFloor has the wrong sign: up is a negative axis, so it must be ${-floor} or a point on the floor, got ${floor}`,
  );
}

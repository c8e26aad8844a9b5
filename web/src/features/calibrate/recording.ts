// What calibrate() and explain() share.
import { wrongType } from '../../checks.js';
import { MIN_RECORDED_POSITIONS } from '../../generated/layout.js';
import { checkVec, type Vec, type Vec3 } from '../../vectors.js';

/** One free flight in the game, fired at a slant. Make it about as long as the shots to come. */
export interface RecordedFlight {
  /** At launch. */
  velocity: Vec;
  /** The launch point, and then the position after each step: at least 8. */
  positions: readonly Vec[];
}

/** A checked copy of the first `most`. */
export function checkPositions(positions: unknown, most: number): Vec3[] {
  if (!Array.isArray(positions)) throw wrongType('positions', 'an array of vectors', positions);
  const length = Math.min(positions.length, most);
  const points = Array.from({ length }, (_, i) => checkVec(positions[i], `positions[${i}]`));
  if (length >= MIN_RECORDED_POSITIONS) return points;
  throw badRecording(
    `is too short: positions must have at least ${MIN_RECORDED_POSITIONS} points, got ${length}`,
  );
}

export function badRecording(reason: string): RangeError {
  return new RangeError(`The recording ${reason}`);
}

/** A fitted value as a program would have it. A vector has as many decimals as its largest part. */
export function shown(value: number | Vec3, digits: number = 4): string {
  if (typeof value === 'number') return `${Number(value.toPrecision(digits))}`;
  const parts = [value.x, value.y, value.z];
  const least = Math.max(...parts.map(Math.abs)) / 10 ** digits;
  return `[${parts.map((part) => shown(Math.abs(part) < least ? 0 : part, digits)).join(', ')}]`;
}

// An engine's object as the target.

import type { Fields } from '../../checks.js';
import { Flag, InFrame } from '../../generated/layout.js';
import { TARGET_FIELDS, writeAcceleration } from '../../target.js';
import { addScaled, isNone, readVec, type Vec, writeVec, ZERO } from '../../vectors.js';
import { writeCourse } from '../targets/forms.js';
import { motionOf } from './engine-motion.js';
import { isMoving } from './motion.js';
import { placeOf } from './scene-graph.js';

/** In seconds. No later hit is sought on a body that is followed step by step. */
const COURSE_TIME = 120;

/** Replaces what its plain fields gave, which `flags` describe, with what its engine says. */
export function writeEngineObject(
  memory: Float64Array,
  at: number,
  target: Fields,
  flags: number,
): number {
  const local = readVec(memory, at + InFrame.targetPosition);
  writeVec(memory, at + InFrame.targetPosition, placeOf(target, local), 'target');
  const { velocity, acceleration = ZERO, course, isUncertain } = motionOf(target, TARGET_FIELDS);
  if (flags & Flag.hasTurn) {
    // The game steers it, so only a parent could change its circle.
    const own = readVec(memory, at + InFrame.targetVelocity);
    if (isMoving(addScaled(velocity, own, -1)))
      throw new TypeError(
        'target.turn and a parent that moves or is rotated exclude each other: use a function',
      );
    return flags;
  }
  if (isUncertain) {
    throw new TypeError(
      'target may be falling or slowing: pass fly(preset.from(world, body), { origin, velocity }, { maxTime }), or { position, velocity } if it keeps its velocity',
    );
  }
  if (course) {
    const start = readVec(memory, at + InFrame.targetPosition);
    const positionAt = (time: number): Vec => addScaled(start, course(time));
    return writeCourse(memory, at, { positionAt, time: COURSE_TIME });
  }
  writeVec(memory, at + InFrame.targetVelocity, velocity, TARGET_FIELDS.velocity);
  return (
    Flag.hasVelocity | (isNone(acceleration) ? 0 : writeAcceleration(memory, at, acceleration))
  );
}

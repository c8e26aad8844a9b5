// The option `shooterVelocity`: a vector, or an entity that has one.
import { need } from './add-ons.js';
import { type Fields, isObject, wrongType } from './checks.js';
import { mayBeEngineObject } from './engine-object.js';
import { velocityFields, writeVelocity } from './entity-velocity.js';
import { isFlightLike } from './target.js';
import { writeVec } from './vectors.js';

const FIELDS = /* @__PURE__ */ velocityFields('options.shooterVelocity');

export function writeShooterVelocity(memory: Float64Array, at: number, value: unknown): void {
  if (isObject(value) && !Array.isArray(value)) {
    if (mayBeEngineObject(value)) {
      const { motionOf } = need('objects', "an engine's object as options.shooterVelocity");
      writeVec(memory, at, motionOf(value, FIELDS).velocity, FIELDS.entity);
      return;
    }
    if (writeVelocity(memory, at, value, FIELDS)) {
      if (isFlightLike(value))
        throw wrongType(FIELDS.entity, 'flight.velocityAt(t), not a Flight', value);
      return;
    }
  }
  writeVec(memory, at, isObject(value) && hasIdleVelocity(value) ? [0, 0] : value, FIELDS.entity);
}

/** A null or a 0 in such a field makes it an entity that stands still, and no vector. */
function hasIdleVelocity({ velocity, vel, vx }: Fields): boolean {
  return velocity !== undefined || vel !== undefined || vx !== undefined;
}

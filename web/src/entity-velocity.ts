// The velocity in an entity's plain fields.
import { type Fields, isObject } from './checks.js';
import { badPart, isPart, writeVec } from './vectors.js';

/** The names for error messages. They are joined once, and not in each aim. */
export interface VelocityFields {
  readonly entity: string;
  readonly velocity: string;
  readonly vel: string;
  readonly body: string;
}

const PARTS = ['.vx', '.vy', '.vz'];

export function velocityFields(entity: string): VelocityFields {
  return {
    entity,
    velocity: `${entity}.velocity`,
    vel: `${entity}.vel`,
    body: `${entity}.body.velocity`,
  };
}

/** Games put null or 0 in a field that is not in use. */
export function isThere(value: unknown): boolean {
  return value !== undefined && value !== null && value !== 0;
}

/**
 * Stores the first that is there of `velocity`, `vel`, `vx, vy, vz` and `body.velocity`. Returns the
 * object that has it, which is the entity or its body, or undefined if there is none.
 */
export function writeVelocity(
  memory: Float64Array,
  at: number,
  entity: Fields,
  fields: VelocityFields,
): Fields | undefined {
  const { velocity } = entity;
  if (isThere(velocity)) {
    writeVec(memory, at, velocity, fields.velocity);
    return entity;
  }
  const { vel } = entity;
  if (isThere(vel)) {
    writeVec(memory, at, vel, fields.vel);
    return entity;
  }
  const { vx, vy, vz } = entity;
  if (vx != null || vy != null || vz != null) {
    const x = vx ?? 0;
    const y = vy ?? 0;
    const z = vz ?? 0;
    if (!(isPart(x) && isPart(y) && isPart(z))) throw badPart(fields.entity, PARTS, [x, y, z]);
    memory[at] = x;
    memory[at + 1] = y;
    memory[at + 2] = z;
    return entity;
  }
  const { body } = entity;
  if (!(isObject(body) && isThere(body.velocity))) return undefined;
  writeVec(memory, at, body.velocity, fields.body);
  return body;
}

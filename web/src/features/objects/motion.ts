// What is read of an engine's object.
import { addScaled, type Vec3, ZERO } from '../../vectors.js';

/** @shorten */
export interface Motion {
  /** Now. */
  velocity: Vec3;
  acceleration?: Vec3;
  /** The offset after a time, where the velocity and acceleration do not give it. */
  course?: (time: number) => Vec3;
  /** It may be falling or slowing, in a way that it does not tell. */
  isUncertain?: boolean;
  /** A rigid body's motion is in the world's frame, whatever its parents do. */
  isInWorld?: boolean;
}

/** A speed or a spin below this is rest, in any engine's units. */
export const REST = 0.01;

export function isMoving({ x, y, z }: Vec3): boolean {
  return Math.hypot(x, y, z) > REST;
}

export function offsetAt({ velocity, acceleration = ZERO, course }: Motion, time: number): Vec3 {
  if (course) return course(time);
  return addScaled(addScaled(ZERO, velocity, time), acceleration, (time * time) / 2);
}

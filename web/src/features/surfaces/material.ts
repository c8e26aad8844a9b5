import { checkNumber, checkObject } from '../../checks.js';

/** In the solver's memory, for a surface that ends the flight. */
export const NO_RESTITUTION = -1;

/** How a projectile leaves what it meets. */
export interface Material {
  /** The velocity along the normal becomes -restitution times itself. Without it, the flight ends. */
  readonly restitution?: number;
  /** The share of the rest of the velocity that is lost, from 0 to 1. Default: 0. */
  readonly friction?: number;
}

export function checkMaterial(value: unknown, field: string): Material & { friction: number } {
  const { restitution, friction = 0 } = checkObject(value, field);
  const lost = checkNumber(friction, `${field}.friction`, 0, 1);
  if (restitution === undefined) return { friction: lost };
  return { restitution: checkNumber(restitution, `${field}.restitution`, 0), friction: lost };
}

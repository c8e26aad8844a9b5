// The option `blast`.
import type { Physics } from '../../physics.js';

export function checkBlast({ ownStep, collisions }: Physics): void {
  if (
    ownStep ||
    (collisions && (collisions.cast || collisions.level || collisions.surfaces.length))
  )
    return;
  throw new TypeError('options.blast needs a flight that can end: use colliding or custom physics');
}

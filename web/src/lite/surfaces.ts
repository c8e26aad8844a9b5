import { leftOut } from '../left-out.js';
import type * as whole from '../surfaces.js';

export const checkCollisions: typeof whole.checkCollisions = (): never => {
  throw leftOut('colliding physics');
};

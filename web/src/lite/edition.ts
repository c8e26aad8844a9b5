import type * as whole from '../edition.js';
import { leftOut } from '../left-out.js';
import { unsteadyIn } from '../physics-checks.js';

export const mayBeLeftOut: typeof whole.mayBeLeftOut = ({ physics, turnRate }): boolean => {
  if (physics.ownStep) throw leftOut('custom physics');
  if (turnRate < Infinity) throw leftOut('turnRate');
  const { quadraticDrag, axisDrag, maxVelocity } = physics;
  return Boolean(quadraticDrag || axisDrag || maxVelocity || unsteadyIn(physics).length);
};

export const isEnough: typeof whole.isEnough = (): boolean => true;

import type * as whole from '../batch.js';
import { leftOut } from '../left-out.js';

export const solveRows: typeof whole.solveRows = (_slot, field): never => {
  throw leftOut(field === 'batch' ? 'aimMany' : 'pick');
};

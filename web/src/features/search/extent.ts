import { Flag, InFrame } from '../../generated/layout.js';
import { checkSizes, storeVec } from '../../vectors.js';

export function writeExtent(memory: Float64Array, at: number, extent: unknown): number {
  storeVec(memory, at + InFrame.extent, checkSizes(extent, 'options.extent'));
  return Flag.hasExtent;
}

// The seeded calls, as plain numbers. The native program reads them in the order in which they are
// written. Only + − × ÷ go into them, since Math.sin and its kin differ between JavaScript engines.
import { dice } from '../../js/support/random.js';
import { classics, encounters, recordings, slides, tracks } from './helpers.js';
import { launchers } from './launchers.js';
import { levels } from './levels.js';
import { liteVolleys, volleys } from './volleys.js';

const PARTS = {
  volleys,
  lite: liteVolleys,
  calibrate: recordings,
  slides,
  tracker: tracks,
  minecraft: encounters,
  classic: classics,
  levels,
  launchers,
};

/** A list of cases for each part. */
export const corpus = () =>
  Object.fromEntries(Object.entries(PARTS).map(([name, make]) => [name, make(dice(8))]));

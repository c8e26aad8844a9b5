// Runs the corpus through the public API, as the native program does through the C++ one. A browser
// loads this folder as it is.
import { fireClassic, fireEncounter, fireRecording, fireSlide, fireTrack } from './helpers.js';
import { fireLauncher } from './launchers.js';
import { fireLevel } from './levels.js';
import { fireVolley } from './volleys.js';

const FULL = ['index', 'engines', 'minecraft', 'classic'];
const ADD_ONS = 'arcs forces limits range search targets trace walls'.split(' ');
const PARTS = {
  lite: [['lite', ...ADD_ONS.map((name) => `lite/${name}`)], fireVolley],
  // After lite, since the whole's part takes the place of those of the add-ons.
  volleys: [FULL, fireVolley],
  calibrate: [FULL, fireRecording],
  slides: [FULL, fireSlide],
  tracker: [FULL, fireTrack],
  minecraft: [FULL, fireEncounter],
  classic: [FULL, fireClassic],
  levels: [[...FULL, 'lite/level'], fireLevel],
  launchers: [FULL, fireLauncher],
};

/** Collects every number that comes back. */
function collector(STATUS) {
  const out = {
    all: [],
    numbers: (...numbers) => out.all.push(...numbers),
    vectors: (...vectors) => out.numbers(...vectors.flatMap(({ x, y, z }) => [x, y, z])),
    shots(...shots) {
      for (const shot of shots) {
        out.numbers(STATUS.indexOf(shot.status), shot.speed, shot.delay, shot.time, shot.miss);
        out.vectors(shot.velocity, shot.direction, shot.origin, shot.impact);
      }
    },
  };
  return out;
}

/** SHA-256, in hexadecimal. */
export async function hashOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A hash for each part of the corpus, from the package that is built in the folder at this URL. */
export async function hashesOfPackage(folder, corpus) {
  const hashes = {};
  for (const [name, [entries, fire]] of Object.entries(PARTS)) {
    const api = {};
    for (const entry of entries) Object.assign(api, await import(`${folder}/${entry}.js`));
    const out = collector(api.STATUS);
    for (const one of corpus[name]) fire(api, one, out);
    hashes[name] = await hashOf(Float64Array.from(out.all));
  }
  return hashes;
}

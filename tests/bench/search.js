// What a search finds within a few flights, beside random launches and beside another build.
//
// SCENES sets the number of planted shots in a row. BESIDE is the dist/index.js of the other build.
import { pathToFileURL } from 'node:url';
import * as leadshot from 'leadshot';
import {
  BUDGETS,
  isTrueHit,
  plantGrenade,
  plantOrbit,
  plantPutt,
  throwsToHit,
} from '../js/support/levels.js';
import { faultOfBank, plantBank } from '../js/support/rooms.js';
import { formatTable } from './table.js';

const { SCENES = 500, BESIDE } = process.env;
/** The search was tuned on seeds below this. */
const FIRST = 1_000_000;
const other = BESIDE && (await import(pathToFileURL(BESIDE)));

const bank = (options) => (seed) => {
  const scene = plantBank(seed, options);
  return {
    aimWith: (library, maxFlights) =>
      scene.bowWith(library, { maxFlights }).aim([0, 0], scene.target, scene.aimOptions),
    isTrue: (shot) => !faultOfBank(scene, shot),
    // No random launch is exact.
    throws: () => Infinity,
  };
};

const level = (plant) => (seed) => {
  const scene = plant(seed);
  return {
    aimWith: (library, maxFlights) =>
      scene.bowWith(library, maxFlights).aim(scene.from, scene.target, scene.options),
    isTrue: (shot) => isTrueHit(scene, shot),
    throws: () => throwsToHit(scene, seed, BUDGETS.at(-1)),
  };
};

/** With the share of the scenes that each gets: a level's flights are dear. */
const ROWS = [
  ['exact 2D bank shot', bank({}), 1],
  ['exact 3D bank shot', bank({ flat: false }), 1],
  ['a fuse among boxes, within 1 m', level((seed) => plantGrenade(seed, 1)), 0.4],
  ['the same within 0.3 m', level((seed) => plantGrenade(seed, 0.3)), 0.4],
  ['a putt in Matter', level(plantPutt), 0.2],
  ['three planets, within 4 px', level(plantOrbit), 0.4],
];

const rows = ROWS.map(([name, plant, share]) => {
  const scenes = Array.from({ length: share * SCENES }, (_, i) => plant(FIRST + i));
  const percents = (countAt) =>
    `${BUDGETS.map((budget) => ((100 * countAt(budget)) / scenes.length).toFixed(0)).join(', ')}%`;
  let falseHits = 0;
  const foundBy = (library) =>
    percents((budget) => {
      const hits = scenes
        .map((scene) => [scene, scene.aimWith(library, budget)])
        .filter(([, shot]) => shot.hit);
      const trueHits = hits.filter(([scene, shot]) => scene.isTrue(shot)).length;
      if (library === leadshot) falseHits += hits.length - trueHits;
      return trueHits;
    });
  const throws = scenes.map((scene) => scene.throws());
  const sampled = percents((budget) => throws.filter((count) => count <= budget).length);
  return [name, scenes.length, foundBy(leadshot), falseHits, sampled, other ? foundBy(other) : ''];
});
console.log(
  formatTable(
    [
      `found within ${BUDGETS.join(', ')} flights`,
      'scenes',
      'search',
      'false',
      'sampling alone',
      'beside',
    ],
    rows,
  ),
);

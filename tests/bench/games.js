// Previews beside real engines, artillery on a height map, and a grenade in real Rapier.
import { BLAST, duel, SWEPT } from '../js/support/artillery.js';
import { errorAfter, loadBoxes } from '../js/support/engine-bounces.js';
import { loadRapier } from '../js/support/engines.js';
import { throwGrenade } from '../js/support/grenade.js';
import { spreadOf } from './call-time.js';
import { formatTable } from './table.js';

const DUELS = 300;
const THROWS = 200;
const countOf = (results, test) => results.filter(test).length;
const seeds = (length) => Array.from({ length }, (_, i) => i + 1);

const errors = Object.entries(await loadBoxes()).flatMap(([name, box]) =>
  [0, 9.81].map((pull) => [
    `${name}, gravity ${pull}`,
    ...[1, 3].map((bounces) =>
      spreadOf(seeds(THROWS).map((seed) => errorAfter(box, bounces, pull, seed))).join(' / '),
    ),
  ]),
);
console.log(
  formatTable(['preview error', 'one bounce: median / p99 / worst', 'three bounces'], errors),
);

const duels = [11, 'min'].map((speed) => {
  const results = seeds(DUELS).map((seed) => duel(seed, speed));
  return [
    `speed: ${speed}`,
    countOf(results, ({ blastMiss }) => blastMiss <= BLAST),
    countOf(results, ({ sweepHits }) => sweepHits()),
    countOf(results, ({ shot, miss }) => shot.hit && miss > BLAST),
    Math.round(results.reduce((sum, { flights }) => sum + flights, 0) / DUELS),
    spreadOf(results.map(({ flights }) => flights)).join(' / '),
  ];
});
const heads = ['blasts that hit', `of a sweep of ${SWEPT}`, 'false', 'flights: mean'];
console.log(formatTable([`${DUELS} duels`, ...heads, 'median / p99 / worst'], duels));

const { library } = await loadRapier('@dimforge/rapier3d-compat');
const throws = [30, 100, 300].map((maxFlights) => {
  const results = seeds(THROWS).map((seed) => throwGrenade(library, seed, maxFlights));
  return [
    `maxFlights: ${maxFlights}`,
    countOf(results, ({ miss }) => miss <= 1),
    countOf(results, ({ shot, miss }) => shot.hit && miss > 1),
    spreadOf(results.map(({ miss }) => miss)).join(' / '),
  ];
});
console.log(
  formatTable([`${THROWS} grenades`, 'within 1 m', 'false', 'miss: median / p99 / worst'], throws),
);

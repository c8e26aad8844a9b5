// How much a search finds in a few flights, beside launches that are drawn at random.
import * as leadshot from 'leadshot';
import {
  BUDGETS,
  isTrueHit,
  plantGrenade,
  plantOrbit,
  plantPutt,
  throwsToHit,
} from './support/levels.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { faultOfBank, plantBank } from './support/rooms.js';

const ORIGIN = [0, 0];

test.each([
  ['2D', { flat: true }, [0.25, 0.85, 0.97]],
  ['3D', { flat: false }, [0.35, 0.72, 0.92]],
])('exact %s bank shots are found within 30, 100 and 300 flights', (_, options, shares) => {
  const scenes = seeds(400).map((seed) => plantBank(seed, options));
  for (const [i, maxFlights] of BUDGETS.entries()) {
    const shots = scenes.map((scene) => [
      scene,
      scene.bowWith(leadshot, { maxFlights }).aim(ORIGIN, scene.target, scene.aimOptions),
    ]);
    const hits = shots.filter(([, shot]) => shot.hit);
    expect(hits.map(([scene, shot]) => faultOfBank(scene, shot)).filter(Boolean)).toEqual([]);
    expect(scenes.length - hits.length).toBeLessThanOrEqual(
      mostFailures(scenes.length, 1 - shares[i]),
    );
  }
});

test.each([
  ['a fuse among boxes, within 1 m', (seed) => plantGrenade(seed, 1), 100, [0.75, 0.92, 0.97]],
  ['the same within 0.3 m', (seed) => plantGrenade(seed, 0.3), 100, [0.6, 0.88, 0.95]],
  ['a putt in Matter', plantPutt, 20, null],
  ['a shot among planets', plantOrbit, 100, null],
])('%s is found more often than by sampling alone', (_, plant, count, shares) => {
  const found = BUDGETS.map(() => ({ search: 0, sampling: 0 }));
  for (const seed of seeds(count)) {
    const scene = plant(seed);
    const search = scene.bowWith(leadshot, 2000).search(scene.from, scene.target, scene.options);
    while (!search.shot.hit && !search.done && search.flights < BUDGETS.at(-1)) search.run(1);
    if (search.shot.hit) expect([seed, isTrueHit(scene, search.shot)]).toEqual([seed, true]);
    const throws = throwsToHit(scene, seed, BUDGETS.at(-1));
    for (const [i, budget] of BUDGETS.entries()) {
      found[i].search += search.shot.hit && search.flights <= budget;
      found[i].sampling += throws <= budget;
    }
  }
  for (const [i, { search, sampling }] of found.entries()) {
    expect(search).toBeGreaterThanOrEqual(sampling);
    if (shares) expect(count - search).toBeLessThanOrEqual(mostFailures(count, 1 - shares[i]));
  }
});

test.each([
  ['a larger maxSpeed', { rule: 'time' }, { maxSpeed: 22 }, { maxSpeed: 60 }],
  ['a wider pitchRange', {}, { pitchRange: [-0.8, 0.8] }, {}],
  ['a higher ceiling', { flat: false }, { ceiling: 4 }, { ceiling: 8 }],
  ['a longer maxTime', {}, { maxTime: 3 }, { maxTime: 8 }],
  ['more bounces', { flat: false }, { maxBounces: 3 }, { maxBounces: 12 }],
])('%s loses at most 1 hit in 100', (_, options, tight, loose) => {
  const hitsWith = ({ bowWith, target, aimOptions }, changes) =>
    bowWith(leadshot, changes).aim(ORIGIN, target, aimOptions).hit;
  const reached = seeds(250).filter((seed) => hitsWith(plantBank(seed, options), tight));
  expect(reached.length).toBeGreaterThan(120);
  expectAtMost(
    reached.length / 100,
    reached.filter((seed) => !hitsWith(plantBank(seed, options), loose)),
  );
});

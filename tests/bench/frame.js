// What one call costs a frame, over a mix of ordinary scenes.
//
// SCENES sets their number in each family of physics, and SLOWEST=1 prints the worst as JSON.
// FORCES=1 takes the families with thrust, clamps and the like, and adds the options made for them.
import { bowOf, targetOf } from '../js/support/hostile.js';
import { addScaled } from '../js/support/vectors.js';
import { rayTestOf } from '../js/support/walls.js';
import { CLOSED_FORMS, FAMILIES, FORCE_FAMILIES } from '../js/support/worlds.js';
import { formatYardstick, microsecondsOf, printSlowest, spreadOf } from './call-time.js';
import { ordinaryScene } from './ordinary-scenes.js';
import { formatTable } from './table.js';

const { SCENES = 500, SLOWEST, FORCES } = process.env;
const FRAME = 1 / 60;
const SPREAD = ['median', 'p99', 'worst'];

const families = FORCES ? FORCE_FAMILIES : FAMILIES;
const inFamilies = (prefix) => FAMILIES.filter((family) => family.startsWith(prefix));
const FORCE_ROWS = Object.fromEntries(FORCE_FAMILIES.map((family) => [family, [family]]));
const ROWS = FORCES
  ? FORCE_ROWS
  : {
      'closed form': CLOSED_FORMS,
      'quadratic and Arcade drag': [...inFamilies('quadratic'), ...inFamilies('arcade')],
      'quadratic drag': inFamilies('quadratic'),
      'Arcade drag': inFamilies('arcade'),
    };

function frameEarlier(target) {
  if (target.path) return { ...target, distance: target.distance - target.speed * FRAME };
  if (!target.velocity) return target;
  return { ...target, position: addScaled(target.position, target.velocity, -FRAME) };
}

/** The calls of a scene. Making each once also warms up the solver. */
function prepare(scene) {
  const [bow, target, { from, wall }] = [bowOf(scene), targetOf(scene), scene];
  const fresh = { ...scene.options, out: {} };
  if (wall) fresh.blocked = rayTestOf(wall);
  const options = scene.hasPrevious
    ? { ...fresh, previous: bow.aim(from, frameEarlier(target), { ...fresh, out: {} }) }
    : fresh;
  let rayTests = 0;
  const counted = (a, b) => ++rayTests && fresh.blocked(a, b);
  const { status } = bow.aim(from, target, wall ? { ...options, blocked: counted } : options);
  return {
    scene,
    status,
    rayTests,
    aim: () => bow.aim(from, target, options),
    aimFresh: () => bow.aim(from, target, fresh),
    range: () => bow.range(),
  };
}

const among = (results, families) => results.filter((r) => families.includes(r.scene.family));
const costsOf = (results) => spreadOf(results.map((r) => r.microseconds));

function printAims(prepared) {
  const aims = prepared.map(({ scene, status, rayTests, aim, aimFresh }) => {
    const microseconds = microsecondsOf(aim);
    const previousRatio = scene.hasPrevious ? microseconds / microsecondsOf(aimFresh) : undefined;
    return { microseconds, status, rayTests, previousRatio, scene };
  });
  const groups = Object.entries(ROWS).map(([name, families]) => [name, among(aims, families)]);
  const costs = groups.map(([name, results]) => {
    const hits = results.filter((r) => r.status === 'hit').length / results.length;
    const rayTests = Math.max(...results.map((r) => r.rayTests));
    return [name, ...costsOf(results), `${(100 * hits).toFixed(0)}%`, rayTests];
  });
  const ratios = groups.map(([name, results]) => [
    name,
    ...spreadOf(results.flatMap((r) => r.previousRatio ?? [])),
  ]);
  console.log(formatTable(['frame, µs an aim', ...SPREAD, 'hits', 'most ray tests'], costs));
  console.log(formatTable(['aim with previous, over without', ...SPREAD], ratios));
  if (SLOWEST)
    for (const [, results] of FORCES ? groups : groups.slice(0, 2)) printSlowest(results);
}

function printRanges(prepared) {
  const ranges = prepared.map(({ scene: { seed, family, world, config }, range }) => ({
    microseconds: microsecondsOf(range),
    scene: { seed, family, world, config },
  }));
  const costs = Object.entries({ all: families, ...ROWS }).map(([name, families]) => [
    name,
    ...costsOf(among(ranges, families)),
  ]);
  console.log(formatTable(['frame, µs a range', ...SPREAD], costs));
  if (SLOWEST) printSlowest(ranges);
}

const prepared = Array.from({ length: SCENES * families.length }, (_, seed) =>
  prepare(ordinaryScene(seed, families[seed % families.length])),
);
console.log(formatYardstick());
printAims(prepared);
printRanges(prepared);

// What mounts, releases and controls find and cost. SCENES sets the number of planted shots in a row.
import { continuous, launcher, stepped } from 'leadshot';
import {
  CONTROLLED_GAMES,
  faultOfControlled,
  gridScores,
  plantControlled,
  plantFreeKick,
} from '../js/support/controlled.js';
import { breachesOf } from '../js/support/faults.js';
import { physicsOf } from '../js/support/physics.js';
import { plant } from '../js/support/planting.js';
import { dice } from '../js/support/random.js';
import { faultOfRelease, plantRelease } from '../js/support/releases.js';
import { CLOSED_FORMS } from '../js/support/worlds.js';
import { formatYardstick, microsecondsOf, spreadOf } from './call-time.js';
import { formatTable } from './table.js';

const { SCENES = 2000 } = process.env;
/** The searches were tuned on seeds below this. */
const FIRST = 1_000_000;
const seedsFor = (share) => Array.from({ length: share * SCENES }, (_, i) => FIRST + i);
const closedForm = (seed) => CLOSED_FORMS[Math.floor(seed / 6) % 2];
const aimOf =
  ({ bow, from = [0, 0], target, options }) =>
  () =>
    bow.aim(from, target, options);
const percent = (count, total) => `${((100 * count) / total).toFixed(2)}%`;

function foundRow(name, scenes, isFalse) {
  const hits = scenes.map((scene) => [scene, aimOf(scene)()]).filter(([, shot]) => shot.hit);
  return [
    name,
    scenes.length,
    percent(hits.length, scenes.length),
    hits.filter((pair) => isFalse(...pair)).length,
  ];
}

const planted = (given) =>
  seedsFor(1).map((seed) => plant(seed, { family: closedForm(seed), ...given }));
const isBreached = (scene, shot) => breachesOf(scene, shot).length > 0;
const mounted = planted({ mounts: true });
const found = [
  foundRow('legs', planted({ legs: true }), isBreached),
  foundRow('mounts', mounted, isBreached),
  foundRow(
    'releases',
    seedsFor(1).map((seed) => plantRelease(seed, closedForm(seed))),
    faultOfRelease,
  ),
  ...Object.keys(CONTROLLED_GAMES).map((name) =>
    foundRow(
      name,
      seedsFor(0.2).map((seed) => plantControlled(name, seed)),
      faultOfControlled,
    ),
  ),
];
console.log(formatTable(['planted', 'scenes', 'found', 'false'], found));

const kicks = [30, 100, 300].map((flights) => {
  const scenes = seedsFor(0.1).map((seed) => plantFreeKick(seed, flights));
  const byGrid = scenes.filter((scene) => gridScores(scene, 4 * flights)).length;
  return [
    ...foundRow(`within ${flights} flights`, scenes, faultOfControlled),
    percent(byGrid, scenes.length),
  ];
});
console.log(
  formatTable(['free kicks', 'scenes', 'found', 'false', 'by a grid of 4 times as many'], kicks),
);

/** The same scene for a turret with one motor, no hull and no limits on its angles. */
function withoutMount({ world, config, options: { mount, ...options }, ...scene }) {
  const { turnRate, yawRange, pitchRange, ...rest } = config;
  const rate = turnRate.yaw ? Math.min(turnRate.yaw, turnRate.pitch) : turnRate;
  return {
    ...scene,
    options,
    bow: launcher({ ...rest, turnRate: rate, physics: physicsOf(world) }),
  };
}

/** A bomber on its run at a tank. Some tanks are too far to the side, or too far ahead, to be hit. */
function bombRun(physics, seed) {
  const roll = dice(seed);
  const aside = roll.between(-6, 6);
  const target = {
    position: [roll.between(150, 700), 0, aside],
    velocity: [roll.between(-10, 10), 0, 0],
  };
  const options = {
    shooterVelocity: [roll.between(40, 70), roll.between(-5, 5), 0],
    maxDelay: 10,
    radius: 5,
  };
  return {
    bow: launcher({ physics, velocity: [0, 0] }),
    from: [0, roll.between(30, 150), 0],
    target,
    options,
  };
}

const timesOf = (scenes) => spreadOf(scenes.map((scene) => microsecondsOf(aimOf(scene))));
const turrets = mounted.filter(({ config }) => config.turnRate).slice(0, SCENES / 4);
const bombs = (physics) => timesOf(seedsFor(0.2).map((seed) => bombRun(physics, seed)));
console.log(formatYardstick());
console.log(
  formatTable(
    ['µs a call', 'median', '99%', 'worst'],
    [
      ['a turret with no mount', ...timesOf(turrets.map(withoutMount))],
      ['the same on a mount', ...timesOf(turrets)],
      ['a bomb, in a vacuum', ...bombs(continuous())],
      ['a bomb, in steps with drag', ...bombs(stepped({ dt: 1 / 60, keep: 0.998 }))],
      ['a bomb, with quadratic drag', ...bombs(continuous({ quadraticDrag: 0.002 }))],
      [
        'planted releases, at any target',
        ...timesOf(seedsFor(0.2).map((seed) => plantRelease(seed, closedForm(seed)))),
      ],
    ],
  ),
);

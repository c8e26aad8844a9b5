import { rounded } from '../../settings/text.js';
import type { Readout, SceneKind } from '../scene.js';
import { tally } from '../score.js';
import { counted, sentences } from '../words.js';
import { FIELD, ROAD_CODE } from './field.js';
import { DT, GUN, RANGE, SwarmGame } from './game.js';
import { drawSwarmGame } from './picture.js';

/** A mean, because browsers round each reading of their clock. */
function meanTime({ solveTimes }: SwarmGame): number | undefined {
  if (solveTimes.length === 0) return undefined;
  return solveTimes.reduce((sum, time) => sum + time) / solveTimes.length;
}

function readouts(game: SwarmGame): Readout[] {
  return [
    { label: 'leadshot', value: tally(game.hits, game.hits + game.misses), colour: 'solved' },
    {
      label: game.picks ? 'pick' : 'aimMany',
      value: `${meanTime(game)?.toFixed(2) ?? '…'} ms a step`,
      colour: 'muted',
    },
  ];
}

function caption(game: SwarmGame): string {
  const { turrets } = game.settings;
  const mean = meanTime(game);
  const all = `${turrets > 1 ? 'all ' : ''}${counted(turrets, 'turret')}`;
  const idle = game.aims?.status.filter((code) => code !== 0).length ?? 0;
  const lack = game.picks ? 'There is none in reach' : 'The target is too far';
  return sentences(
    game.picks
      ? `One pick call a step gives ${all} the leading creep within ${RANGE} m, and aims at it.`
      : `One aimMany call a step aims ${all}, around the bends.`,
    idle > 0 &&
      `${lack} for ${idle.toLocaleString('en')}, which ${idle === 1 ? 'holds its' : 'hold their'} fire.`,
    mean !== undefined && `Measured here: ${((mean * 1e6) / turrets).toFixed(0)} ns a turret.`,
  );
}

const aimManyCode = ({ settings }: SwarmGame): string => `const batch = {
  path: path(corners, { loop: true }),
  from: new Float64Array(2 * ${settings.turrets}), // x and y of each turret
  distance: new Float64Array(${settings.turrets}), // of its creep, along the road
  speed: ${settings['creep-speed']},
  dimensions: 2,
};

let aims = gun.aimMany(batch);
aims = gun.aimMany(batch, aims); // on each step, with nothing allocated
console.log(aims.status[0], aims.velocity.subarray(0, 2)); // 0 for a hit, and the first turret's launch`;

function pickCode({ settings, turrets: { xy } }: SwarmGame): string {
  return `const from = new Float64Array(2 * ${settings.turrets}); // x and y of each turret
from.set([${rounded(xy[0])}, ${rounded(xy[1])}]);
const distance = new Float64Array(${settings.creeps}); // of each creep, along the road
const crowd = {
  path: path(corners, { loop: true }),
  from,
  distance,
  speed: ${settings['creep-speed']},
  range: ${RANGE},
  priority: distance, // the creep that has come farthest
  dimensions: 2,
};

let aims = gun.pick(crowd);
aims = gun.pick(crowd, aims); // on each step, with nothing allocated
console.log(aims.target[0], aims.velocity.subarray(0, 2)); // the first turret's creep or -1, and its launch`;
}

const code = (game: SwarmGame): string => `import { launcher, path, stepped } from 'leadshot';

const physics = stepped({ dt: 1 / ${1 / DT}, gravity: [0, 0], keep: ${GUN.keep} });
const gun = launcher({ physics, speed: ${GUN.speed} });
${ROAD_CODE}
${game.picks ? pickCode(game) : aimManyCode(game)}`;

export const swarm: SceneKind = {
  description: () =>
    'Seen from above, a field of turrets tracks and shoots beetles that run along a winding road. ' +
    'The time that it takes to aim them all is measured on every step.',
  layers: ['shots'],
  reads: ['turrets', 'creeps', 'creep-speed', 'targeting'],
  controls: () => ['turrets', 'creeps', 'creep-speed', 'targeting'],
  create(settings, emit) {
    const game = new SwarmGame(settings, emit);
    return {
      dt: DT,
      world: FIELD,
      configure: (next) => game.configure(next),
      step: () => game.step(),
      skip: (steps) => game.skip(steps),
      bookmark: () => ({ steps: `${game.stepsAlongRoad}` }),
      draw: (pen, blend) => drawSwarmGame(pen, game, blend),
      handles: () => [],
      readouts: () => readouts(game),
      caption: () => caption(game),
      code: () => code(game),
    };
  },
};

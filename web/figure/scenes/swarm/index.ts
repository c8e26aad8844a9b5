import type { Readout, SceneKind } from '../scene.js';
import { tally } from '../score.js';
import { counted } from '../words.js';
import { FIELD, ROAD_CODE } from './field.js';
import { DT, GUN, SwarmGame } from './game.js';
import { drawSwarmGame } from './picture.js';

/** A mean, because browsers round each reading of their clock. */
function meanTime({ solveTimes }: SwarmGame): number | undefined {
  if (solveTimes.length === 0) return undefined;
  return solveTimes.reduce((sum, time) => sum + time) / solveTimes.length;
}

function readouts(game: SwarmGame): Readout[] {
  return [
    { label: 'leadshot', value: tally(game.hits, game.hits + game.misses), colour: 'solved' },
    { label: 'aimMany', value: `${meanTime(game)?.toFixed(2) ?? '…'} ms a frame`, colour: 'muted' },
  ];
}

function caption(game: SwarmGame): string {
  const { turrets } = game.settings;
  const mean = meanTime(game);
  const cost =
    mean === undefined ? '' : ` Measured here: ${((mean * 1e6) / turrets).toFixed(0)} ns a turret.`;
  const idle = game.aims?.status.filter((code) => code !== 0).length;
  const rest = idle
    ? ` The target is too far for ${idle.toLocaleString('en')}, which ${idle === 1 ? 'holds its' : 'hold their'} fire.`
    : '';
  return `One call aims ${turrets > 1 ? 'all ' : ''}${counted(turrets, 'turret')} on every frame, around the bends.${rest}${cost}`;
}

const code = ({
  settings,
}: SwarmGame): string => `import { launcher, path, stepped } from 'leadshot';

const physics = stepped({ dt: 1 / ${1 / DT}, gravity: [0, 0], keep: ${GUN.keep} });
const gun = launcher({ physics, speed: ${GUN.speed} });
${ROAD_CODE}
const batch = {
  path: path(corners, { loop: true }),
  from: new Float64Array(2 * ${settings.turrets}), // x and y of each turret
  distance: new Float64Array(${settings.turrets}), // of its creep, along the road
  speed: ${settings['creep-speed']},
  dimensions: 2,
};

let aims = gun.aimMany(batch);
aims = gun.aimMany(batch, aims); // on each frame, with nothing allocated
console.log(aims.status[0], aims.velocity.subarray(0, 2)); // 0 for a hit, and the first turret's launch`;

export const swarm: SceneKind = {
  description:
    'Seen from above, a field of turrets tracks and shoots beetles that run along a winding road. ' +
    'The time that it takes to aim them all is measured on every frame.',
  layers: ['shots'],
  reads: ['turrets', 'creeps', 'creep-speed'],
  controls: () => ['turrets', 'creeps', 'creep-speed'],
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

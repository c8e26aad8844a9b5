import { STAGE } from '../../draw/landscape.js';
import { confine, wallBox } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, SceneKind } from '../scene.js';
import { elevation, refusal } from '../words.js';
import { EngineGame } from './game.js';
import { drawEngineGame, ZOOM } from './picture.js';
import { loadMatter } from './source.js';
import { SIZE } from './yard.js';

/** In seconds. */
const LONGEST_ROUND = 15;

function towerHandle({ settings: { tower } }: EngineGame): Handle {
  const place = { x: tower.x / ZOOM, y: tower.y / ZOOM };
  return {
    label: 'Tower',
    place,
    body: wallBox(place, SIZE.tower / ZOOM),
    knob: true,
    moveTo: ({ x, y }) => ({
      tower: confine({ x: Math.round(x * ZOOM), y: Math.round(y * ZOOM) }, LIMITS.tower),
    }),
  };
}

function caption(game: EngineGame): string {
  const { solved, textbook } = game.aims;
  if (!game.hits) {
    const needed = game.speedNeeded();
    return refusal(solved.shot, {
      range: needed
        ? `Raise the speed to ${Math.ceil(2 * needed) / 2}.`
        : 'Lower frictionAir, or bring the tower nearer.',
      wall: 'Raise the speed, or lower the tower.',
    });
  }
  const [ours, theirs] = [solved, textbook].map(({ shot }) => elevation(shot.direction, -1));
  const how = solved.shot.hit && solved.shot.miss < 1 ? 'hits' : "hits the target's edge";
  return `The textbook aims ${theirs}. With Matter's air friction and step, ${ours} ${how}.`;
}

export const engine: SceneKind = {
  description:
    'A cannon fires two balls at a target on a tower, in the Matter physics engine. One is aimed ' +
    "with a textbook parabola, and one is solved for Matter's own step.",
  layers: ['arcs', 'textbook'],
  reads: ['ball-speed', 'friction-air', 'rate', 'arc', 'tower'],
  controls: () => ['ball-speed', 'friction-air', 'rate', 'arc'],
  load: loadMatter,
  create(settings, emit) {
    const game = new EngineGame(settings, emit);
    return {
      get dt() {
        return 1 / game.settings.rate;
      },
      world: STAGE,
      configure: (next) => game.configure(next),
      step: () => game.step(),
      skip: (steps) => Math.min(steps, LONGEST_ROUND * game.settings.rate),
      bookmark: () => ({ steps: `${Math.round(game.time * game.settings.rate)}` }),
      draw: (pen) => drawEngineGame(pen, game),
      handles: () => [towerHandle(game)],
      readouts: () => game.score.readouts(game.settings.layers.has('textbook') && 'textbook'),
      caption: () => caption(game),
      code: () => game.code(),
    };
  },
};

import { stageAt } from '../../draw/zoom.js';
import { confine, wallBox } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, SceneKind } from '../scene.js';
import { elevation, missCaption, sentences } from '../words.js';
import { EngineGame } from './game.js';
import { drawEngineGame } from './picture.js';
import { loadMatter } from './source.js';
import { PIXELS_A_UNIT, SIZE } from './yard.js';

/** In seconds. */
const LONGEST_ROUND = 15;

function towerHandle({ settings: { tower } }: EngineGame): Handle {
  const place = { x: tower.x / PIXELS_A_UNIT, y: tower.y / PIXELS_A_UNIT };
  return {
    label: 'Tower',
    place,
    body: wallBox(place, SIZE.tower / PIXELS_A_UNIT),
    knob: true,
    moveTo: ({ x, y }) => ({
      tower: confine(
        { x: Math.round(x * PIXELS_A_UNIT), y: Math.round(y * PIXELS_A_UNIT) },
        LIMITS.tower,
      ),
    }),
  };
}

function caption(game: EngineGame): string {
  const { solved, textbook } = game.aims;
  if (!game.hits.solved)
    return sentences(
      missCaption(solved.shot, game.remedy),
      game.hits.textbook && 'The textbook ball happens to hit.',
    );
  const [ours, theirs] = [solved, textbook].map(({ shot }) => elevation(shot.direction, -1));
  const how = solved.shot.hit && solved.shot.miss < 1 ? 'hits' : "hits the target's edge";
  const rival = game.hits.textbook ? 'is near enough to hit too' : 'misses';
  return `With Matter's air friction and step, ${ours} ${how}. The textbook aims ${theirs}, and ${rival}.`;
}

export const engine: SceneKind = {
  description: () =>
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
      get world() {
        return stageAt(game.zoom);
      },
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

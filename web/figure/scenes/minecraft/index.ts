import { angleOf, type Box, confine, DEGREE } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import { advice } from '../remedy.js';
import type { Handle, Readout, SceneKind } from '../scene.js';
import { fixed, missCaption, reasonOf, sentences, slope } from '../words.js';
import { CLOSE_RANGE, MinecraftGame } from './game.js';
import { drawMinecraftGame } from './picture.js';
import { BODY_HEIGHT } from './plan.js';
import { lacks, versionNote } from './versions.js';
import { viewOf } from './view.js';

const TICKS_A_SECOND = 20;
/** Radians. A look and a launch that differ by less are the same, but for rounding. */
const SAME_PITCH = 0.01 * DEGREE;
const CLOSE_LIMITS: Box = { ...LIMITS.blocks, right: CLOSE_RANGE, top: CLOSE_RANGE / 2 };

function targetHandle(game: MinecraftGame): Handle {
  return {
    label: 'Target',
    place: game.middleAt(game.tick),
    grip: game.middleAt(0),
    home: game.middleAt(0),
    nudge: 1,
    moveTo({ x, y }) {
      const feet = { x, y: Math.round(y - BODY_HEIGHT / 2) };
      return { blocks: confine(feet, game.closeUp ? CLOSE_LIMITS : LIMITS.blocks) };
    },
  };
}

function readouts({ score, plan }: MinecraftGame): Readout[] {
  return [
    ...score.readouts(),
    { label: 'yaw', value: `${fixed(plan.look.yaw, 1)}°`, colour: 'muted' },
    { label: 'pitch', value: `${fixed(plan.look.pitch, 2)}°`, colour: 'muted' },
  ];
}

function outcome(game: MinecraftGame): string {
  const { shot, look, fires, velocity } = game.plan;
  if (!fires) return sentences(reasonOf(shot), 'The shooter holds its fire.', advice(game.remedy));
  if (!game.rehearsal.hit) return missCaption(shot, game.remedy);
  const rise = angleOf({ x: Math.abs(velocity.x), y: velocity.y });
  const lift = rise + look.pitch * DEGREE;
  return sentences(
    `The ${shot.hit ? 'solved shot' : 'best try'} hits after ${shot.time.toFixed(1)} ticks, at pitch ${fixed(look.pitch, 2)}° (in the game, negative is up).`,
    lift > SAME_PITCH &&
      `The game throws this item ${fixed(lift / DEGREE, 1)}° higher than the player looks, so it leaves ${slope(rise)}.`,
  );
}

const caption = (game: MinecraftGame): string =>
  sentences(outcome(game), game.shown.at(-1)?.caption, versionNote(game.settings));

export const minecraft: SceneKind = {
  description: () =>
    'A player on a grid of blocks shoots at a walking target, under the rules of Minecraft. A dot ' +
    "marks each tick of the flight. A classic method's iterations can be shown beside it.",
  layers: ['arcs', 'lead', 'grid'],
  reads: ['item', 'version', 'arc', 'walk', 'bearing', 'method', 'iteration', 'blocks'],
  unfit: (name, option, { item, version }) =>
    name === 'item' ? lacks(version, option) : name === 'version' && lacks(option, item),
  controls: ({ method }) => [
    'item',
    'version',
    'arc',
    'walk',
    'bearing',
    'method',
    ...(method === 'none' ? [] : (['iteration'] as const)),
  ],
  create(settings, emit) {
    const game = new MinecraftGame(settings, emit);
    return {
      dt: 1 / TICKS_A_SECOND,
      get world() {
        return viewOf(game);
      },
      get iterations() {
        return game.attempts.length;
      },
      configure: (next) => game.configure(next),
      step: () => game.step(),
      skip: (steps) => steps % game.stepsInRound,
      bookmark: () => ({ steps: `${game.steps}` }),
      draw: (pen, blend) => drawMinecraftGame(pen, game, blend),
      handles: () => [targetHandle(game)],
      readouts: () => readouts(game),
      caption: () => caption(game),
      code: () => game.plan.code,
    };
  },
};

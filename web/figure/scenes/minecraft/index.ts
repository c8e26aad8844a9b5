import { along, type Box, confine } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, Readout, SceneKind } from '../scene.js';
import { fixed, refusal } from '../words.js';
import { CLOSE_RANGE, MinecraftGame } from './game.js';
import { drawMinecraftGame } from './picture.js';
import { BODY_HEIGHT } from './plan.js';
import { lacks, versionNote } from './versions.js';

const TICKS_A_SECOND = 20;
const WIDE_VIEW: Box = { left: -2.5, right: 39.5, bottom: -3, top: 20.625 };
const CLOSE_VIEW: Box = { left: -2, right: 14, bottom: -1, top: 8 };
const CLOSE_LIMITS: Box = { ...LIMITS.blocks, right: CLOSE_RANGE, top: CLOSE_RANGE / 2 };

/** The usual view, widened until it holds the flight and the target's walk. */
function viewOf(game: MinecraftGame): Box {
  const { left, right, bottom, top } = game.closeUp ? CLOSE_VIEW : WIDE_VIEW;
  const { trail } = game.rehearsal;
  const points = [
    ...trail,
    game.middleAt(0),
    along(game.middleAt(0), { x: game.settings.walk, y: 0 }, trail.length),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const edges = {
    left: Math.min(left, Math.min(...xs) - 1.5),
    right: Math.max(right, Math.max(...xs) + 1.5),
  };
  // The score lies over the top.
  const zoom = Math.max(
    1,
    (edges.right - edges.left) / (right - left),
    (1.15 * Math.max(...ys)) / top,
  );
  return { ...edges, bottom: bottom * zoom, top: top * zoom };
}

function targetHandle(game: MinecraftGame): Handle {
  return {
    label: 'Target',
    place: game.middleAt(game.tick),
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

const REMEDIES = {
  range: 'Bring the target nearer, or take a faster item.',
  wall: 'Bring the target nearer.',
};

function caption({ plan: { shot, look }, shown, rehearsal, settings }: MinecraftGame): string {
  const pitch = `at pitch ${fixed(look.pitch, 2)}° (in the game, negative is up)`;
  const ours = rehearsal.hit
    ? `The solved shot hits after ${shot.time.toFixed(1)} ticks, ${pitch}.`
    : refusal(shot, REMEDIES);
  return [ours, shown.at(-1)?.caption, versionNote(settings)].filter(Boolean).join(' ');
}

export const minecraft: SceneKind = {
  description:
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

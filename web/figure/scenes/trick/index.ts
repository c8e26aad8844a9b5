import { confine } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, SceneKind } from '../scene.js';
import { counted, sentences } from '../words.js';
import { ARENA, DT, wallsOf } from './arena.js';
import { TrickGame } from './game.js';
import { drawTrickGame } from './picture.js';

const PIECES = {
  cannon: 'Shooter',
  'wall-a': 'Upright wall',
  'wall-b': 'Level wall',
  bumper: 'Bumper',
  planet: 'Planet',
} as const;
const NAMES = Object.keys(PIECES) as (keyof typeof PIECES)[];

function handles(game: TrickGame): Handle[] {
  const { settings } = game;
  const [upright, level] = wallsOf(settings);
  const bodies: Record<string, Handle['body']> = { 'wall-a': upright, 'wall-b': level };
  const pieces = NAMES.map(
    (name): Handle => ({
      label: PIECES[name],
      place: settings[name],
      body: bodies[name],
      knob: name in bodies,
      moveTo: (place) => ({ [name]: confine(place, LIMITS.arena) }),
    }),
  );
  return pieces.concat({
    label: 'Target',
    place: game.targetAt(game.steps),
    grip: settings.goal,
    home: settings.goal,
    moveTo: (place) => ({ goal: confine(place, LIMITS.goal) }),
  });
}

function caption(game: TrickGame): string {
  const { ways, chosen } = game;
  if (!chosen) {
    const piece = game.arena.pieceOverCannon;
    const reason = piece
      ? `The cannon is inside the ${PIECES[piece].toLowerCase()}`
      : 'No way to the target was found in this round';
    return sentences(`${reason}, so it holds its fire.`, game.advice);
  }
  const bounces = chosen.flown.bounces.length;
  const route = bounces > 0 ? `after ${counted(bounces, 'bounce')}` : 'with no bounce';
  return `It found ${counted(ways.length, 'way')} to the target. The dotted one hits in ${chosen.shot.time.toFixed(2)} s, ${route}.`;
}

export const trick: SceneKind = {
  description: () =>
    'A cannon in space finds the ways to hit a moving target: off two rails, two walls and a bumper, and bent by the pull of a planet. It fires each in turn.',
  layers: ['arcs', 'lead'],
  reads: [...NAMES, 'goal', 'pull', 'bounces'],
  controls: () => ['pull', 'bounces'],
  create(settings, emit) {
    const game = new TrickGame(settings, emit);
    return {
      dt: DT,
      world: ARENA,
      configure: (next) => game.configure(next),
      step: () => game.step(),
      skip: (steps) => game.skip(steps),
      bookmark: () => ({ steps: `${game.steps}` }),
      draw: (pen, blend) => drawTrickGame(pen, game, blend),
      handles: () => handles(game),
      readouts: () => game.score.readouts(),
      caption: () => caption(game),
      code: () => game.code(),
    };
  },
};

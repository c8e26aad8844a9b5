import { STAGE } from '../../draw/landscape.js';
import { along, confine, minus, ORIGIN, type Point, wallBox } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, SceneKind } from '../scene.js';
import { DT } from './bow.js';
import { caption } from './caption.js';
import { ArcherGame } from './game.js';
import { drawArcherGame, VELOCITY_SECONDS } from './picture.js';
import { WALL_WIDTH } from './wall.js';

function handles({ settings, now }: ArcherGame): Handle[] {
  // The motion starts afresh from here, but a jumper goes back to the level that it jumps from.
  const y = settings.target === 'jumping' ? settings.position.y : now.position.y;
  const position = confine({ x: now.position.x, y }, LIMITS.position);
  const all: Handle[] = [
    {
      label: 'Shooter',
      place: settings.from,
      moveTo: (place) => ({ from: confine(place, LIMITS.from) }),
    },
    {
      label: 'Wall',
      place: settings.wall,
      body: wallBox(settings.wall, WALL_WIDTH),
      knob: true,
      moveTo: (place) => ({ wall: confine(place, LIMITS.wall) }),
    },
    {
      label: 'Target',
      place: now.position,
      grip: position,
      home: settings.position,
      moveTo: (place) => ({ position: confine(place, LIMITS.position) }),
    },
  ];
  if (settings.target === 'still' || settings.target === 'pointer') return all;
  return all.concat({
    label: 'Velocity',
    place: along(now.position, now.velocity, VELOCITY_SECONDS),
    knob: true,
    clearOf: now.position,
    home: along(now.position, settings.velocity, VELOCITY_SECONDS),
    moveTo(place) {
      const velocity = along(ORIGIN, minus(place, now.position), 1 / VELOCITY_SECONDS);
      return { position, velocity: confine(velocity, LIMITS.velocity) };
    },
  });
}

export const archer: SceneKind = {
  description:
    'An archer shoots over a wall at a moving target. Solved arrows allow for drag, wind and the ' +
    "target's course. Textbook arrows follow a parabola's aim.",
  layers: ['arcs', 'lead', 'reach', 'textbook'],
  reads: [
    'target',
    'rule',
    'speed',
    'time',
    'apex',
    'pitch',
    'ground-speed',
    'arc',
    'drag',
    'wind',
    'from',
    'position',
    'velocity',
    'wall',
  ],
  controls: ({ rule, arc }) => [
    'target',
    'rule',
    ...(rule === 'min' ? [] : [rule]),
    ...(rule === 'speed' || arc === 'high' ? (['arc'] as const) : []),
    'drag',
    'wind',
  ],
  create(settings, emit) {
    const game = new ArcherGame(settings, emit);
    const follows = (): boolean => game.settings.target === 'pointer';
    const follow = (pointer: Point | undefined): void => {
      game.pointer = pointer ?? game.now.position;
    };
    return {
      dt: DT,
      world: STAGE,
      configure: (next) => game.configure(next),
      step: () => game.step(),
      skip: (steps) => game.skip(steps),
      bookmark: () =>
        follows()
          ? { position: confine(game.now.position, LIMITS.position) }
          : { steps: `${game.steps}` },
      get follow() {
        return follows() ? follow : undefined;
      },
      draw: (pen, blend) => drawArcherGame(pen, game, blend),
      handles: () => handles(game),
      readouts: () => game.score.readouts(game.settings.layers.has('textbook') && 'textbook'),
      caption: () => caption(game),
      code: () => game.bow.code(game.now, game.plan),
    };
  },
};

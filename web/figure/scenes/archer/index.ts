import { stageAt } from '../../draw/zoom.js';
import { along, confine, minus, ORIGIN, type Point, wallBox } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, SceneKind } from '../scene.js';
import { DT } from './bow.js';
import { caption } from './caption.js';
import { ArcherGame } from './game.js';
import { drawArcherGame, VELOCITY_SECONDS } from './picture.js';
import { WALL_WIDTH } from './wall.js';

function handles({ settings, now }: ArcherGame): Handle[] {
  // A new velocity starts the motion afresh from here, but a jumper goes back to the level that it jumps from.
  const y = settings.target === 'jumping' ? settings.position.y : now.position.y;
  const position = confine({ x: now.position.x, y }, LIMITS.position);
  // A target with a beat is moved by moving the whole beat.
  const start = settings.target === 'pointer' ? now.position : settings.position;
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
      grip: start,
      home: start,
      moveTo: (place) => ({ position: confine(place, LIMITS.position) }),
    },
  ];
  if (settings.target === 'still' || settings.target === 'pointer') return all;
  return all.concat({
    label: 'Velocity',
    place: along(now.position, now.velocity, VELOCITY_SECONDS),
    knob: true,
    clearOf: now.position,
    moveTo(place) {
      const velocity = along(ORIGIN, minus(place, now.position), 1 / VELOCITY_SECONDS);
      return { position, velocity: confine(velocity, LIMITS.velocity) };
    },
  });
}

export const archer: SceneKind = {
  description: ({ projectile }) =>
    projectile === 'grenade'
      ? 'A person throws grenades over a wall at a moving target. A dotted line previews each solved throw, ' +
        "which allows for drag, wind and the target's course. Textbook throws follow a parabola's aim."
      : 'An archer shoots over a wall at a moving target. Solved arrows allow for drag, wind and the ' +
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
    'projectile',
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
    'projectile',
  ],
  create(settings, emit) {
    const game = new ArcherGame(settings, emit);
    const follows = (): boolean => game.settings.target === 'pointer';
    const follow = (pointer: Point | undefined): void => {
      game.pointer = pointer ?? game.now.position;
    };
    return {
      dt: DT,
      get world() {
        return stageAt(game.zoom);
      },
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

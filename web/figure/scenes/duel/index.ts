import { STAGE } from '../../draw/landscape.js';
import { along, confine, minus, ORIGIN } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, Readout, SceneKind } from '../scene.js';
import { AIM_COLOURS, AIM_LABELS } from '../score.js';
import { caption } from './caption.js';
import { DuelGame } from './game.js';
import { drawDuelGame, THROW_SECONDS } from './picture.js';
import { DT, READER, SIDES } from './yard.js';

/** It leaves out the ground, from which a finger can still scroll the page. */
const FIELD = { ...STAGE, bottom: 0, top: SIDES.top };
/** A drag in the field moves the arrow's tip by this share of its own length, for a finer aim. */
const FIELD_GAIN = 1 / 3;
/** In m/s, for each press of a key. */
const KEY_STEP = 0.5;

function handles(game: DuelGame): Handle[] {
  const { hand } = READER;
  /** It holds the point that the grenade would reach in so many seconds. */
  const holding = (seconds: number) => {
    const grip = along(hand, game.settings.throw, seconds);
    return {
      grip,
      home: grip,
      nudge: KEY_STEP * seconds,
      moveTo: (place) => ({
        throw: confine(along(ORIGIN, minus(place, hand), 1 / seconds), LIMITS.throw),
      }),
      release: () => game.release(),
    } satisfies Partial<Handle>;
  };
  const tip = holding(THROW_SECONDS);
  return [
    { label: 'Thrower', place: hand, body: FIELD, ...holding(THROW_SECONDS / FIELD_GAIN) },
    { label: 'Throw', place: tip.grip, knob: true, clearOf: hand, ...tip },
  ];
}

const readouts = (game: DuelGame): Readout[] =>
  (['reader', 'solved'] as const).map((side) => ({
    label: AIM_LABELS[side],
    value: `health ${game.round.health[side]}, won ${game.roundsWonBy(side)}`,
    colour: AIM_COLOURS[side],
  }));

export const duel: SceneKind = {
  description: () =>
    'Two fighters take turns to lob bouncing grenades over a wall, and three hits win a round. You throw the left ones. The opponent dodges them or shoots them down, and answers with bank shots on a fuse.',
  layers: ['arcs', 'lead'],
  layerLabels: { lead: 'Blast' },
  reads: ['skill', 'fuse', 'throw', 'game'],
  controls: () => ['skill', 'fuse'],
  create(settings, emit, save) {
    const game = new DuelGame(settings, emit, save);
    return {
      dt: DT,
      world: STAGE,
      configure: (next) => game.configure(next),
      step: () => game.step(),
      skip: (steps) => game.skip(steps),
      bookmark: () => game.bookmark(),
      draw: (pen, blend) => drawDuelGame(pen, game, blend),
      handles: () => handles(game),
      readouts: () => readouts(game),
      caption: () => caption(game),
      code: () => game.round.terms.yard.code(game.round.toss),
    };
  },
};

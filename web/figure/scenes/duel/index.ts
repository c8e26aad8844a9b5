import { STAGE } from '../../draw/landscape.js';
import { along, confine, length, minus, ORIGIN } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import type { Handle, SceneKind } from '../scene.js';
import { counted } from '../words.js';
import { DuelGame, type Grenade, READER } from './game.js';
import { drawDuelGame, THROW_SECONDS } from './picture.js';
import { BLAST, DT } from './yard.js';

/** A link replays a duel from its start, for at most so many steps. */
const LONGEST_REPLAY = 7200;

const DEFENCES = {
  safe: 'will burst too far off, so he stands his ground.',
  caught: 'will catch him: he has not seen it.',
  dodges: 'would catch him, so he runs.',
  shoots: 'would catch him, so he shoots it down.',
};

function handles(game: DuelGame): Handle[] {
  const { hand } = READER;
  const tip = along(hand, game.settings.throw, THROW_SECONDS);
  const throwing = {
    home: tip,
    nudge: 0.5 * THROW_SECONDS,
    moveTo: (place) => ({
      throw: confine(along(ORIGIN, minus(place, hand), 1 / THROW_SECONDS), LIMITS.throw),
    }),
    release: () => game.release(),
  } satisfies Partial<Handle>;
  return [
    { label: 'Thrower', place: hand, ...throwing },
    { label: 'Throw', place: tip, knob: true, clearOf: hand, ...throwing },
  ];
}

function story({ aim, foreseen, defence }: Grenade, { isTouched, toss }: DuelGame): string {
  if (aim === 'reader')
    return `${isTouched ? 'Your' : 'The left'} grenade ${DEFENCES[defence?.kind ?? 'safe']}`;
  const miss = length(minus(foreseen.position, READER.middle));
  const excuse = toss.shot.status === 'scattered' ? ', as his skill allows' : '';
  const fate = miss <= BLAST ? 'hits' : `bursts ${miss.toFixed(1)} m off${excuse}`;
  return `His grenade ${fate}${miss > BLAST && excuse ? ',' : ''} after ${counted(foreseen.bounces.length, 'bounce')}.`;
}

function caption(game: DuelGame): string {
  const latest = game.flying('reader') ?? game.flying('solved') ?? game.grenades.at(-1);
  const advice = game.isTouched
    ? 'Drag to aim, and let go or press Enter to throw.'
    : 'It plays itself until you drag the arrow.';
  return `${latest ? story(latest, game) : ''} ${advice}`.trim();
}

export const duel: SceneKind = {
  description:
    'Two fighters lob bouncing grenades over a wall. You throw the left ones. The opponent dodges them or shoots them down, and answers with bank shots on a fuse.',
  layers: ['arcs', 'lead'],
  layerLabels: { lead: 'Blast' },
  reads: ['skill', 'fuse', 'throw'],
  controls: () => ['skill', 'fuse'],
  create(settings, emit) {
    const game = new DuelGame(settings, emit);
    return {
      dt: DT,
      world: STAGE,
      configure: (next) => game.configure(next),
      step: () => game.step(),
      skip: (steps) => Math.min(steps, LONGEST_REPLAY),
      bookmark: () =>
        game.isTouched || game.steps > LONGEST_REPLAY ? {} : { steps: `${game.steps}` },
      draw: (pen, blend) => drawDuelGame(pen, game, blend),
      handles: () => handles(game),
      readouts: () => game.score.readouts('reader'),
      caption: () => caption(game),
      code: () => game.yard.code(game.toss),
    };
  },
};

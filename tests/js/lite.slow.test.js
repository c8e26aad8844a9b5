// A call into a feature that is absent would trap. So these run on copies with the fewest add-ons.
import { expectSameBits } from './support/copies.js';
import { PLAIN, plant } from './support/planting.js';
import { dice } from './support/random.js';
import { seeds } from './support/rates.js';
import { plantBank } from './support/rooms.js';
import { CLOSED_FORMS, FAMILIES, FORCE_FAMILIES } from './support/worlds.js';

/** A physics as plain data, with its callbacks. */
const dataOf = ({ physics }) => ({ ...physics });

/** One further use of a launcher. Each that is tried by itself shows what it needs. */
const USES = [
  (_, aim) => aim({ previous: aim() }),
  (_, aim) => aim({ radius: 2 }),
  (_, aim) => aim({ skill: { hitChance: 0.3, radius: 1, seed: 5 } }),
  (_, aim) => aim({ accept: ({ time }) => time > 2 }),
  (_, aim) => aim({ targetFloor: [0, -30, 0] }),
  (bow) => bow.range(-1),
  (bow) => bow.trace({ origin: [0, 0], velocity: [3, 4], time: 1 }),
  (bow) => bow.aimMany({ from: new Float64Array(3), position: Float64Array.of(9, 1, 0) }),
  (bow, _, from, target, options) => bow.aimAll(from, target, options),
  (bow, _, from, target, options) => {
    const search = bow.search(from, target, options);
    return [search.run(20), search.shot];
  },
];

/** Some targets are moved, so that best tries are made too. */
function gameOf({ seed, bow, config, from, target, options }, use) {
  const start = dice(seed).chance(0.4) ? [from[0] - 900, from[1] - 300, from[2]] : from;
  return ({ launcher }) => {
    const own = launcher({ ...config, physics: dataOf(bow) });
    const aim = (more) => own.aim(start, target, { ...options, ...more });
    return [aim(), aim({ arc: 'high' }), use?.(own, aim, start, target, options)];
  };
}

test.each([...CLOSED_FORMS, 'acceleration'])('the core alone has the same bits: %s', (family) => {
  for (const seed of seeds(200)) {
    const form = ['still', 'steady', 'accelerating'][seed % 3];
    const scene = plant(seed, { family, form, ...PLAIN });
    if (scene.rule === 'min') delete scene.config.maxTime;
    expect([seed, expectSameBits(seed, gameOf(scene))]).toEqual([seed, []]);
  }
});

test.each([...FAMILIES, ...FORCE_FAMILIES, 'own-step'])(
  'the add-ons that it asks for give the same bits: %s',
  (family) => {
    for (const seed of seeds(3 * USES.length)) {
      const scene = plant(seed, { family, ...(seed % 2 && { ...PLAIN, form: 'steady' }) });
      expectSameBits(seed, gameOf(scene, USES[seed % USES.length]));
    }
  },
);

test.each(['speed', 'time', 'min', 'apex', 'impactPitch'])('so do bank shots under %s', (rule) => {
  for (const seed of seeds(4)) {
    const through = seed % 2 ? 'cast' : 'blocked';
    const scene = plantBank(seed, { rule, through });
    const game = (library) =>
      scene.bowWith(library, { maxFlights: 100 }).aim([0, 0], scene.target, scene.aimOptions);
    expect(expectSameBits(seed, game)).toContain(through === 'cast' ? 'casts' : 'surfaces');
  }
});

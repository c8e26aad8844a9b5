// A call into a feature that is absent would trap. So these run on copies with the fewest add-ons.
import { plantControlled } from './support/controlled.js';
import { expectSameBits } from './support/copies.js';
import { PLAIN, plant } from './support/planting.js';
import { dice } from './support/random.js';
import { seeds } from './support/rates.js';
import { plantRelease } from './support/releases.js';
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

test.each([{ mounts: true }, { legs: true }])('so do launchers with %j', (given) => {
  // A batch would need a mount of its own.
  const uses = USES.filter((use) => !`${use}`.includes('aimMany'));
  for (const seed of seeds(4 * uses.length)) {
    const family = ['stepped', 'platform', 'rocket', 'own-step'][seed % 4];
    const scene = plant(seed, { family, ...PLAIN, form: 'steady', ...given });
    expectSameBits(seed, gameOf(scene, uses[seed % uses.length]));
  }
});

test('so do releases, with and without controls', () => {
  for (const seed of seeds(2 * USES.length)) {
    const scene = plantRelease(seed, CLOSED_FORMS[seed % 2], { form: 'steady' });
    const config = { velocity: scene.launch, maxTime: 8 };
    expect(expectSameBits(seed, gameOf({ ...scene, config }, USES[seed % USES.length]))).toContain(
      'releases',
    );
  }
  const scene = plantControlled('parachute', 1);
  const config = { ...scene.config, maxTime: 4 };
  expectSameBits(
    1,
    gameOf({ ...scene, config, from: [0, 0, 0] }, (bow) => bow.range(-9)),
  );
});

test.each(['speed', 'time', 'min', 'apex', 'impactPitch'])('so do bank shots under %s', (rule) => {
  for (const seed of seeds(4)) {
    const through = seed % 2 ? 'cast' : 'blocked';
    const scene = plantBank(seed, { rule, through });
    const game = (library) =>
      scene.bowWith(library, { maxFlights: 100 }).aim([0, 0], scene.target, scene.aimOptions);
    expect(expectSameBits(seed, game)).toContain(through === 'cast' ? 'casts' : 'surfaces');
  }
});

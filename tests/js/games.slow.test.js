import { BLAST, duel, SWEPT } from './support/artillery.js';
import { loadRapier } from './support/engines.js';
import { throwGrenade } from './support/grenade.js';
import { seeds } from './support/rates.js';

const countOf = (results, test) => results.filter(test).length;

test.each([11, 'min'])(
  'artillery at a speed of %s hits as often as a sweep, in fewer flights',
  (speed) => {
    const duels = seeds(80).map((seed) => duel(seed, speed));
    const swept = countOf(duels, ({ sweepHits }) => sweepHits());
    expect(countOf(duels, ({ shot, miss }) => shot.hit && miss > BLAST)).toBe(0);
    expect(swept).toBeGreaterThan(40);
    expect(countOf(duels, ({ blastMiss }) => blastMiss <= BLAST)).toBeGreaterThanOrEqual(swept);
    expect(duels.reduce((sum, { flights }) => sum + flights, 0) / duels.length).toBeLessThan(SWEPT);
  },
  200_000,
);

test('nine in ten grenades in real Rapier go off within 1 m', async () => {
  const { library } = await loadRapier('@dimforge/rapier3d-compat');
  const throws = seeds(40).map((seed) => throwGrenade(library, seed, 100));
  expect(countOf(throws, ({ shot, miss }) => shot.hit && miss > 1)).toBe(0);
  expect(countOf(throws, ({ miss }) => miss <= 1)).toBeGreaterThanOrEqual(36);
}, 200_000);

import { BLAST, duel, SWEPT } from './support/artillery.js';
import { loadRapier } from './support/engines.js';
import { throwGrenade } from './support/grenade.js';

const countOf = (results, test) => results.filter(test).length;

test.each([11, 'min'])(
  'artillery at a speed of %s hits as often as a sweep, in fewer flights',
  (speed) => {
    const duels = Array.from({ length: 80 }, (_, i) => duel(1000 + i, speed));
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
  const throws = Array.from({ length: 40 }, (_, i) => throwGrenade(library, 1000 + i, 100));
  expect(countOf(throws, ({ shot, miss }) => shot.hit && miss > 1)).toBe(0);
  expect(countOf(throws, ({ miss }) => miss <= 1)).toBeGreaterThanOrEqual(36);
}, 200_000);

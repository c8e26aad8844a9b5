// Follows docs/tutorial.md in an empty project, and plays the game that each step leaves.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { useProject } from '../js/support/scratch.js';
import { useSite } from './support/pages.js';

const project = useProject();
const site = useSite(() => {}, { policy: null });

const text = readFileSync(join(root, 'docs', 'tutorial.md'), 'utf8');
const blocksOf = (language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
const [game, physics, aimed, spoiled] = blocksOf('javascript');
const withShoot = (shoot) => game.replace('function shoot() {}', shoot) + physics;
const changed = (from, to) => {
  expect(text).toContain(`\`${to}\``);
  return withShoot(aimed).replace(from, to);
};

/** Runs so many seconds of the game on a clock of the test's own, and returns its score. */
async function play(main, seconds) {
  project.write('index.html', `${blocksOf('html')[0]}<link rel="icon" href="data:,">`);
  project.write('main.js', main);
  project.tool('vite', 'build', '--base=./');
  cpSync(join(project.folder, 'dist'), site.folder, { recursive: true });
  const page = await site.open('index.html');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.reload();
  await page.clock.runFor(1000 * seconds);
  const [hits, shots] = (await page.locator('output').textContent()).match(/\d+/g).map(Number);
  return { hits, shots };
}

test('before it aims, the game runs and nobody shoots', async () => {
  expect(await play(game, 2)).toEqual({ hits: 0, shots: 0 });
});

// The player first turns round at 6.6 s. By 6.5 s, 7 arrows have left, and the last is in the air.
// A lob takes 1.6 s, so two of those are.
test.each([
  ['the first bow', () => withShoot(aimed), { hits: 6, shots: 7 }],
  ['a fixed time', () => changed('speed: 800', 'time: 1'), { hits: 6, shots: 7 }],
  ['a fixed apex', () => changed('speed: 800', 'apex: 120'), { hits: 5, shots: 7 }],
])('with %s, each arrow hits a player who runs straight on', async (_, main, score) => {
  expect(await play(main(), 6.5)).toEqual(score);
});

test('a slow bow holds fire while the player is out of range', async () => {
  const { hits, shots } = await play(changed('speed: 800', 'speed: 400'), 6.5);
  expect(hits).toBe(shots);
  expect(shots).toBeGreaterThan(0);
  expect(shots).toBeLessThan(7);
});

test('with skill, about half of the arrows hit', async () => {
  const { hits, shots } = await play(withShoot(spoiled), 60);
  expect(hits / shots).toBeGreaterThan(0.3);
  expect(hits / shots).toBeLessThan(0.7);
});

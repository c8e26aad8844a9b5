// What every example game does.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { EXAMPLES, writeDemo, writeExamples } from '../../scripts/lib/site.mjs';
import { accessibilityFaults, overflow, useSite } from './support/pages.js';

const site = useSite(
  async (folder) => {
    await writeDemo(folder);
    await writeExamples(folder);
  },
  { policy: null },
);
const PHONE = { viewport: { width: 375, height: 700 }, reducedMotion: 'reduce' };

test.each(EXAMPLES)('the source of the %s example holds each module that it imports', (name) => {
  const source = readFileSync(join(site.folder, 'examples', name, 'source.txt'), 'utf8');
  const imported = [...source.matchAll(/from '\.\/([\w-]+)\.js'/g)].map(([, file]) => `${file}.ts`);
  expect(imported).not.toEqual([]);
  for (const file of imported)
    expect(source).toContain(readFileSync(join(root, 'web', 'examples', name, file), 'utf8'));
});

test.each(EXAMPLES)('the %s example keeps the theme that was chosen in the demo', async (name) => {
  const page = await site.open('?paused&theme=dark', { ...PHONE, colorScheme: 'light' });
  await page.goto(`${site.url}examples/${name}/index.html`);
  const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(paper).toBe('rgb(12, 16, 29)');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test.each(EXAMPLES)('the %s example runs, and its shots hit', async (name) => {
  const page = await site.open(`examples/${name}/index.html`, PHONE);
  const score = await page.waitForFunction(() => {
    const [hits, shots] = document.getElementById('score').textContent.match(/\d+/g).map(Number);
    return shots >= 5 && { hits, shots };
  });
  const { hits, shots } = await score.jsonValue();
  expect(hits).toBe(shots);
  expect(await overflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
});

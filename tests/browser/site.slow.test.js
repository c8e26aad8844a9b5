// The docs and the examples, as `npm run site` writes them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { writeDemo, writeDocs, writeExamples } from '../../scripts/lib/site.mjs';
import { writeTarball } from '../../scripts/lib/tarball.mjs';
import { play } from './support/figures.js';
import { overflow, useSite } from './support/pages.js';

const site = useSite(
  async (folder) => {
    await writeDemo(folder);
    await writeExamples(folder);
    writeTarball(folder);
    writeDocs(folder);
  },
  { policy: null },
);
const PHONE = { viewport: { width: 375, height: 700 }, reducedMotion: 'reduce' };
const DOCS = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'));

test('every link and asset of every page is relative, and is there', () => {
  const pages = readdirSync(site.folder, { recursive: true }).filter((file) =>
    file.endsWith('.html'),
  );
  const broken = pages.flatMap((page) => {
    const html = readFileSync(join(site.folder, page), 'utf8');
    return [...html.matchAll(/<(\w+)\b[^>]*?\s(?:href|src)="([^"#?]+)/g)]
      .filter(([, tag, address]) => !(tag === 'a' && address.startsWith('https://')))
      .filter(([, , address]) => !existsSync(join(site.folder, dirname(page), address)))
      .map(([, , address]) => `${page}: ${address}`);
  });
  expect(pages.length).toBeGreaterThan(DOCS.length + 30);
  expect(broken).toEqual([]);
});

test.each(DOCS)('docs/%s is a page that fits a phone, and its figures run', async (file) => {
  const prose = readFileSync(join(root, 'docs', file), 'utf8').replace(/^```[\s\S]*?^```/gm, '');
  const page = await site.open(`docs/documents/${file.replace(/md$/, 'html')}`, PHONE);
  const figures = await page.locator('leadshot-figure').all();
  expect(figures).toHaveLength(prose.match(/^<leadshot-figure/gm)?.length ?? 0);
  for (const figure of figures) {
    const { shot, volley } = await play(figure, 60);
    expect(await figure.locator('[role=alert]').textContent()).toBe('');
    expect(shot.length + volley.length).toBeGreaterThan(0);
    // What is inside the tag is hidden here, so that must not be the caption.
    expect((await figure.evaluate(({ textContent }) => textContent)).trim()).toBe('');
    expect(await figure.locator('[part=caption]').isVisible()).toBe(true);
  }
  expect(await overflow(page)).toBe(0);
});

test('the API reference is made from the types of each entry point', async () => {
  const page = await site.open('docs/modules/leadshot.html');
  const text = () => page.locator('.col-content').textContent();
  for (const entry of ['engines', 'minecraft', 'classic', 'figure']) {
    await page.goto(`${site.url}docs/modules/leadshot_${entry}.html`);
    expect(await text()).toContain(`leadshot/${entry}`);
  }
  await page.goto(`${site.url}docs/interfaces/leadshot.Launcher.html`);
  expect(await text()).toContain('Aims many shots at once.');
  await page.goto(`${site.url}docs/types/leadshot_minecraft.Item.html`);
  expect(await text()).toContain('"ender_pearl"');
});

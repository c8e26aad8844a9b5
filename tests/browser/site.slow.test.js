// The docs and the examples, as `npm run site` writes them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { writeDemo, writeDocs, writeExamples } from '../../scripts/lib/site.mjs';
import { play } from './support/figures.js';
import { accessibilityFaults, overflow, useSite } from './support/pages.js';

const site = useSite(
  async (folder) => {
    await writeDemo(folder);
    await writeExamples(folder);
    writeDocs(folder);
  },
  { policy: null },
);
const PHONE = { viewport: { width: 375, height: 700 }, reducedMotion: 'reduce' };
const EXAMPLES = ['tower-defence', 'three-rapier'];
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

test('the tower defence builds only on a click in the open, for gold, and goes on with a clear road', async () => {
  const page = await site.open('examples/tower-defence/index.html');
  await page.waitForFunction(() => /^[1-9]/.test(document.getElementById('score').textContent));
  const box = await page.locator('canvas').boundingBox();
  const at = (x, y) => [box.x + (box.width * x) / 1280, box.y + (box.height * y) / 720];
  const built = () =>
    page.evaluate(() => {
      const [gold, kills] = ['gold', 'kills'].map((id) =>
        Number(document.getElementById(id).textContent),
      );
      return [(50 + 3 * kills - gold) / 25, document.getElementById('news').textContent];
    });
  await page.mouse.click(...at(200, 240), { button: 'right' });
  await page.mouse.move(...at(60, 400));
  await page.mouse.down();
  await page.mouse.move(...at(200, 240), { steps: 3 });
  await page.mouse.up();
  expect(await built()).toEqual([0, '']);
  for (const [x, y, wanted] of [
    [330, 300, [0, 'That is too near the road.']],
    [200, 240, [1, '']],
    [210, 250, [1, 'A tower stands there already.']],
  ]) {
    await page.mouse.click(...at(x, y));
    expect(await built()).toEqual(wanted);
  }
  // More than were on the road at the start.
  await page.waitForFunction(() => Number(document.getElementById('kills').textContent) > 12);
});

test.each(EXAMPLES)('the source of the %s example holds each module that it imports', (name) => {
  const source = readFileSync(join(site.folder, 'examples', name, 'source.txt'), 'utf8');
  const imported = [...source.matchAll(/from '\.\/(\w+)\.js'/g)].map(([, file]) => `${file}.ts`);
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

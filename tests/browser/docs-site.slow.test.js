// Finding and reading things in the docs: search, links to guides, phones and themes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { writeDemo, writeDocs } from '../../scripts/lib/site.mjs';
import { writeTarball } from '../../scripts/lib/tarball.mjs';
import { runIn } from '../js/support/scratch.js';
import { play, skyOf } from './support/figures.js';
import { frames, overflow, useSite } from './support/pages.js';

const site = useSite(
  async (folder) => {
    await writeDemo(folder);
    writeTarball(folder);
    writeDocs(folder);
  },
  { policy: null },
);
const PHONE = { viewport: { width: 375, height: 700 }, reducedMotion: 'reduce' };

const read = (file) => readFileSync(join(site.folder, 'docs', file), 'utf8');
const unpack = (file) => JSON.parse(inflateSync(Buffer.from(read(file).split('"')[1], 'base64')));
const allPages = () =>
  readdirSync(join(site.folder, 'docs'), { recursive: true }).filter((file) =>
    file.endsWith('.html'),
  );
const isGuide = (file) => file === 'index.html' || file.startsWith('documents');
const guideLinks = (file) =>
  [...read(file).matchAll(/class="guide-link">Guide: <a href="([^"]+)/g)].map(([, href]) =>
    join(dirname(file), href),
  );

async function visit(page, file) {
  await page.goto(`${site.url}docs/${file}`);
  await page.waitForFunction(() => document.body.style.display !== 'none');
}

async function search(page, words) {
  await page.getByRole('button', { name: 'Search' }).click();
  const results = page.locator('#tsd-search-results a');
  // TypeDoc ignores what is typed before its index is unpacked.
  while ((await results.count()) === 0) {
    await page.locator('#tsd-search-input').fill(words);
    await page.waitForTimeout(500);
  }
  return results;
}

test.each([
  ['Phaser', 'documents/engines.html#phaser-arcade'],
  ['Babylon', 'documents/engines.html#havok'],
  ['babylon.js', 'documents/engines.html#havok'],
  ['matter.js', 'documents/engines.html#matter'],
  ['three.js', 'documents/engines.html#threejs'],
  ['Pixi', 'documents/engines.html#pixi'],
  ['pixi.js', 'documents/engines.html#pixi'],
  ['my shot misses', 'documents/explain.html#my-shot-misses'],
  ['grenade', 'documents/recipes.html#a-fused-grenade'],
  ['install', 'index.html#install'],
  ['tarball', 'index.html#install'],
  ['content security policy', 'documents/imports.html#webassembly-in-a-file-of-its-own'],
  ['turnRate: 1', 'interfaces/leadshot.LauncherSettings.html#turnrate'],
  ['aimMany', 'interfaces/leadshot.Launcher.html#aimmany'],
])('a search for "%s" leads to %s, among the first three', async (words, address) => {
  const page = await site.open('docs/functions/leadshot.fly.html');
  const results = await search(page, words);
  const found = await results.evaluateAll((links) => links.map(({ href }) => href));
  expect(found.slice(0, 3)).toContain(`${site.url}docs/${address}`);
  await results.nth(found.indexOf(`${site.url}docs/${address}`)).click();
  await page.waitForURL(`**/${address}`);
  await page.locator(':target').waitFor();
});

test.each([
  ['a click', {}, (_, results) => results.first().click()],
  [
    'the keys',
    PHONE,
    ({ keyboard }) => keyboard.press('ArrowDown').then(() => keyboard.press('Enter')),
  ],
])('a result on the same page, chosen by %s, closes the search', async (_, options, choose) => {
  const page = await site.open('docs/documents/engines.html', options);
  await choose(page, await search(page, 'KAPLAY'));
  await page.locator('#tsd-search').waitFor({ state: 'hidden' });
  await page.waitForFunction(
    () => Math.abs(document.querySelector('#kaplay:target').getBoundingClientRect().top) < 200,
  );
  expect(await page.evaluate(() => document.body.style.overflow)).toBe('');
});

test('the sidebar parts the pages into guides, reference and internals, and has them all', () => {
  const parts = unpack('assets/navigation.js');
  expect(parts.map(({ text }) => text)).toEqual(['Guides', 'Reference', 'Internals']);
  const listed = parts.flatMap(({ children }) => children.map(({ path }) => path));
  const pages = allPages().filter((file) => /^(documents|modules)\//.test(file));
  expect(listed.sort()).toEqual(pages.sort());
});

test('every link to a section of a page leads to one', () => {
  const pageAt = (file, to) => (to ? join(dirname(file), to.replace(/\/$/, '/index.html')) : file);
  const broken = allPages()
    .filter(isGuide)
    .flatMap((file) =>
      [...read(file).matchAll(/<a href="([^":#]*)#([^"]+)"/g)]
        .filter(([, to, id]) => !read(pageAt(file, to)).includes(` id="${id}"`))
        .map(([, to, id]) => `${file}: ${to}#${id}`),
    );
  expect(broken).toEqual([]);
});

test('the tarball that the install section offers is a package that aims', async () => {
  const page = await site.open('docs/index.html');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^leadshot-.*\.tgz$/ }).click();
  const game = join(site.folder, 'game');
  await (await download).saveAs(join(game, 'leadshot.tgz'));
  writeFileSync(join(game, 'package.json'), '{}');
  runIn(game, 'npm', 'install', '--offline', '--no-audit', './leadshot.tgz');
  const aim = "require('leadshot').launcher({ time: 2 }).aim([0, 0], [10, 0]).velocity.y";
  expect(Number(runIn(game, process.execPath, '-p', aim))).toBeCloseTo(9.81, 9);
});

test('the search holds exactly the sections of the README and the guides', () => {
  const listed = unpack('assets/search.js').rows.map(({ url }) => url);
  const sections = allPages()
    .filter(isGuide)
    .flatMap((file) =>
      [...read(file).matchAll(/<h\d id="([^"]+)/g)].map(([, id]) => `${file}#${id}`),
    );
  expect(sections.length).toBeGreaterThan(100);
  expect(listed.filter((url) => isGuide(url.split('#')[0])).sort()).toEqual(sections.sort());
});

test('every page of the reference links to a guide, at a section that is there', () => {
  const pages = allPages().filter((file) => !isGuide(file));
  expect(pages.length).toBeGreaterThan(100);
  expect(pages.filter((file) => guideLinks(file).length === 0)).toEqual([]);
  const broken = pages.flatMap(guideLinks).filter((link) => {
    const [file, id] = link.split('#');
    return !read(file).includes(id ? ` id="${id}"` : '<h1');
  });
  expect(broken).toEqual([]);
});

test.each([
  ['modules/leadshot_engines', 'engines.html'],
  ['variables/leadshot_engines.arcade', 'engines.html#phaser-arcade'],
  ['functions/leadshot.fly', 'flights.html'],
  ['functions/leadshot.colliding', 'flights.html#surfaces'],
  ['functions/leadshot.path', 'targets.html#paths'],
  ['functions/leadshot.tracker', 'tracker.html'],
  ['types/leadshot.Batch', 'crowds.html#batches'],
  ['interfaces/leadshot.Launcher', 'crowds.html#choosing-targets'],
  ['interfaces/leadshot_minecraft.Shooter', 'minecraft.html'],
  ['classes/leadshot_figure.LeadshotFigure', 'figure.html'],
])('%s links to %s', (file, guide) => {
  expect(guideLinks(`${file}.html`)).toContain(`documents/${guide}`);
});

/** Runs in the page. */
function layoutFaults() {
  const faults = [];
  for (const code of document.querySelectorAll('.col-content code')) {
    // A block may wrap nowhere, and inline code only at a space.
    const pieces = code.closest('pre') ? /\S(.*\S)?/g : /\S+/g;
    const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: piece, index } of texts.currentNode.data.matchAll(pieces)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + piece.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        if (lines.size > 1) faults.push(`broken: ${piece}`);
      }
    }
  }
  for (const signature of document.querySelectorAll('.tsd-signature')) {
    const { height } = signature.getBoundingClientRect();
    signature.style.width = 'max-content';
    if (signature.getBoundingClientRect().height < height - 1) faults.push('a signature wraps');
    signature.style.width = '';
  }
  for (const table of document.querySelectorAll('table + table')) {
    const above = table.previousElementSibling.getBoundingClientRect();
    if (table.getBoundingClientRect().top - above.bottom < 8) faults.push('tables touch');
  }
  return faults;
}

test('on a phone, code keeps its lines and words, tables stand apart, and pages fit', async () => {
  const page = await site.open('docs/index.html', PHONE);
  const faults = [];
  for (const file of allPages()) {
    await visit(page, file);
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${file}: ${fault}`));
    if (await overflow(page)) faults.push(`${file}: too wide`);
  }
  expect(faults).toEqual([]);
}, 300_000);

test('a wide formula scrolls sideways, on one plain background', async () => {
  const page = await site.open('docs/documents/api.html', { ...PHONE, colorScheme: 'dark' });
  const formula = page.locator('pre code', { hasText: 'the downward part is cut' });
  await formula.hover();
  await page.mouse.wheel(100, 0);
  await page.waitForFunction((code) => code.scrollLeft > 0, await formula.elementHandle());
  const backgrounds = await page
    .locator('pre code')
    .evaluateAll((all) => all.map((code) => getComputedStyle(code).backgroundColor));
  expect([...new Set(backgrounds)]).toEqual(['rgba(0, 0, 0, 0)']);
});

test.each([
  ['dark', 'light', 'dark'],
  ['light', 'dark', 'light'],
  ['os', 'dark', 'dark'],
  ['os', 'light', 'light'],
])('with tsd-theme %s on a %s system, a page and its figure are %s', async (kept, os, wanted) => {
  const page = await site.open('docs/index.html', { ...PHONE, colorScheme: os });
  await page.evaluate((theme) => localStorage.setItem('tsd-theme', theme), kept);
  await visit(page, 'documents/recipes.html');
  const figure = page.locator('leadshot-figure').first();
  await figure.scrollIntoViewIfNeeded();
  await play(figure, 1);
  await frames(page);
  const paper = await page.evaluate(() =>
    getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number),
  );
  const shade = ([, green]) => (green < 128 ? 'dark' : 'light');
  const sky = await skyOf(figure);
  expect([shade(paper), shade(sky), sky[3]]).toEqual([wanted, wanted, 255]);
});

// A browser and a server for one test file, and pages that report what goes wrong in them.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../../scripts/lib/chromium.mjs';
import { serve } from '../../../scripts/lib/server.mjs';
import { root } from '../../../scripts/lib/shell.mjs';

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** Only a page that is broken waits this long, also on a slow machine. */
const PATIENCE = 90_000;
/** Milliseconds. A test that does not wait for Matter then fails on a fast machine too. */
const MATTER_DELAY = 300;
/** How many times slower pages run, to bring out a test that passes only on a fast machine. */
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 1);

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.route('**', (route) => sleep(25 * SLOWDOWN).then(() => route.fallback()));
}

/**
 * Serves what `fill(folder)` writes, from a sub-folder, for the tests of the calling file. A test
 * fails if one of its pages logs an error that it did not take, or asks another host for anything.
 */
export function useSite(fill, { policy = STRICT_POLICY } = {}) {
  let top, server, browser;
  const contexts = [];
  const site = {
    folder: '',
    url: '',
    errors: [],
    write: (file, text) => writeFileSync(join(site.folder, file), text),

    /** Resolves once the page's figures are ready. */
    async open(address, options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1200, height: 900 },
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE);
      const page = await context.newPage();
      page.on('pageerror', (error) => site.errors.push(error.message));
      page.on('console', (line) => line.type() === 'error' && site.errors.push(line.text()));
      await context.route(
        (url) => !url.href.startsWith(site.url),
        (route) => {
          site.errors.push(`asked for ${route.request().url()}`);
          return route.abort();
        },
      );
      await context.route('**/matter.min.js', (route) =>
        sleep(MATTER_DELAY).then(() => route.fallback()),
      );
      if (SLOWDOWN > 1) await slowDown(page);
      await page.goto(new URL(address, site.url).href);
      await page
        .locator('leadshot-figure')
        .evaluateAll((figures) => Promise.all(figures.map(({ ready }) => ready)));
      return page;
    },

    /** Opens an example with a script that runs before the page's own. */
    async openExample(name, script, options) {
      const page = await site.open(`examples/${name}/source.txt`, options);
      await page.addInitScript(script);
      await page.goto(`${site.url}examples/${name}/index.html`);
      return page;
    },
  };

  beforeAll(async () => {
    top = mkdtempSync(join(tmpdir(), 'leadshot-'));
    site.folder = join(top, 'sub', 'folder');
    mkdirSync(site.folder, { recursive: true });
    await fill(site.folder);
    server = await serve(top, { headers: policy ? { 'Content-Security-Policy': policy } : {} });
    site.url = `${server.url}sub/folder/`;
    browser = await launchChromium();
  }, 300_000);

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(site.errors.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
    rmSync(top, { recursive: true, force: true });
  });
  return site;
}

/** Resolves once the page has drawn this many more frames. */
export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** By how many pixels the page is wider than its window. */
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** The serious and critical findings of axe-core. */
export async function accessibilityFaults(page) {
  await page.evaluate(readFileSync(join(root, 'node_modules/axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() => axe.run());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`);
}

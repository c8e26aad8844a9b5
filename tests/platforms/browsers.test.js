// The lockstep corpus, and a smoke test of the demo and the figure. It leaves a screenshot of each
// page in build/platforms.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../scripts/lib/server.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { writeDemo } from '../../scripts/lib/site.mjs';
import { STRICT_POLICY } from '../browser/support/pages.js';
import { PACKAGES, pinned } from '../lockstep/builds.js';
import { hashesInPage, writeLockstepPage } from '../lockstep/page.js';
import { firefox, webkit } from './drivers.js';

const SHOTS = join(root, 'build', 'platforms');
const SITE = join(SHOTS, 'site');
const RECORDER = '<script src="errors.js"></script>';
let server;

beforeAll(async () => {
  rmSync(SHOTS, { recursive: true, force: true });
  mkdirSync(SITE, { recursive: true });
  await writeDemo(SITE);
  writeLockstepPage(SITE);
  const write = (file, text) => writeFileSync(join(SITE, file), text);
  write(
    'errors.js',
    `var errors = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
      addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? type)));`,
  );
  const demo = readFileSync(join(SITE, 'index.html'), 'utf8');
  write('index.html', demo.replace('<title>', `${RECORDER}<title>`));
  write(
    'host.html',
    `<!doctype html>${RECORDER}<script src="leadshot-figure.js"></script>
    <leadshot-figure target="still" controls="all"></leadshot-figure>`,
  );
  server = await serve(SITE, { headers: { 'Content-Security-Policy': STRICT_POLICY } });
});
afterAll(() => server?.close());

/** In the page: plays the figure on, and says what a visitor would see. */
async function play(steps) {
  const figure = document.querySelector('leadshot-figure');
  let hits = 0;
  figure.addEventListener('leadshot-result', ({ detail }) => {
    if (detail.aim === 'solved' && detail.hit) hits++;
  });
  figure.addEventListener('leadshot-volley', ({ detail }) => {
    hits = detail.hits;
  });
  await figure.ready;
  figure.step(steps);
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const part = (selector) => figure.shadowRoot.querySelector(selector);
  const canvas = part('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return {
    hits,
    colours: new Set(new Uint32Array(data.buffer)).size,
    width: canvas.clientWidth,
    caption: part('.caption').textContent,
    faults: [...errors, part('[role=alert]').textContent].filter(Boolean),
  };
}

function expectRunning({ hits, colours, width, caption, faults }) {
  expect(faults).toEqual([]);
  expect(hits).toBeGreaterThan(0);
  expect(colours).toBeGreaterThan(100);
  expect(width).toBeGreaterThan(500);
  expect(caption).toMatch(/\w/);
}

describe.each(Object.entries({ Firefox: firefox, WebKit: webkit }))('%s', (name, start) => {
  let browser;
  beforeAll(async () => {
    browser = await start();
  });
  afterAll(() => browser?.close());
  const keep = async (page) =>
    writeFileSync(join(SHOTS, `${name}-${page}.png`), await browser.screenshot());

  test.each(Object.keys(PACKAGES))('the %s build gives the pinned bits', async (build) => {
    await browser.goto(`${server.url}lockstep.html`);
    expect(await browser.evaluate(hashesInPage, build)).toEqual(pinned());
  });

  test.each(['archer', 'minecraft', 'engine', 'swarm', 'trick', 'duel'])(
    'the demo draws %s, and hits',
    async (scene) => {
      await browser.goto(`${server.url}?paused&scene=${scene}&skill=1`);
      expectRunning(await browser.evaluate(play, 500));
      await keep(scene);
    },
  );

  test('a figure in another page runs by itself, and its target can be dragged', async () => {
    await browser.goto(`${server.url}host.html`);
    const target = await browser.evaluate(async () => {
      const figure = document.querySelector('leadshot-figure');
      await new Promise((resolve) => figure.addEventListener('leadshot-result', resolve));
      window.released = new Promise((resolve) => addEventListener('pointerup', resolve));
      const { x, y, width } = figure.shadowRoot
        .querySelector('[title=Target]')
        .getBoundingClientRect();
      return { x: x + width / 2, y: y + width / 2 };
    });
    await browser.drag(target, { x: target.x - 100, y: target.y - 100 });
    const position = await browser.evaluate(async () => {
      const figure = document.querySelector('leadshot-figure');
      await window.released;
      return figure.getAttribute('position');
    });
    const [x, y] = position.split(',').map(Number);
    expect([x < 29, y > 4]).toEqual([true, true]);
    expectRunning(await browser.evaluate(play, 300));
    await keep('figure');
  });
});

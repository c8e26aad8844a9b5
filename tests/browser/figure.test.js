// <leadshot-figure> in someone else's page, under a strict Content-Security-Policy.
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../../scripts/lib/shell.mjs';
import { writeDemo } from '../../scripts/lib/site.mjs';
import {
  attributesOf,
  configure,
  handle,
  hostPage,
  middleOf,
  PHONE,
  play,
  skyOf,
  swipe,
} from './support/figures.js';
import { accessibilityFaults, frames, overflow, useSite } from './support/pages.js';

const site = useSite(writeDemo);
const LONG_TEXT = '<p>More.</p>'.repeat(150);

async function host(body, options) {
  site.write('host.html', hostPage(body));
  const page = await site.open('host.html', options);
  await frames(page);
  return { page, figure: page.locator('leadshot-figure').first() };
}

const nextEvent = (figure, type) =>
  figure.evaluate(
    (element, name) =>
      new Promise((resolve) => element.addEventListener(name, ({ detail }) => resolve(detail))),
    type,
  );

/** How many times the page's figures draw, in a few frames. */
const drawings = (page) =>
  page.evaluate(async () => {
    const { prototype } = CanvasRenderingContext2D;
    const { createLinearGradient } = prototype;
    let count = 0;
    prototype.createLinearGradient = function (...line) {
      count++;
      return createLinearGradient.apply(this, line);
    };
    for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
    prototype.createLinearGradient = createLinearGradient;
    return count;
  });

/** Waits, since observers report a frame or more after a change. */
async function untilDrawing(page, wanted) {
  while ((await drawings(page)) > 0 !== wanted);
}

test('with no attributes it shows the archer, who fires and hits unprompted', async () => {
  const { figure } = await host(
    '<leadshot-figure layers="arcs"></leadshot-figure><leadshot-figure></leadshot-figure>',
  );
  expect(await nextEvent(figure, 'leadshot-result')).toMatchObject({ aim: 'solved', hit: true });
  const bare = figure.page().locator('leadshot-figure').last();
  await bare.scrollIntoViewIfNeeded();
  expect((await nextEvent(bare, 'leadshot-shot')).shot.speed).toBeCloseTo(22, 9);
  expect(await bare.getByRole('img').getAttribute('aria-label')).toMatch(/^An archer/);
});

test('figures share one solver, even when the script is there twice', async () => {
  site.write(
    'count.js',
    `window.instances = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Real, given) => {
        const instance = new Real(...given);
        if (instance.exports.aim) instances++;
        return instance;
      },
    });`,
  );
  const { page } = await host(`<script src="count.js"></script>
    <leadshot-figure paused></leadshot-figure><script src="leadshot-figure.js"></script>
    <leadshot-figure paused scene="minecraft"></leadshot-figure>`);
  for (const figure of await page.locator('leadshot-figure').all()) {
    expect((await play(figure, 60)).shot.length).toBeGreaterThan(0);
  }
  expect(await page.evaluate(() => instances)).toBe(1);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('attributes take effect while it lives', async () => {
  const { figure } = await host('<leadshot-figure paused speed="30"></leadshot-figure>');
  const speed = async () => (await play(figure, 20)).shot[0].shot.speed;
  expect(await speed()).toBeCloseTo(30, 9);
  await configure(figure, { speed: '40', controls: 'drag wind', layers: 'arcs' });
  expect(await speed()).toBeCloseTo(40, 9);
  await frames(figure.page());
  expect(await figure.locator('label').allTextContents()).toEqual(['Drag', 'Wind']);
  expect(await figure.getByRole('button').count()).toBe(0);
  expect(await figure.locator('.readouts p').count()).toBe(0);
  await configure(figure, { speed: null });
  expect(await speed()).toBeCloseTo(22, 9);
});

test.each([
  ['speed', 'fast', 'speed must be a number from 1 to 200, got "fast".'],
  ['speed', '', 'speed must be a number from 1 to 200, got "".'],
  ['drag', '1e9', 'drag must be a number from 0 to 5, got "1e9".'],
  ['steps', '2.5', 'steps must be a whole number from 0 to 100000000, got "2.5".'],
  ['from', '3', 'from must be x,y with x from 1.5 to 42.5 and y from 2.1 to 19, got "3".'],
  [
    'scene',
    'constructor',
    'scene must be one of archer, minecraft, engine, swarm, trick, duel, got "constructor".',
  ],
  ['arc', '<b>bold</b>', 'arc must be one of low, high, got "<b>bold</b>".'],
  ['arc', 'x'.repeat(5000), `arc must be one of low, high, got "${'x'.repeat(24)}…".`],
])('a bad %s is told as text, and the default is used (%#)', async (name, value, message) => {
  const { figure } = await host('<leadshot-figure paused></leadshot-figure>');
  await configure(figure, { [name]: value });
  expect(await figure.getByRole('alert').textContent()).toBe(message);
  expect((await play(figure, 20)).shot[0].shot.hit).toBe(true);
  await configure(figure, { [name]: null });
  expect(await figure.getByRole('alert').count()).toBe(0);
});

test('an error of the solver is shown, and a new value revives the figure', async () => {
  const { figure } = await host(
    '<leadshot-figure paused scene="minecraft" version="1.2"></leadshot-figure>',
  );
  expect(await figure.getByRole('alert').textContent()).toMatch(/^version must be a release/);
  await configure(figure, { version: '1.19.2' });
  expect((await play(figure, 20)).shot).toHaveLength(1);
  await expect(play(figure, -1)).rejects.toThrow('count must be a whole number');
});

test('no limit of a setting breaks a scene', async () => {
  const { page, figure } = await host('<leadshot-figure paused></leadshot-figure>');
  const extremes = [
    { speed: 1, drag: 5, wind: -50, velocity: '0,0' },
    { speed: 200, drag: 0, wind: 50, arc: 'high' },
    { target: 'still', from: '20,10', position: '20,10', rule: 'min' },
    { target: 'circling', velocity: '0,-10', position: '42.5,1.9', rule: 'pitch', pitch: -89 },
    { target: 'jumping', velocity: '10,10', position: '42.5,20', rule: 'apex', apex: 0.1 },
    { target: 'walking', rule: 'time', time: 10, wall: '1,20' },
    { scene: 'minecraft', item: 'wind_charge', blocks: '2,16', walk: -0.3, iteration: 99 },
    { method: 'lead', walk: 0.3 },
    { item: 'splash_potion', blocks: '38,0', method: 'newton' },
    { scene: 'engine', 'ball-speed': 5, 'friction-air': 0.05, tower: '260,340' },
    { 'ball-speed': 40, 'friction-air': 0, tower: '780,0', rate: 240 },
    { scene: 'swarm', turrets: 1, creeps: 60, 'creep-speed': 0 },
    { turrets: 10_000, creeps: 1, 'creep-speed': 8, steps: 100_000_000 },
    { scene: 'trick', pull: 1500, bounces: 4, planet: '4,9', goal: '4,9' },
    { planet: '22,11', 'wall-a': '4,9', bumper: '42,2', bounces: 0 },
    { scene: 'duel', skill: 0, fuse: 4, throw: '0,0', steps: null },
    { fuse: 2, throw: '-24,-24' },
  ];
  for (const attributes of extremes) {
    await configure(figure, attributes);
    await play(figure, 100);
    await frames(page, 2);
    expect([attributes, await figure.locator('[role=alert]').textContent()]).toEqual([
      attributes,
      '',
    ]);
  }
});

test('it follows custom properties and the colour scheme, also while paused', async () => {
  const { page, figure } = await host('<leadshot-figure paused layers="none"></leadshot-figure>');
  const until = async (check) => {
    while (!check(await skyOf(figure))) await frames(page, 1);
  };
  expect((await skyOf(figure))[2]).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  await until(([, , blue]) => blue < 60);
  await configure(figure, { theme: 'light' });
  await until(([, , blue]) => blue > 200);
  await page.evaluate(() => document.body.style.setProperty('--leadshot-sky', 'red'));
  await until(([red, , blue]) => red > 250 && blue < 10);
});

test('its canvas has a pixel for each of the screen, at any size', async () => {
  const { page, figure } = await host('<leadshot-figure paused></leadshot-figure>', {
    deviceScaleFactor: 2,
  });
  for (const width of [800, 375]) {
    await page.setViewportSize({ width, height: 700 });
    await frames(page);
    const ratio = await figure
      .locator('canvas')
      .evaluate((canvas) => canvas.width / canvas.clientWidth);
    expect(ratio).toBe(2);
    expect(await overflow(page)).toBe(0);
  }
});

test('the picture takes all the width that a panel does not, with the bar under it', async () => {
  const { page, figure } = await host('<leadshot-figure paused></leadshot-figure>');
  for (const [width, controls, beside] of [
    [1200, null, 0],
    [1200, 'all', 300],
    [700, null, 0],
    [700, 'all', 0],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await configure(figure, { controls });
    const [whole, stage, bar] = await Promise.all(
      [figure, figure.locator('.stage'), figure.locator('.bar')].map((part) => part.boundingBox()),
    );
    // The frame has a border of one pixel.
    expect(stage.width).toBe(whole.width - 2 - beside);
    expect(bar).toMatchObject({
      x: stage.x,
      y: expect.closeTo(stage.y + stage.height),
      width: stage.width,
    });
  }
});

test('it rests off screen and when removed, and goes on when it is back', async () => {
  const { page, figure } = await host(`<leadshot-figure></leadshot-figure>${LONG_TEXT}`);
  await untilDrawing(page, true);
  await page.evaluate(() => scrollTo(0, 3000));
  await untilDrawing(page, false);
  await page.evaluate(() => scrollTo(0, 0));
  await untilDrawing(page, true);

  const element = await figure.elementHandle();
  await element.evaluate((removed) => {
    removed.remove();
    removed.addEventListener('leadshot-shot', () => console.error('a removed figure fired'));
    const { requestAnimationFrame: real } = window;
    window.requests = 0;
    window.requestAnimationFrame = (callback) => {
      requests++;
      return real(callback);
    };
  });
  await frames(page, 4);
  expect(await page.evaluate(() => requests)).toBe(4);
  await element.evaluate((removed) => {
    removed.setAttribute('scene', 'swarm');
    document.body.prepend(removed);
  });
  expect((await nextEvent(figure, 'leadshot-volley')).solved).toBe(2000);
});

test('under reduced motion it is a still picture, until Play is pressed', async () => {
  const { page, figure } = await host('<leadshot-figure></leadshot-figure>', {
    reducedMotion: 'reduce',
  });
  await untilDrawing(page, false);
  expect((await skyOf(figure))[3]).toBe(255);
  await figure.getByRole('button', { name: 'Play' }).click();
  expect((await nextEvent(figure, 'leadshot-shot')).shot.hit).toBe(true);
});

test('a touch drags a handle, and scrolls the page anywhere else', async () => {
  const { page, figure } = await host(
    `<leadshot-figure paused></leadshot-figure>${LONG_TEXT}`,
    PHONE,
  );
  const swipeUp = (start) => swipe(page, start, { x: 0, y: -60 });

  await swipeUp(await middleOf(handle(figure, 'Shooter')));
  const { from } = await attributesOf(figure);
  expect(Number(from.split(',')[1])).toBeGreaterThan(11);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await swipeUp(await middleOf(figure.locator('canvas')));
  await page.waitForFunction(() => scrollY > 0);
  expect(await attributesOf(figure)).toEqual({ paused: '', from });
});

test('the wheel scrolls the page over it', async () => {
  const { page, figure } = await host(`<leadshot-figure paused></leadshot-figure>${LONG_TEXT}`);
  await handle(figure, 'Target').hover();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

describe('through a bundler', () => {
  async function bundled(contents) {
    const outfile = join(site.folder, 'app.js');
    await build({ stdin: { contents, resolveDir: root }, bundle: true, outfile, tsconfigRaw: {} });
    site.write(
      'app.html',
      hostPage('<leadshot-figure paused scene="engine"></leadshot-figure>', 'app.js'),
    );
    return (await site.open('app.html')).locator('leadshot-figure');
  }

  test('a bare import defines the tag, which says that it lacks Matter', async () => {
    const figure = await bundled("import 'leadshot/figure';");
    expect(await figure.getByRole('alert').textContent()).toMatch(/needs Matter.*useMatter/);
  });

  test('useMatter supplies the engine', async () => {
    const figure = await bundled(
      "import { useMatter } from 'leadshot/figure'; useMatter(() => import('matter-js'));",
    );
    expect((await play(figure, 120)).result).toContainEqual(
      expect.objectContaining({ aim: 'solved', hit: true }),
    );
  });
});

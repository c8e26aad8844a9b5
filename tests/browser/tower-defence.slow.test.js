// The tower defence example, as a reader plays it. The tests give it its frames, to play it fast.
import { writeDemo, writeExamples } from '../../scripts/lib/site.mjs';
import { accessibilityFaults, overflow, useSite } from './support/pages.js';

const site = useSite(
  async (folder) => {
    await writeDemo(folder);
    await writeExamples(folder);
  },
  { policy: null },
);
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
/** Tiles as column and row: inside the road's bends, and as far from the road as can be. */
const NEAR = '5,4 4,5 6,5 8,3 6,4 4,4 9,3 11,3 8,4 11,4 6,3'.split(' ');
const FAR = '0,8 15,0 0,6 0,5 9,8 13,0 2,8 15,2 11,8 0,4 15,3 9,7 5,0'.split(' ');

async function openGame(options) {
  const page = await site.open('examples/tower-defence/source.txt', options);
  await page.addInitScript(() => {
    let [waiting, time] = [[], performance.now()];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.isRunning = () => waiting.length > 0;
    window.text = (id) => document.getElementById(id).textContent;
    const { prototype } = CanvasRenderingContext2D;
    const painting = ['drawImage', 'fill', 'fillRect', 'clearRect', 'stroke'];
    const own = Object.fromEntries(painting.map((name) => [name, prototype[name]]));
    const frame = () => {
      time += 1000 / 30;
      for (const callback of waiting.splice(0)) callback(time);
    };
    /** Runs frames until `isOver()`, and paints only the last. */
    window.runUntil = (isOver) => {
      for (const name of painting) prototype[name] = () => {};
      for (let left = 10_000; !isOver(); left--) {
        if (left === 0) throw new Error('The game does not end.');
        frame();
      }
      Object.assign(prototype, own);
      frame();
    };
  });
  await page.goto(`${site.url}examples/tower-defence/index.html`);
  await page.waitForFunction(() => isRunning(), null, { polling: 20 });
  await nextFrame(page);
  return page;
}

const nextFrame = (page) => page.evaluate(() => runUntil(() => true));

async function read(page, ...ids) {
  await nextFrame(page);
  return page.evaluate((all) => all.map(text), ids);
}

/** Where a tile is in the window. On a phone, columns run downward. */
async function at(page, tile) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const [column, row] = tile
    .split(',')
    .map((n) => ((Number(n) + 0.5) * Math.min(width, height)) / 9);
  return width > height ? [x + column, y + row] : [x + row, y + column];
}

/** Builds on each tile as soon as there is gold for it, and plays to the end. */
async function playOut(page, tiles) {
  for (const tile of tiles) {
    await page.evaluate(() => runUntil(() => Number(text('gold')) >= 25 || !end.hidden));
    if (await page.locator('#end').isVisible()) return;
    await page.mouse.click(...(await at(page, tile)));
    expect(await read(page, 'news')).toEqual(['']);
  }
  await page.evaluate(() => runUntil(() => !end.hidden));
}

test('doing nothing loses, and the keys then start a new game', async () => {
  const page = await openGame();
  await page.locator('#game').focus();
  await playOut(page, []);
  expect(await read(page, 'verdict', 'lives')).toEqual(['The keep has fallen', '0']);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  expect(await read(page, 'wave', 'lives', 'gold', 'news')).toEqual(['1 of 6', '10', '50', '']);
  expect(await page.locator('#end').isVisible()).toBe(false);

  // The first key shows the cursor, in the middle of the map and beside the road.
  for (const [key, wanted] of [
    ['ArrowLeft', ['50', '']],
    ['Enter', ['25', '']],
    ['ArrowLeft', ['25', '']],
    ['Space', ['25', 'A tower cannot stand on the road.']],
  ]) {
    await page.keyboard.press(key);
    expect(await read(page, 'gold', 'news')).toEqual(wanted);
  }
  await page.evaluate(() => runUntil(() => text('wave') === '2 of 6'));
});

test('towers in the bends of the road win, and each of their shots hits', async () => {
  const page = await openGame();
  await playOut(page, NEAR);
  const [verdict, wave, score] = await read(page, 'verdict', 'wave', 'score');
  expect([verdict, wave]).toEqual(['You held the keep', '6 of 6']);
  const [hits, shots] = score.match(/\d+/g).map(Number);
  expect(shots).toBeGreaterThan(500);
  expect(hits).toBe(shots);
  await page.mouse.click(...(await centreOf(page, '#again')));
  expect(await read(page, 'wave', 'gold', 'score')).toEqual(['1 of 6', '50', '0 of 0 hit']);
});

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

test.each([
  ['far from the road', FAR],
  ['that are too few', NEAR.slice(0, 4)],
])('towers %s lose', async (_, tiles) => {
  const page = await openGame();
  await playOut(page, tiles);
  expect(await read(page, 'verdict')).toEqual(['The keep has fallen']);
});

test('a mouse builds only by a click on free grass, for gold', async () => {
  const page = await openGame();
  await page.mouse.click(...(await at(page, '5,4')), { button: 'right' });
  expect(await read(page, 'gold', 'news')).toEqual(['50', '']);
  for (const [tile, wanted] of [
    ['3,4', ['50', 'A tower cannot stand on the road.']],
    ['15,6', ['50', 'A tower cannot stand on the road.']],
    ['0,7', ['50', 'A bush is in the way.']],
    ['5,4', ['25', '']],
    ['5,4', ['25', 'A tower stands there already.']],
    ['5,3', ['0', '']],
    ['5,2', ['0', 'A tower costs 25 gold.']],
  ]) {
    await page.mouse.click(...(await at(page, tile)));
    expect(await read(page, 'gold', 'news')).toEqual(wanted);
  }
});

test('the ring under the mouse is the range at which the tower there opens fire', async () => {
  const page = await openGame();
  await page.mouse.move(...(await at(page, '2,3')));
  await nextFrame(page);
  // The tower is at (200, 280), and creeps come along y = 120 from x = -40, at 130 px a second.
  const { ring, opensFire } = await page.evaluate(() => {
    const context = document.querySelector('canvas').getContext('2d');
    const isBlue = (x, y) => {
      const [red, , blue] = context.getImageData(x, y, 1, 1).data;
      return red < 40 && blue > 200;
    };
    const ring = Array.from({ length: 300 }, (_, i) => 100 + i).find((r) => isBlue(200, 280 + r));
    // The barrel points to the right until the tower has a creep to aim at.
    const barrel = () => context.getImageData(232, 280, 1, 1).data[1] < 80;
    let frames = 2;
    for (; barrel() && frames < 300; frames++) runUntil(() => true);
    return { ring, opensFire: Math.hypot(-40 + (130 * frames) / 30 - 200, 120 - 280) };
  });
  expect(Math.abs(ring - opensFire)).toBeLessThan(10);
});

test('at 320 px the map stands upright, a tap builds, and a swipe does not', async () => {
  const page = await openGame(PHONE);
  const { width } = await page.locator('canvas').boundingBox();
  expect(width / 9).toBeGreaterThan(30);
  await page.evaluate(() => {
    window.clicked = new Promise((resolve) => addEventListener('click', () => resolve()));
  });
  await page.touchscreen.tap(...(await at(page, '5,4')));
  await page.evaluate(() => clicked);
  expect(await read(page, 'gold', 'news')).toEqual(['25', '']);

  const [x, y] = await at(page, '5,3');
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (let i = 1; i <= 5; i++) await touch('touchMove', { x, y: y - 20 * i });
  await touch('touchEnd');
  await page.waitForFunction(() => scrollY > 0, null, { polling: 20 });
  expect(await read(page, 'gold', 'news')).toEqual(['25', '']);
  expect(await overflow(page)).toBe(0);
});

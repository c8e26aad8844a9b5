// The arena example, as a reader plays it. tests/js/arena-example.slow.test.js judges its shots.
import { writeDemo, writeExamples } from '../../scripts/lib/site.mjs';
import { frames, overflow, useSite } from './support/pages.js';

const site = useSite(async (folder) => {
  await writeDemo(folder);
  await writeExamples(folder);
});
const SMALL = { viewport: { width: 320, height: 640 } };

const openWith = (script, options) => site.openExample('arena', script, { ...SMALL, ...options });

/** Opens the game with its scene in `window.scene`. It paints nothing, which in software is slow. */
async function openGame(options) {
  const page = await openWith(() => {
    window.__THREE_DEVTOOLS__ = new EventTarget();
    window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
      if (detail.isScene) window.scene ??= detail;
      if (detail.isWebGLRenderer) detail.render = () => {};
    });
    window.player = () => scene.getObjectByName('player').position;
    // The player's grenades are the only ones with next to no red.
    window.hasThrown = () => {
      const { count, instanceColor } = scene.getObjectByName('grenades');
      return instanceColor.array.some((red, i) => i % 3 === 0 && i < 3 * count && red < 0.1);
    };
    window.stamped = (name) => {
      const { count, instanceMatrix } = scene.getObjectByName(name);
      return Array.from({ length: count }, (_, i) => [
        ...instanceMatrix.array.subarray(16 * i + 12, 16 * i + 15),
      ]);
    };
  }, options);
  await page.locator('#mean').getByText('ms').waitFor();
  return page;
}

const playsItself = (page) => page.getByLabel('Autopilot').isChecked();

async function at(page, selector, across, down) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Resolves once the player has walked a metre along that axis. */
async function walks(page, axis, sign) {
  const from = await page.evaluate((key) => player()[key], axis);
  await page.waitForFunction(
    ([key, way, start]) => way * (player()[key] - start) > 1,
    [axis, sign, from],
  );
}

async function standsStill(page) {
  await frames(page);
  await page.evaluate(async () => {
    // A passing bot may shoulder the player for a while.
    for (let still = 0; still < 5; ) {
      const before = player().clone();
      await new Promise(requestAnimationFrame);
      still = before.equals(player()) ? still + 1 : 0;
    }
  });
}

const throws = (page) => page.waitForFunction(() => hasThrown());

test('it plays itself until a key is pressed, and then the keys walk and throw', async () => {
  const page = await openGame();
  await walks(page, 'x', 1);
  for (let i = 0; i < 3; i++) await page.keyboard.press('Tab');
  expect(await playsItself(page)).toBe(true);
  for (const [key, sign] of [
    ['ArrowLeft', -1],
    ['KeyD', 1],
  ]) {
    await page.keyboard.down(key);
    await walks(page, 'x', sign);
    await page.keyboard.up(key);
  }
  expect(await playsItself(page)).toBe(false);
  await standsStill(page);
  await page.waitForFunction(() => !hasThrown());
  await page.keyboard.press('Space');
  await throws(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a click takes over and throws, and the preview follows the mouse', async () => {
  const page = await openGame();
  const [left, right] = await Promise.all([0.3, 0.7].map((x) => at(page, 'canvas', x, 0.65)));
  await page.mouse.click(left.x, left.y, { button: 'right' });
  expect(await playsItself(page)).toBe(true);
  await page.mouse.click(left.x, left.y);
  expect(await playsItself(page)).toBe(false);
  await throws(page);

  const [[x]] = await page.evaluate(() => stamped('preview rings'));
  await page.mouse.move(right.x, right.y);
  await page.waitForFunction((from) => stamped('preview rings')[0][0] > from + 5, x);
});

test('a swipe scrolls the page until a finger plays, and then two fingers walk and throw', async () => {
  const page = await openGame({ hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function swipeUp(from, ...others) {
    await touch('touchStart', ...others, from);
    for (let i = 1; i <= 5; i++)
      await touch('touchMove', ...others, { ...from, y: from.y - 12 * i });
  }
  await swipeUp(await at(page, 'canvas', 0.6, 0.6));
  await touch('touchEnd');
  await page.waitForFunction(() => scrollY > 0);
  expect(await playsItself(page)).toBe(true);
  await page.reload();
  await page.locator('#mean').getByText('ms').waitFor();

  const thumb = { ...(await at(page, '#stick', 0.1, 0.5)), id: 0 };
  await touch('touchStart', thumb);
  await walks(page, 'x', -1);
  expect(await playsItself(page)).toBe(false);
  const scrolled = await page.evaluate(() => scrollY);
  await swipeUp({ ...(await at(page, 'canvas', 0.6, 0.8)), id: 1 }, thumb);
  await touch('touchEnd');
  await throws(page);
  await standsStill(page);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  expect(await overflow(page)).toBe(0);
});

test('the switch draws the bots’ solutions, and leaves the preview', async () => {
  const page = await openGame();
  await page.waitForFunction(() => {
    document.getElementById('pause').checked = stamped('solved rings').length > 1;
    return document.getElementById('pause').checked;
  });
  const drawn = async () => {
    await frames(page);
    return page.evaluate(() => ['solved dots', 'preview dots'].map((name) => stamped(name)));
  };
  const [solved, preview] = await drawn();
  expect(Math.min(solved.length, preview.length)).toBeGreaterThan(10);
  await page.getByLabel('Draw what the bots have solved').uncheck();
  expect(await drawn()).toEqual([[], preview]);
  await page.getByLabel('Draw what the bots have solved').check();
  expect(await drawn()).toEqual([solved, preview]);
});

test('the times are of the aiming in a frame, however many steps that has', async () => {
  // Frames come at 20 a second, and by the page's clock, aiming takes 7 ms in one and 1 ms in the next.
  const page = await openWith(() => {
    window.__THREE_DEVTOOLS__ = new EventTarget();
    window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
      if (detail.isWebGLRenderer) detail.render = () => {};
    });
    let [frame, clock] = [0, 0];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      frame < 10 ? request(() => callback(50 * ++frame)) : document.body.classList.add('over');
    performance.now = () => {
      clock += frame % 2 ? 7 : 1;
      return clock;
    };
  });
  await page.locator('.over').waitFor();
  expect(await page.locator('#mean, #worst').allTextContents()).toEqual(['4.0 ms', '7.0 ms']);
});

test('without WebGL the page says so, and throws nothing', async () => {
  const page = await openWith(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.getByText('needs WebGL').waitFor();
  expect(await page.locator('#game').isVisible()).toBe(false);
});

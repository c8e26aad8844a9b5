// The mortar example, as a reader plays it.
import { writeDemo, writeExamples } from '../../scripts/lib/site.mjs';
import { frames, useSite } from './support/pages.js';

const site = useSite(async (folder) => {
  await writeDemo(folder);
  await writeExamples(folder);
});
/** Small, since WebGL may be drawn in software, and low enough to scroll. */
const SMALL = { viewport: { width: 375, height: 440 } };
/** Shares of the picture's width and height. */
const PLACES = { open: [0.45, 0.8], left: [0.3, 0.8], far: [0.79, 0.68], sky: [0.5, 0.1] };

const openWith = (script, options) =>
  site.openExample('three-rapier', script, { ...SMALL, ...options });

/** Opens the game with its scene in `window.scene`, by the hook that three.js has for tools. */
async function openGame(options) {
  const page = await openWith(() => {
    window.__THREE_DEVTOOLS__ = new EventTarget();
    window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
      if (detail.isScene) window.scene ??= detail;
    });
  }, options);
  await page.getByText('Following the drone.').waitFor();
  return page;
}

async function at(page, place) {
  const { x, y, width, height } = await page.locator('#game').boundingBox();
  return [x + width * PLACES[place][0], y + height * PLACES[place][1]];
}

async function news(page) {
  await frames(page);
  return page.locator('#news').textContent();
}

async function spot(page) {
  await frames(page);
  return page.evaluate(() => {
    const { visible, position } = scene.getObjectByName('spot');
    return visible ? { x: position.x, z: position.z } : null;
  });
}

async function swipe(page, [x, y], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (let i = 1; i <= 8; i++) {
    await touch('touchMove', [{ x: x + ((toX - x) * i) / 8, y: y + ((toY - y) * i) / 8 }]);
  }
  await touch('touchEnd', []);
}

test('each shell flies along its own arc, which goes when it lands', async () => {
  const page = await openGame();
  const seen = await page.evaluate(async () => {
    const sightings = new Map();
    let farthest = 0;
    const landed = () => Number(document.getElementById('score').textContent.match(/\d+/g)[1]);
    while (landed() < 3) {
      await new Promise(requestAnimationFrame);
      for (const { id, position } of scene.getObjectsByProperty('name', 'shell')) {
        const dots = scene.getObjectByName(`arc of ${id}`)?.geometry.attributes.position;
        if (!dots) continue;
        const dot = (i) => position.clone().fromBufferAttribute(dots, i);
        const gaps = Array.from({ length: dots.count - 1 }, (_, i) => {
          const [piece, offset] = [dot(i + 1).sub(dot(i)), position.clone().sub(dot(i))];
          const share = Math.min(1, Math.max(0, offset.dot(piece) / piece.lengthSq()));
          return offset.distanceTo(piece.multiplyScalar(share));
        });
        farthest = Math.max(farthest, Math.min(...gaps));
        sightings.set(id, (sightings.get(id) ?? 0) + 1);
      }
    }
    const arcs = scene.children.filter(({ name }) => name.startsWith('arc of')).length;
    return {
      farthest,
      followed: [...sightings.values()].filter((n) => n > 1).length,
      gone: sightings.size - arcs,
    };
  });
  expect(seen.farthest).toBeLessThan(0.05);
  expect(seen.followed).toBeGreaterThanOrEqual(3);
  expect(seen.gone).toBeGreaterThanOrEqual(3);
});

test('a mouse aims by click and drag, shells land there, and the button lets go', async () => {
  const page = await openGame();
  await page.mouse.click(...(await at(page, 'sky')));
  await page.mouse.click(...(await at(page, 'open')), { button: 'right' });
  expect(await spot(page)).toBeNull();

  await page.mouse.click(...(await at(page, 'far')));
  expect(await news(page)).toBe('That spot is out of range.');
  await page.mouse.down();
  await page.mouse.move(...(await at(page, 'open')), { steps: 3 });
  expect(await news(page)).toBe('Shelling that spot.');
  await page.mouse.up();
  const chosen = await spot(page);
  await page.mouse.move(...(await at(page, 'left')));
  expect(await spot(page)).toEqual(chosen);

  const score = async () => (await page.locator('#score').textContent()).match(/\d+/g).map(Number);
  const [, before] = await score();
  // More than can be on their way to the drone.
  await page.waitForFunction(
    (wanted) => document.getElementById('score').textContent.match(/\d+/g)[1] >= wanted,
    before + 6,
  );
  const [hits, shots] = await score();
  expect(hits).toBe(shots);

  await page.getByRole('button', { name: 'Follow the drone' }).click();
  expect([await spot(page), await news(page)]).toEqual([null, 'Following the drone.']);
});

test('the keys aim, a spot at the wall is said to be blocked, and Escape lets go', async () => {
  const page = await openGame();
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  };
  await press('Tab', 3);
  await press('ArrowLeft', 2);
  expect([await spot(page), await news(page)]).toEqual([{ x: -2, z: 8 }, 'Shelling that spot.']);
  await press('ArrowUp', 10);
  expect(await news(page)).toBe('The wall blocks every arc to that spot.');
  await press('Escape');
  expect(await spot(page)).toBeNull();
});

test('a finger aims by tap and sideways drag, and scrolls by a vertical swipe', async () => {
  const page = await openGame({ hasTouch: true, isMobile: true });
  await page.touchscreen.tap(...(await at(page, 'far')));
  expect(await news(page)).toBe('That spot is out of range.');
  await swipe(page, await at(page, 'open'), await at(page, 'left'));
  const chosen = await spot(page);
  expect(chosen.x).toBeLessThan(-8);

  const [x, y] = await at(page, 'open');
  await swipe(page, [x, y], [x, y - 100]);
  await page.waitForFunction(() => scrollY > 0);
  expect(await spot(page)).toEqual(chosen);
});

test('the wheel scrolls the page from over the game', async () => {
  const page = await openGame();
  await page.mouse.move(...(await at(page, 'open')));
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  expect(await spot(page)).toBeNull();
});

test('without WebGL the page says so, and throws nothing', async () => {
  const page = await openWith(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.getByText('needs WebGL').waitFor();
  expect(await page.locator('#game').isVisible()).toBe(false);
});

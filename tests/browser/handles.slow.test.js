// Each thing that can be moved can be found, grabbed and nudged.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { attributesOf, drag, handle, middleOf, PHONE, play, swipe } from './support/figures.js';
import { frames, useSite } from './support/pages.js';

const site = useSite(writeDemo);

async function show(query, options = { viewport: { width: 882, height: 560 } }) {
  const page = await site.open(`embed.html?paused&${query}`, options);
  const figure = page.locator('leadshot-figure');
  await figure.locator('.handle').first().waitFor();
  return { page, figure };
}

test.each([
  ['target=walking', 100],
  ['target=walking&position=40,1.9', 150],
  ['target=jumping', 250],
  ['target=circling', 100],
  ['scene=minecraft&walk=0.3&blocks=20,2&item=snowball', 24],
])('with %s, a key and a drag move the target from where it has got to', async (query, steps) => {
  const { page, figure } = await show(query);
  const place = async () => {
    await frames(page, 2);
    return middleOf(handle(figure, 'Target'));
  };
  const start = await place();
  await play(figure, steps);
  const before = await place();
  await handle(figure, 'Target').press('ArrowLeft');
  const nudged = await place();
  await drag(page, nudged, { x: -60, y: 0 });
  const dragged = await place();
  // A metre or a block is about 20 px, and a key moves it by a half or by one.
  expect(Math.hypot(before.x - start.x, before.y - start.y)).toBeGreaterThan(40);
  expect(Math.abs(nudged.x - before.x + 15)).toBeLessThan(7);
  expect(Math.abs(dragged.x - nudged.x + 60)).toBeLessThan(7);
  expect(Math.abs(dragged.y - before.y)).toBeLessThan(7);
});

test('a key moves a target from where it has followed the pointer to', async () => {
  const { page, figure } = await show('target=pointer');
  await page.mouse.move(300, 200);
  await play(figure, 400);
  await handle(figure, 'Target').press('ArrowLeft');
  await frames(page, 2);
  expect((await middleOf(handle(figure, 'Target'))).x).toBeCloseTo(290, -1);
});

test('a mouse is told what can be dragged, until something is', async () => {
  const { page, figure } = await show('');
  const ringColour = () =>
    handle(figure, 'Shooter').evaluate((ring) => getComputedStyle(ring).borderColor);
  expect(await figure.locator('.hint').isVisible()).toBe(true);
  expect(await ringColour()).not.toBe('rgba(0, 0, 0, 0)');
  await drag(page, await middleOf(handle(figure, 'Shooter')), { x: 20, y: 0 });
  expect(await figure.locator('.hint').isVisible()).toBe(false);
});

test('the caption catches up with a drag, while the pointer rests and when it lets go', async () => {
  const { page, figure } = await show('speed=12&controls=handles+speed');
  const { x, y, width, height } = await figure.getByRole('slider', { name: 'Speed' }).boundingBox();
  await page.mouse.move(x + 0.1 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + height / 2, { steps: 4 });
  await figure.getByText(/it hits in/).waitFor();
  await page.mouse.move(x, y + height / 2, { steps: 12 });
  await page.mouse.up();
  expect(await figure.locator('.caption').textContent()).toMatch(/^Out of range. Raise the speed/);
});

describe.each([
  ['a mouse', undefined, drag],
  ['a finger', PHONE, swipe],
])('%s', (_, options, pull) => {
  test('grabs the thing whose middle is nearest, also from under another', async () => {
    const { page, figure } = await show('target=still&from=20,10&position=21,10', options);
    await pull(page, await middleOf(handle(figure, 'Shooter')), { x: -40, y: 0 });
    const { from, position } = await attributesOf(figure);
    expect([parseFloat(from) < 19, position]).toEqual([true, '21,10']);
  });

  test('reaches each of two things in one place, by pressing again', async () => {
    const moved = [];
    for (const presses of [0, 1]) {
      const { page, figure } = await show('target=still&from=20,10&position=20,10', options);
      const middle = await middleOf(handle(figure, 'Shooter'));
      if (presses)
        await (options
          ? page.touchscreen.tap(middle.x, middle.y)
          : page.mouse.click(middle.x, middle.y));
      await pull(page, middle, { x: -40, y: 0 });
      const attributes = await attributesOf(figure);
      moved.push(...['from', 'position'].filter((name) => attributes[name] !== '20,10'));
    }
    expect(moved.sort()).toEqual(['from', 'position']);
  });
});

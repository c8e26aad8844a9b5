// The figure under a mouse, a finger and the keys.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { attributesOf, drag, handle, middleOf, PHONE, play, swipe } from './support/figures.js';
import { frames, useSite } from './support/pages.js';

const site = useSite(writeDemo);

async function demo(query, options) {
  const page = await site.open(`?paused&${query}`, options);
  const figure = page.locator('leadshot-figure');
  await frames(page);
  return { page, figure };
}

test.each([
  ['target=walking', 'ArrowLeft', 'position', '25,1.9'],
  ['target=jumping&position=31,9', 'ArrowDown', 'position', '31,3'],
  ['target=circling&position=31,9', 'ArrowRight', 'position', '37,9'],
  ['scene=minecraft&blocks=30,2&walk=0.3', 'ArrowLeft', 'blocks', '18,2'],
  ['scene=trick', 'ArrowLeft', 'goal', '33,12'],
])('with %s, twelve taps of %s move the target that way', async (query, key, name, wanted) => {
  const { figure } = await demo(query);
  for (let tap = 0; tap < 12; tap++) {
    await play(figure, 25);
    await handle(figure, 'Target').press(key);
  }
  expect((await attributesOf(figure))[name]).toBe(wanted);
});

test.each([
  ['wall=16,12', 'Wall', 'wall', { x: 0, y: 120 }],
  ['scene=engine', 'Tower', 'tower', { x: 40, y: 90 }],
  ['scene=trick', 'Level wall', 'wall-b', { x: 60, y: 0 }],
])('with %s, the %s moves by its body', async (query, label, name, offset) => {
  const { page, figure } = await demo(query);
  const before = await middleOf(handle(figure, label));
  await drag(page, { x: before.x + offset.x, y: before.y + offset.y }, { x: -40, y: 0 });
  await frames(page);
  expect(await attributesOf(figure)).toHaveProperty([name]);
  expect((await middleOf(handle(figure, label))).x).toBeCloseTo(before.x - 40, 0);
});

test.each([{}, PHONE])('the velocity knob leaves a slow target free (%#)', async (options) => {
  const { figure } = await demo('velocity=0.1,0', options);
  for (const label of ['Target', 'Velocity']) await handle(figure, label).hover();
});

test('a reader is told what can be dragged, until something is', async () => {
  expect(await (await demo('')).figure.locator('.hint').isVisible()).toBe(true);
  const { page, figure } = await demo('', PHONE);
  expect(await figure.locator('.hint').isVisible()).toBe(true);
  await swipe(page, await middleOf(handle(figure, 'Shooter')), { x: 20, y: 0 });
  expect(await figure.locator('.hint').isVisible()).toBe(false);
});

test('a scroll that starts on a slider leaves it alone, and a slide or a tap moves it', async () => {
  const { page, figure } = await demo('', PHONE);
  const slider = figure.getByRole('slider', { name: 'Speed' });
  const near = async (share) => {
    await slider.scrollIntoViewIfNeeded();
    await frames(page, 10);
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + share * width, y: y + height / 2 };
  };
  for (const share of [0.9, 0.38]) {
    const [start, top] = [await near(share), await page.evaluate(() => scrollY)];
    await swipe(page, start, { x: 3, y: -60 });
    await page.waitForFunction((before) => scrollY > before, top);
    expect([(await attributesOf(figure)).speed, await slider.inputValue()]).toEqual([
      undefined,
      '22',
    ]);
  }
  await swipe(page, await near(0.38), { x: 90, y: 2 });
  expect(Number((await attributesOf(figure)).speed)).toBeGreaterThan(28);
  const { x, y } = await near(0.1);
  await page.touchscreen.tap(x, y);
  await expect(
    page.waitForFunction(
      () => document.querySelector('leadshot-figure').getAttribute('speed') < 15,
    ),
  ).resolves.toBeTruthy();
});

test("the swarm's slider reaches both ends, and its keys go by hundreds", async () => {
  const { figure } = await demo('scene=swarm');
  const counts = [];
  for (const key of ['ArrowRight', 'Home', 'ArrowRight', 'End']) {
    await figure.getByRole('slider', { name: 'Turrets' }).press(key);
    counts.push((await attributesOf(figure)).turrets);
  }
  expect(counts).toEqual(['2100', '1', '100', '10000']);
});

test('the target follows a finger all the way, and not a drag of the archer', async () => {
  const { page, figure } = await demo('target=pointer', PHONE);
  const targetAfterAWhile = async () => {
    await play(figure, 400);
    await frames(page);
    return middleOf(handle(figure, 'Target'));
  };
  const start = await middleOf(figure.locator('canvas'));
  await swipe(page, start, { x: 60, y: -50 });
  const followed = await targetAfterAWhile();
  expect(Math.hypot(followed.x - start.x - 60, followed.y - start.y + 50)).toBeLessThan(2);
  await swipe(page, await middleOf(handle(figure, 'Shooter')), { x: 20, y: -40 });
  expect((await targetAfterAWhile()).x).toBeCloseTo(followed.x, 0);
});

describe('the duel', () => {
  test('names its blast switch, which other scenes call Lead point', async () => {
    const { figure } = await demo('scene=duel');
    const label = () => figure.locator('.chip:has([value=lead])').textContent();
    expect(await label()).toBe('Blast');
    await figure.evaluate((element) => element.setAttribute('scene', 'archer'));
    await figure.getByLabel('Reach').waitFor();
    expect(await label()).toBe('Lead point');
  });

  const throws = ({ result }) => result.filter(({ aim }) => aim === 'reader');

  test('plays itself until touched, and then throws only when let go', async () => {
    const { page, figure } = await demo('scene=duel');
    expect(throws(await play(figure, 900))).toHaveLength(2);
    await drag(page, await middleOf(handle(figure, 'Thrower')), { x: 60, y: -110 });
    expect(await figure.locator('.readouts').textContent()).toMatch(/health 3.*health 3/);
    const events = await play(figure, 1500);
    expect([throws(events).length, events.shot.length > 0]).toEqual([1, true]);
    await handle(figure, 'Throw').press('ArrowUp');
    expect(await figure.locator('.caption').textContent()).toContain('9 grenades left');
    expect(throws(await play(figure, 600))).toHaveLength(0);
    await handle(figure, 'Throw').press('Enter');
    expect(throws(await play(figure, 600))).toHaveLength(1);
  });

  /** A point of the picture, by shares of its width and height. */
  async function inPicture(figure, across, down) {
    const { x, y, width, height } = await figure.locator('canvas').boundingBox();
    return { x: x + across * width, y: y + down * height };
  }

  test.each([
    ['a mouse', {}, drag],
    ['a finger', PHONE, swipe],
  ])('is aimed by %s from anywhere in the field', async (_, options, move) => {
    const { page, figure } = await demo('scene=duel&skill=0', options);
    await figure.locator('canvas').scrollIntoViewIfNeeded();
    let before = [12, 18];
    for (const [across, down] of [
      [0.1, 0.1],
      [0.55, 0.5],
      [0.95, 0.85],
    ]) {
      await move(page, await inPicture(figure, across, down), { x: -20, y: 20 });
      const after = (await attributesOf(figure)).throw.split(',').map(Number);
      expect(after.map((part, i) => part < before[i])).toEqual([true, true]);
      expect(throws(await play(figure, 600))).toHaveLength(1);
      before = after;
    }
  });

  test('lets a finger on the ground scroll the page', async () => {
    const { page, figure } = await demo('scene=duel', PHONE);
    await figure.locator('canvas').scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await swipe(page, await inPicture(figure, 0.6, 0.98), { x: 0, y: -80 });
    await page.waitForFunction((before) => scrollY > before, top);
    expect(await attributesOf(figure)).not.toHaveProperty('game');
  });
});

// The tower defence example, as a reader plays it.
import { writeDemo, writeExamples } from '../../scripts/lib/site.mjs';
import { useSite } from './support/pages.js';

const site = useSite(
  async (folder) => {
    await writeDemo(folder);
    await writeExamples(folder);
  },
  { policy: null },
);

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

// Takes the pictures of the demo that the README and docs/ show.
import { join } from 'node:path';
import { launchChromium } from './lib/chromium.mjs';
import { buildPackage } from './lib/package.mjs';
import { serve } from './lib/server.mjs';
import { announce, root } from './lib/shell.mjs';
import { writeDemo } from './lib/site.mjs';

const PLAIN = 'embed.html?paused&controls=none&layers=arcs+lead+textbook+grid+shots';

/** Each scene is stepped while paused, so that a picture is the same every time. */
const PICTURES = [
  { file: 'demo.png', address: 'index.html?paused', steps: 355, width: 1280 },
  { file: 'images/minecraft.png', address: `${PLAIN}&scene=minecraft`, steps: 15, width: 640 },
  { file: 'images/engine.png', address: `${PLAIN}&scene=engine`, steps: 66, width: 640 },
  { file: 'images/swarm.png', address: `${PLAIN}&scene=swarm`, steps: 100, width: 640 },
  { file: 'images/trick.png', address: `${PLAIN}&scene=trick`, steps: 25, width: 640 },
  { file: 'images/duel.png', address: `${PLAIN}&scene=duel`, steps: 130, width: 640 },
];

await buildPackage();
const folder = join(root, 'build', 'picture');
await writeDemo(folder);
const server = await serve(folder);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  for (const { file, address, steps, width } of PICTURES) {
    announce(`Writing docs/${file}`);
    await page.setViewportSize({ width, height: (width * 9) / 16 });
    await page.goto(server.url + address);
    const figure = page.locator('leadshot-figure');
    await figure.evaluate(
      async (/** @type {import('leadshot/figure').LeadshotFigure} */ element, count) => {
        element.style.setProperty('--leadshot-radius', '0');
        await element.ready;
        element.step(count);
      },
      steps,
    );
    await figure.screenshot({ path: join(root, 'docs', file) });
  }
} finally {
  await browser.close();
  server.close();
}

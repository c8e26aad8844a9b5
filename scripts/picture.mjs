// Takes the pictures of the demo that the README and docs/ show.
import { join } from 'node:path';
import { launchChromium } from './lib/chromium.mjs';
import { buildPackage } from './lib/package.mjs';
import { serve } from './lib/server.mjs';
import { announce, root } from './lib/shell.mjs';
import { writeDemo } from './lib/site.mjs';

/** For a scene that names none of its own. */
const LAYERS = 'layers=arcs+lead+textbook+grid+shots';

/** @type {Record<string, [settings: string, steps: number]>} */
const SCENES = {
  minecraft: ['scene=minecraft', 15],
  ticks: ['scene=minecraft&method=none', 15],
  lead: ['scene=minecraft&item=snowball&method=lead&iteration=99', 15],
  engine: ['scene=engine', 66],
  swarm: ['scene=swarm', 100],
  pick: ['scene=swarm&targeting=pick&turrets=300', 100],
  trick: ['scene=trick', 60],
  duel: ['scene=duel', 130],
  arcs: ['layers=arcs+lead+reach', 60],
  wall: ['wall=16,10&layers=arcs+lead', 90],
  circling: ['target=circling&position=28,8&speed=28&wall=16,0', 40],
  grenade: [
    'projectile=grenade&rule=apex&apex=3&target=still&position=24,1.9&wall=16,0&drag=0&wind=0&layers=arcs+grid',
    60,
  ],
};

/** Each scene is stepped while paused, so that a picture is the same every time. */
const PICTURES = [
  { file: 'demo.png', address: 'index.html?paused', steps: 355, width: 1280 },
  ...Object.entries(SCENES).map(([name, [settings, steps]]) => ({
    file: `images/${name}.png`,
    address: `embed.html?paused&controls=none&${LAYERS}&${settings}`,
    steps,
    width: 640,
  })),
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

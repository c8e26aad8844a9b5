// The figure in pages that are laid out, scripted or locked down in other ways than the demo.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeDemo } from '../../scripts/lib/site.mjs';
import { configure, hostPage, PHONE, play, skyOf } from './support/figures.js';
import { frames, overflow, useSite } from './support/pages.js';

const site = useSite(writeDemo, { policy: null });
const FIGURE = '<leadshot-figure paused controls="all"></leadshot-figure>';
const ENGINE = '<leadshot-figure paused scene="engine"></leadshot-figure>';

async function open(html, options, file = 'host.html') {
  site.write(file, html);
  const page = await site.open(file, options);
  await frames(page);
  return { page, figure: page.locator('leadshot-figure') };
}
const host = (body, options) => open(hostPage(body), options);
const alertOf = (figure) => figure.locator('[role=alert]').textContent();

describe.each([
  [1200, {}],
  [375, PHONE],
])('at %i px', (width, options) => {
  test.each([
    'float: right',
    'display: inline-block',
    'display: flex; justify-content: center',
    'display: flex; flex-direction: column; align-items: center',
    'display: grid; place-items: center',
  ])('it has a good size in a figure with %s', async (style) => {
    const { page, figure } = await host(
      `<figure style="margin: 0; ${style}">${FIGURE}</figure>`,
      options,
    );
    expect((await figure.locator('canvas').boundingBox()).width).toBeGreaterThan(
      Math.min(700, width - 30),
    );
    expect(await overflow(page)).toBe(0);
  });
});

test('margins keep it in its column, and the text styles of the page stay out', async () => {
  const leaks =
    'white-space: nowrap; text-transform: uppercase; letter-spacing: 9px; text-indent: 9em; font-style: italic';
  const { figure } = await host(
    `<style>leadshot-figure { margin: 40px }</style><div style="width: 600px; ${leaks}">${FIGURE}</div>`,
  );
  expect((await figure.boundingBox()).width).toBe(520);
  const style = await figure.locator('.caption').evaluate((caption) => {
    const { whiteSpace, textTransform, letterSpacing, textIndent, fontStyle } =
      getComputedStyle(caption);
    return [whiteSpace, textTransform, letterSpacing, textIndent, fontStyle];
  });
  expect(style).toEqual(['normal', 'none', 'normal', '0px', 'normal']);
});

test('with no doctype, it is as tall as with one, or as it is told to be', async () => {
  const body = `${FIGURE}<leadshot-figure paused style="height: 300px"></leadshot-figure>`;
  const heightsIn = async (html) =>
    (await open(html, { viewport: { width: 600, height: 1500 } })).figure
      .locator('.frame')
      .evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
  const [usual] = await heightsIn(hostPage(body));
  expect(await heightsIn(hostPage(body).replace('<!doctype html>', ''))).toEqual([usual, 300]);
});

test('moved to another document, it keeps its styles and runs', async () => {
  const { page, figure } = await host(
    `<iframe width="700" height="600" srcdoc="<p>Inner</p>"></iframe>${FIGURE}`,
  );
  await figure.evaluate((element) => {
    document.querySelector('iframe').contentDocument.body.append(element);
    element.removeAttribute('paused');
  });
  const moved = page.frameLocator('iframe').locator('leadshot-figure');
  await moved.getByText('leadshot 1 of 1 hit').waitFor();
  expect(await moved.locator('.frame').evaluate((frame) => getComputedStyle(frame).display)).toBe(
    'grid',
  );
  expect((await skyOf(moved))[3]).toBe(255);
});

test.each([
  ['paused', 'Play'],
  ['1', 'Play'],
  ['0', 'Pause'],
  ['false', 'Pause'],
])('paused="%s" shows %s', async (value, button) => {
  const { figure } = await host(`<leadshot-figure paused="${value}"></leadshot-figure>`);
  expect([
    await alertOf(figure),
    await figure.getByRole('button', { name: button, exact: true }).count(),
  ]).toEqual(['', 1]);
});

test("another scene's attributes give no error, and leave the score alone", async () => {
  const { figure } = await host(FIGURE);
  await play(figure, 300);
  const score = await figure.locator('.readouts').textContent();
  await configure(figure, { turrets: 'many', item: 'egg', fuse: 3 });
  expect([await alertOf(figure), await figure.locator('.readouts').textContent()]).toEqual([
    '',
    score,
  ]);
  await configure(figure, { scene: 'swarm' });
  expect(await alertOf(figure)).toMatch(/^turrets must be/);
});

test.each(['archer', 'minecraft', 'engine', 'trick', 'duel', 'swarm'])(
  'in the %s scene, a step from a listener is taken after the one in progress',
  async (scene) => {
    const { page } = await host('');
    const [nested, plain] = await page.evaluate(async (name) => {
      const [one, other] = [0, 1].map(() => document.createElement('leadshot-figure'));
      for (const figure of [one, other]) figure.setAttribute('scene', name);
      await Promise.all([one.ready, other.ready]);
      let asked = 0;
      for (const type of ['leadshot-shot', 'leadshot-volley'])
        one.addEventListener(type, () => asked++ < 1 && one.step(3));
      one.step(45);
      other.step(48);
      return [one.bookmark, other.bookmark];
    }, scene);
    expect([nested, Number(nested.steps) > 0]).toEqual([plain, true]);
  },
);

test('a listener that always steps neither overflows nor hangs', async () => {
  const { figure } = await host('<leadshot-figure paused scene="minecraft"></leadshot-figure>');
  await figure.evaluate((element) =>
    element.addEventListener('leadshot-shot', () => element.step(100)),
  );
  expect((await play(figure, 20)).shot.length).toBeGreaterThan(1);
  expect(await alertOf(figure)).toBe('');
});

describe('the engine scene', () => {
  async function expectRuns({ figure }) {
    expect((await play(figure, 120)).result).toContainEqual(
      expect.objectContaining({ aim: 'solved', hit: true }),
    );
    expect(await alertOf(figure)).toBe('');
  }
  const policy = (rules) => `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
  const pageWith = (head, script) =>
    `<!doctype html>${head}<link rel="icon" href="data:,">${script}${ENGINE}`;

  test('says that it loads, and keeps the steps that are asked for meanwhile', async () => {
    const { page, figure } = await host(FIGURE);
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route('**/matter.min.js', (route) => arrival.then(() => route.continue()));
    await configure(figure, { scene: 'engine' });
    await figure.evaluate((element) => element.step(120));
    await figure.getByText(/^Loading/).waitFor();
    arrive();
    await figure.getByText('leadshot 1 of 1 hit').waitFor();
    expect(await figure.getByText(/^Loading/).count()).toBe(0);
  });

  test('keeps those steps when it was started twice during the load', async () => {
    const { figure } = await host(FIGURE);
    const steps = await figure.evaluate(async (element) => {
      element.setAttribute('scene', 'engine');
      element.step(0);
      element.setAttribute('steps', '10');
      element.step(30);
      await element.ready;
      return element.bookmark.steps;
    });
    expect(steps).toBe('40');
  });

  test('is ready only once the scene that was asked for last runs', async () => {
    const { figure } = await host(FIGURE);
    const code = await figure.evaluate(async (element) => {
      element.setAttribute('scene', 'engine');
      const { ready } = element;
      element.setAttribute('steps', '10');
      await ready;
      return element.code;
    });
    expect(code).toContain('leadshot/engines');
  });

  test('runs beside an AMD loader, which it leaves as it was', async () => {
    const opened = await host(
      `<script>function define() { console.error('an anonymous define'); } define.amd = {};</script>${ENGINE}`,
    );
    await expectRuns(opened);
    expect(
      await opened.page.evaluate(() => Object.getOwnPropertyDescriptor(define, 'amd').value),
    ).toEqual({});
  });

  test('runs beside an element with the id Matter', async () =>
    expectRuns(await host(`<h2 id="Matter">Matter</h2>${ENGINE}`)));

  test.each([
    '<script type="module" src="../leadshot-figure.js"></script>',
    `<script type="module">import '../leadshot-figure.js';</script>`,
  ])('runs from %s', async (script) => {
    mkdirSync(join(site.folder, 'posts'), { recursive: true });
    await expectRuns(await open(pageWith('', script), {}, 'posts/host.html'));
  });

  test.each(["script-src 'nonce-a1' 'wasm-unsafe-eval'", "require-trusted-types-for 'script'"])(
    'runs under %s',
    async (rules) =>
      expectRuns(
        await open(
          pageWith(policy(rules), '<script nonce="a1" src="leadshot-figure.js"></script>'),
        ),
      ),
  );

  test('says what a page with a list of Trusted Types policies must allow', async () => {
    const { figure } = await open(
      pageWith(
        policy("require-trusted-types-for 'script'; trusted-types own"),
        '<script src="leadshot-figure.js"></script>',
      ),
    );
    await play(figure, 0);
    expect(await alertOf(figure)).toMatch(
      /could not load .*matter.min.js.*Trusted Types policy 'leadshot'/,
    );
    expect(site.errors.splice(0).join()).toMatch(/Trusted/);
  });
});

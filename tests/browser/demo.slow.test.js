// The demo page, under a strict Content-Security-Policy.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { attributesOf, handle, hostPage, middleOf, PHONE, play } from './support/figures.js';
import { accessibilityFaults, frames, overflow, useSite } from './support/pages.js';

const site = useSite(writeDemo);
const SCENES = ['archer', 'minecraft', 'engine', 'swarm', 'trick', 'duel'];

async function demo(query, options) {
  const page = await site.open(query, {
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  await frames(page);
  return { page, figure: page.locator('leadshot-figure') };
}

async function copied(page, what) {
  await page.getByRole('button', { name: `Copy ${what}` }).click();
  await page.getByText(`Copied the ${what}.`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

const pointOf = (text) => text.split(',').map(Number);

test('it opens already firing, and each scene scores by itself', async () => {
  const { page, figure } = await demo('', { viewport: { width: 500, height: 800 } });
  for (const scene of SCENES) {
    if (scene !== 'archer') await page.locator(`#scenes [value=${scene}]`).click();
    const score = scene === 'duel' ? /^\w+ health [0-2],/ : /^leadshot ([1-9][\d,]*) of \1 hit$/;
    await figure.getByText(score).first().waitFor();
    expect(await page.locator('#scenes [aria-pressed=true]').getAttribute('value')).toBe(scene);
    expect(await page.locator('#code').textContent()).toMatch(/^import /);
  }
});

test.each([
  ['Shooter', 'from', [4, 4.5]],
  ['Target', 'position', [31, 1.9]],
  ['Velocity', 'velocity', [3, 0]],
  ['Wall', 'wall', [16, 3.5]],
])(
  'the %s follows the mouse from where it is grabbed, and the arrow keys',
  async (label, name, [x, y]) => {
    const { page, figure } = await demo('?paused');
    const metre = (await figure.locator('canvas').boundingBox()).width / 44;
    const start = await middleOf(handle(figure, label));
    await page.mouse.move(start.x + 6, start.y - 6);
    await page.mouse.down();
    await page.mouse.move(start.x + 6 + 2 * metre, start.y - 6 - 3 * metre, { steps: 4 });
    await page.mouse.up();
    await page.mouse.move(start.x, start.y);
    const dragged = pointOf((await attributesOf(figure))[name]);
    expect(dragged).toEqual([expect.closeTo(x + 2, 1), expect.closeTo(y + 3, 1)]);

    await handle(figure, label).press('ArrowLeft');
    await handle(figure, label).press('Shift+ArrowUp');
    const pressed = pointOf((await attributesOf(figure))[name]);
    expect(pressed).toEqual([
      expect.closeTo(dragged[0] - 0.5, 6),
      expect.closeTo(dragged[1] + 2, 6),
    ]);
  },
);

test('pause holds the scene, and step moves it by one step', async () => {
  const { page, figure } = await demo('');
  const distance = () => figure.evaluate(({ code }) => Number(code.match(/distance: ([\d.]+)/)[1]));
  await figure.getByRole('button', { name: 'Pause' }).press('Enter');
  const before = await distance();
  await frames(page, 10);
  expect(await distance()).toBe(before);
  await figure.getByRole('button', { name: 'Step' }).click();
  // The target walks at 3 m/s, round a beat of 20 m.
  expect(((await distance()) - before + 20) % 20).toBeCloseTo(3 / 60, 3);
});

test('slow motion runs at a fifth of the speed', async () => {
  const { page, figure } = await demo('?scene=swarm&turrets=1&paused');
  await figure.getByRole('button', { name: 'Slow motion' }).click();
  await frames(page);
  // The test hands out the frames, 50 ms apart, so that the machine's speed does not count.
  const steps = await figure.evaluate(async (element) => {
    let [count, next] = [0];
    element.addEventListener('leadshot-volley', () => count++);
    window.requestAnimationFrame = (callback) => {
      next = callback;
      return 1;
    };
    element.removeAttribute('paused');
    await element.ready;
    next(0);
    count = 0;
    for (let now = 50; now <= 1050; now += 50) next(now);
    return count;
  });
  expect(steps).toBe(Math.floor((1.05 * 60) / 5));
});

test('what is set by hand goes into the URL, and comes back from it', async () => {
  const { page, figure } = await demo('?paused');
  await figure.getByLabel('Launch rule').selectOption('apex');
  await figure.getByRole('slider', { name: 'Apex' }).press('ArrowRight');
  await figure.getByRole('slider', { name: 'Wind' }).fill('4');
  await figure.getByLabel('Reach').uncheck();
  await handle(figure, 'Wall').press('ArrowUp');
  const query =
    '?rule=apex&apex=9.5&wind=4&layers=arcs+lead+textbook+grid+shots+score+caption&wall=16,4&paused=';
  await page.waitForURL((url) => url.search === query);
  expect(await copied(page, 'link')).toBe(site.url + query);

  const again = await demo(query);
  expect(await attributesOf(again.figure)).toEqual(await attributesOf(figure));
  expect(await copied(again.page, 'code')).toBe(await page.locator('#code').textContent());
  expect(await play(again.figure, 200)).toEqual(await play(figure, 200));
});

test('both snippets keep their form, and work when pasted into a page', async () => {
  const { page } = await demo('?scene=engine&tower=600,90&paused');
  const [embed, iframe] = [await copied(page, 'embed'), await copied(page, 'iframe')];
  expect(embed).toBe(`<script src="${site.url}leadshot-figure.js"></script>
<leadshot-figure scene="engine" tower="600,90" paused=""></leadshot-figure>`);
  expect(iframe).toBe(
    `<iframe src="${site.url}embed.html?scene=engine&amp;tower=600,90&amp;paused=" title="leadshot figure" width="100%" height="468" frameborder="0"></iframe>`,
  );

  site.write('pasted.html', hostPage(embed + iframe).replace(/<script.*?script>/, ''));
  const host = await site.open('pasted.html');
  for (const scope of [host, host.frameLocator('iframe')]) {
    const { shot } = await play(scope.locator('leadshot-figure'), 60);
    expect(shot[0].shot.impact).toMatchObject({ x: 556, y: 339 });
  }
});

test('a snippet can keep the sliders, and an iframe fits a phone and fills its corners', async () => {
  const { page } = await demo('?paused&theme=dark');
  await page.getByLabel('With the sliders').check();
  expect(await copied(page, 'embed')).toContain('controls="all"');
  site.write('pasted.html', hostPage(await copied(page, 'iframe')));
  const host = await site.open('pasted.html', PHONE);
  const inner = host.frameLocator('iframe');
  await inner.getByRole('slider', { name: 'Wind' }).waitFor();
  expect(await overflow(host)).toBe(0);
  expect(
    await inner.locator('.frame').evaluate((frame) => getComputedStyle(frame).borderRadius),
  ).toBe('0px');
});

test.each([
  [1366, 650],
  [1280, 720],
  [1440, 810],
  [1920, 950],
  [800, 600],
  [375, 667],
])(
  'at %i by %i, the picture, the caption and Pause are all in the window',
  async (width, height) => {
    const { page, figure } = await demo('?paused', { viewport: { width, height } });
    for (const scene of SCENES) {
      await page.locator(`#scenes [value=${scene}]`).click();
      await play(figure, 50);
      const bar = await figure.locator('.bar').boundingBox();
      expect([scene, bar.y + bar.height <= height, await page.evaluate(() => scrollY)]).toEqual([
        scene,
        true,
        0,
      ]);
    }
  },
);

test('each tab keeps what was set in it, and Back brings the picture back', async () => {
  const { page, figure } = await demo('?paused');
  const tab = (scene) => page.locator(`#scenes [value=${scene}]`).click();
  const shown = async () => {
    const { scene, wind, creeps } = await attributesOf(figure);
    return [scene, wind, creeps];
  };
  await figure.getByRole('slider', { name: 'Wind' }).fill('4');
  await tab('archer');
  expect(await shown()).toEqual([undefined, '4', undefined]);
  await tab('swarm');
  await figure.getByRole('slider', { name: 'Creeps' }).fill('3');
  await tab('archer');
  expect(await shown()).toEqual([undefined, '4', undefined]);
  await page.goBack();
  expect(await shown()).toEqual(['swarm', undefined, '3']);
  await page.getByRole('link', { name: 'Examples' }).click();
  await figure.getByRole('slider', { name: 'Creeps' }).fill('9');
  await page.goBack();
  expect(await shown()).toEqual(['swarm', undefined, '3']);
});

test.each([
  '',
  'target=jumping',
  'target=circling',
  'scene=minecraft',
  'scene=engine',
  'scene=trick',
  'scene=duel',
])('a link that is copied while paused opens on the same shot (%s)', async (query) => {
  const { page, figure } = await demo(`?paused&${query}`);
  await play(figure, 1234);
  const again = await demo(await copied(page, 'link'));
  const seen = async (shown) => {
    await play(shown, 0);
    await frames(shown.page());
    return shown.evaluate((element) => [
      element.code,
      element.shadowRoot.querySelector('.caption').textContent,
      [...element.shadowRoot.querySelectorAll('.handle')].map(({ style }) => style.cssText),
    ]);
  };
  expect(await seen(again.figure)).toEqual(await seen(figure));
  await again.figure.getByRole('button', { name: 'Play' }).click();
  expect(await copied(again.page, 'link')).not.toContain('steps=');
});

test('the theme is left where the docs look for it', async () => {
  const { page } = await demo('?paused');
  const themes = [];
  for (const _ of [1, 2]) {
    await page.locator('#theme').click();
    themes.push(await page.evaluate(() => localStorage.getItem('tsd-theme')));
  }
  expect(themes).toEqual(['dark', 'os']);
});

test('the theme of the docs holds in the demo, by a link and by Back', async () => {
  site.write('docs.html', hostPage('<a href="./?paused">Demo</a>'));
  const { page, figure } = await demo('?paused&theme=light');
  const themes = async () => [
    await figure.getAttribute('theme'),
    await page.locator('html').getAttribute('data-theme'),
  ];
  for (const comeBack of [() => page.goBack(), () => page.getByText('Demo').click()]) {
    await page.goto(`${site.url}docs.html`);
    await page.evaluate(() => localStorage.setItem('tsd-theme', 'dark'));
    await comeBack();
    expect(await themes()).toEqual(['dark', 'dark']);
  }
});

test('an edit after Back is there after Forward, by its tab and by Back', async () => {
  const { page, figure } = await demo('?paused');
  const tab = (scene) => page.locator(`#scenes [value=${scene}]`);
  const arrivalAt = (scene) => tab(scene).and(page.locator('[aria-pressed=true]')).waitFor();
  await tab('minecraft').click();
  await page.goBack();
  for (const [wind, comeBack] of [
    ['4', () => page.goBack()],
    ['7', () => tab('archer').click()],
  ]) {
    // In one task, so that the edit is yet to reach the URL.
    await figure.getByRole('slider', { name: 'Wind' }).evaluate((slider, value) => {
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
      history.forward();
    }, wind);
    await arrivalAt('minecraft');
    await comeBack();
    await arrivalAt('archer');
    expect([await figure.getAttribute('wind'), page.url()]).toEqual([
      wind,
      expect.stringContaining(`wind=${wind}`),
    ]);
  }
});

test('at any width, the page fits and each menu has room for its longest option', async () => {
  const { page, figure } = await demo('?paused&turrets=9');
  for (const scene of ['archer', 'minecraft', 'swarm']) {
    await page.locator(`#scenes [value=${scene}]`).click();
    for (const width of [320, 375, 420, 560, 800, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const cramped = await figure.locator('select').evaluateAll((menus) =>
        menus
          .filter((menu) => {
            const { offsetWidth } = menu;
            menu.style.cssText = 'position: fixed; min-inline-size: 0; max-inline-size: none';
            const wanted = menu.offsetWidth;
            menu.style.cssText = '';
            return offsetWidth < wanted;
          })
          .map(({ name }) => name),
      );
      expect([scene, width, cramped, await overflow(page)]).toEqual([scene, width, [], 0]);
    }
  }
});

test('text from a URL stays text, and sets nothing but settings', async () => {
  const markup = '"><i id=injected>';
  const { page, figure } = await demo(`?paused&hidden&class=x&speed=${encodeURIComponent(markup)}`);
  expect(await figure.getByRole('alert').textContent()).toContain(`got "${markup}"`);
  expect(Object.keys(await attributesOf(figure))).toEqual(['paused', 'speed', 'controls']);
  expect(await page.locator('#injected').count()).toBe(0);
  expect(await copied(page, 'embed')).toContain('speed="&quot;');
});

test.each([
  ['light', 1200],
  ['dark', 375],
  ['light', 375],
])(
  'in the %s theme at %i px, nothing overflows and axe-core finds nothing serious',
  async (colorScheme, width) => {
    for (const scene of SCENES) {
      const { page, figure } = await demo(`?paused&scene=${scene}`, {
        colorScheme,
        viewport: { width, height: 900 },
      });
      await play(figure, 100);
      expect(await overflow(page)).toBe(0);
      expect(
        await figure.locator('.frame').evaluate((frame) => frame.scrollWidth - frame.clientWidth),
      ).toBe(0);
      expect(await accessibilityFaults(page)).toEqual([]);
    }
  },
);

// The trick scene's ways, its caption, its advice and its code, over many layouts.
import { execFileSync } from 'node:child_process';
import { root } from '../../scripts/lib/shell.mjs';
import { writeDemo } from '../../scripts/lib/site.mjs';
import { dice } from '../js/support/random.js';
import { play } from './support/figures.js';
import { useSite } from './support/pages.js';

const site = useSite(writeDemo);
const LAYOUTS = Number(process.env.LAYOUTS ?? 10);
const ROUND = 135;
const PIECES = ['wall-a', 'wall-b', 'bumper', 'planet'];

/** In every other one, a piece is on or beside the cannon. */
const layouts = Array.from({ length: LAYOUTS }, (_, i) => {
  const { between, pick } = dice(i + 1);
  const near = ([x, y], reach) => [x + between(-reach, reach), y + between(-reach, reach)];
  const anywhere = () => [between(4, 40), between(4, 20)];
  const cannon = anywhere();
  return {
    cannon,
    goal: [between(2, 42), between(6, 18)],
    ...Object.fromEntries(PIECES.map((name) => [name, anywhere()])),
    ...(i % 2 === 1 && { [pick(PIECES)]: near(cannon, 2) }),
    pull: between(0, 1500),
    bounces: i % 5,
    steps: ROUND * i,
  };
});

/** What a figure says as a round opens, and what then comes of that round. */
const roundOf = (page, attributes) =>
  page.evaluate(
    ([given, steps]) => {
      const figure = document.createElement('leadshot-figure');
      for (const [name, value] of Object.entries({
        ...given,
        scene: 'trick',
        controls: 'all',
        paused: '',
      }))
        figure.setAttribute(name, value);
      const { code } = figure;
      const caption = figure.shadowRoot.querySelector('.caption').textContent;
      const round = { code, caption, ways: Number(caption.match(/^It found (\d+)/)?.[1] ?? 0) };
      figure.addEventListener('leadshot-shot', ({ detail }) => Object.assign(round, detail));
      figure.addEventListener('leadshot-result', ({ detail }) => Object.assign(round, detail));
      figure.step(steps);
      return round;
    },
    [attributes, ROUND],
  );

const blankPage = () => site.open('embed.html?paused');

test('a cannon that touches a wall does not shoot through it', async () => {
  const page = await blankPage();
  const fired = [];
  // The wall stands from y = 5 to 13, and its near face is 0.35 from its middle.
  for (const x of [4, 4.3, 4.55, 4.64, 4.7]) {
    for (const pull of [0, 400]) {
      const { shot } = await roundOf(page, { 'wall-a': [x, 9], bumper: [2, 14], pull, bounces: 0 });
      if (shot) fired.push([x, pull]);
    }
  }
  expect(fired).toEqual([]);
  expect((await roundOf(page, { 'wall-a': [4, 9] })).caption).toMatch(/inside the upright wall/);
  expect((await roundOf(page, { 'wall-a': [3.45, 9] })).hit).toBe(true);
});

test('more bounces never give fewer ways', async () => {
  const page = await blankPage();
  const rounds = [0, 7].map((round) => ({ cannon: [10, 18.5], steps: ROUND * round }));
  let gains = 0;
  for (const layout of [...rounds, ...layouts.slice(0, LAYOUTS / 2)]) {
    const counts = [];
    for (const bounces of [0, 1, 2, 3, 4])
      counts.push((await roundOf(page, { ...layout, bounces })).ways);
    expect([layout, counts]).toEqual([layout, counts.toSorted((a, b) => a - b)]);
    gains += counts[4] - counts[0];
  }
  expect(gains).toBeGreaterThan(LAYOUTS);
});

test('the code finds as many ways as the caption counts, and the one that is fired hits', async () => {
  const page = await blankPage();
  const rounds = [];
  for (const layout of [{}, ...layouts]) rounds.push(await roundOf(page, layout));
  const input = rounds
    .map(
      ({ code }) =>
        `{\n${code.replaceAll(/^import (.*) from (.*);/gm, 'const $1 = await import($2);')}\n}`,
    )
    .join('\n');
  const printed = execFileSync(process.execPath, ['--input-type=module'], { cwd: root, input });
  const found = [...`${printed}`.matchAll(/^(\d+) found$/gm)].map(([, count]) => Number(count));
  expect(found).toEqual(rounds.map(({ ways }) => ways));
  expect(rounds.map(({ hit }) => hit)).toEqual(found.map((ways) => ways > 0 || undefined));
});

/** The layout after doing as the caption says. */
function advised(layout, caption) {
  const bounces = caption.match(/Allow (\d) bounce/)?.[1];
  if (bounces) return { ...layout, bounces };
  const name = { cannon: 'cannon', target: 'goal' }[caption.match(/Move the (\w+) \d/)[1]];
  const metres = (way) => Number(caption.match(new RegExp(`(\\d+) m ${way}`))?.[1] ?? 0);
  const [x, y] = layout[name];
  const place = [x + metres('right') - metres('left'), y + metres('up') - metres('down')];
  return { ...layout, [name]: place.map((part) => part.toFixed(2)) };
}

test('where there is no way, following the advice gives a hit', async () => {
  const page = await blankPage();
  const usual = { cannon: [4, 9], goal: [39, 12] };
  const stuck = [
    { ...usual, cannon: [10, 18.5], bounces: 0 },
    { ...usual, 'wall-a': [4.55, 9], bounces: 4 },
    { ...usual, planet: [4, 9], bounces: 4 },
    { ...usual, planet: [39, 12], 'wall-a': [39, 12], bounces: 4 },
  ];
  const remedies = new Set();
  for (const layout of [...stuck, ...layouts]) {
    const { ways, caption } = await roundOf(page, layout);
    if (ways > 0) continue;
    expect(caption).toMatch(/holds its fire\. \w/);
    remedies.add(caption.match(/Allow|Move the \w+/)[0]);
    expect([caption, (await roundOf(page, advised(layout, caption))).hit]).toEqual([caption, true]);
  }
  expect([...remedies].sort()).toEqual(['Allow', 'Move the cannon', 'Move the target']);
});

test('it opens with several ways in each round, and a search over steps finds what a link does at once', async () => {
  const page = await site.open('embed.html?paused&scene=trick');
  const figure = page.locator('leadshot-figure');
  for (let round = 0; round < 16; round++) {
    const caption = await figure.locator('.caption').textContent();
    const { shot, result } = await play(figure, ROUND);
    expect(caption).toMatch(/^It found \d+ ways/);
    expect(result).toMatchObject([{ hit: true }]);
    if (round % 4 === 1)
      expect(await roundOf(page, { steps: ROUND * round })).toMatchObject({ caption, ...shot[0] });
  }
});

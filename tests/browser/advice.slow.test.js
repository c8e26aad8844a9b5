// What a caption advises must work, and what it claims must be so.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { useSite } from './support/pages.js';
import { SLIDERS, seededSettings, settingsOf } from './support/sliders.js';

const site = useSite(writeDemo);
const SWEEP = Number(process.env.SWEEP ?? 1);

/** Opens a figure, and plays it until so many solved flights have ended, or for 30 s of the archer's. */
const outcomeOf = (page, attributes, flights) =>
  page.evaluate(
    async ([given, wanted]) => {
      const figure = document.createElement('leadshot-figure');
      for (const [name, value] of Object.entries(given)) figure.setAttribute(name, value);
      await figure.ready;
      const caption = figure.shadowRoot.querySelector('.caption').textContent;
      const [shots, results] = [[], []];
      figure.addEventListener('leadshot-shot', ({ detail }) => shots.push(detail.shot));
      figure.addEventListener('leadshot-result', ({ detail }) => results.push(detail));
      const hitsOf = (name) => results.filter(({ aim }) => aim === name).map(({ hit }) => hit);
      for (let i = 0; i < 30 && hitsOf('solved').length < wanted; i++) figure.step(60);
      return { caption, shots, solved: hitsOf('solved'), textbook: hitsOf('textbook') };
    },
    [attributes, flights],
  );

const NAMES = {
  'flight time': 'time',
  'ground speed': 'ground-speed',
  "target's speed": 'walk',
  frictionAir: 'friction-air',
  'launch rule': 'rule',
};
const OPTIONS = { 'Least speed': 'min', 'Fixed flight time': 'time' };
const ORDER =
  /(raise|lower|set|switch|move|bring) (?:the )?([\w' ]+?)(?: nearer,)? to (?:x = )?(?:“(.+?)”|(-?\d+(?:\.\d+)?))( blocks? away, on the ground)?/gi;

/** Does what the caption says, as a reader would. */
function follow(caption, settings) {
  const changes = [...caption.matchAll(ORDER)].map(([, order, noun, option, number, grounded]) => {
    const verb = order.toLowerCase();
    const isBall = noun === 'speed' && settings.scene === 'engine';
    const name = isBall ? 'ball-speed' : (NAMES[noun] ?? noun);
    if (option) {
      const value = option.replace('Fixed ', '').toLowerCase();
      return [name, OPTIONS[option] ?? value.replace(' ', name === 'item' ? '_' : '-')];
    }
    if (name in SLIDERS) {
      const [least, most] = SLIDERS[name];
      const asked = Number(number) > Number(settings[name]) ? 'raise' : 'lower';
      expect([caption, number >= least && number <= most, [asked, 'set']]).toEqual([
        caption,
        true,
        expect.arrayContaining([verb]),
      ]);
      return [name, number];
    }
    const point = name === 'target' ? 'blocks' : name;
    const [x, y] = settings[point].split(',');
    return [point, verb === 'lower' ? `${x},${number}` : `${number},${grounded ? 0 : y}`];
  });
  expect([caption, changes.length > 0]).toEqual([caption, true]);
  return { ...settings, ...Object.fromEntries(changes) };
}

test.each([
  [
    'archer',
    100,
    ['rule=pitch&pitch=85&wind=-6', 'rule=pitch&pitch=85&wind=-4', 'speed=45&drag=1&wind=-15'],
  ],
  ['minecraft', 30, []],
  ['engine', 30, []],
])('each remedy of the %s scene is in reach, and gives hits', async (scene, count, links) => {
  const page = await site.open('embed.html?paused');
  const failed = [];
  let followed = 0;
  for (const settings of [...links.map(settingsOf), ...seededSettings(scene, SWEEP * count)]) {
    const { caption } = await outcomeOf(page, settings, 0);
    if (!/This is the best try|holds its fire/.test(caption)) continue;
    const { solved } = await outcomeOf(page, follow(caption, settings), 2);
    if (solved.length < 2 || solved.includes(false))
      failed.push(`${caption} ${new URLSearchParams(settings)}`);
    followed++;
  }
  expect(failed).toEqual([]);
  expect(followed).toBeGreaterThan(count / 8);
});

test('the archer speaks of the wall only if it is in the way, and of no 0.0 m off centre', async () => {
  const page = await site.open('embed.html?paused');
  const untrue = [];
  let mentions = 0;
  for (const seeded of seededSettings('archer', SWEEP * 120)) {
    const settings = { ...seeded, target: 'still' };
    const { caption } = await outcomeOf(page, settings, 0);
    const [wall, from, target] = ['wall', 'from', 'position'].map((name) =>
      parseFloat(settings[name]),
    );
    const bare = await outcomeOf(page, { ...settings, wall: `${wall},0` }, 0);
    const speaksOfWall = /Over the wall|wall hides/.test(caption);
    // In a wind, a lob can pass over a wall behind the archer or the target, and come back.
    const isBetween = (wall - from) * (target - wall) > 0 || Math.abs(settings.wind) > 1;
    const launchOf = (text) => text.match(/At .*? m\/s/)?.[0];
    if (speaksOfWall) mentions++;
    if (
      /wall/.test(bare.caption) ||
      / 0\.0 m off/.test(caption + bare.caption) ||
      (/Over the wall/.test(caption) && launchOf(caption) === launchOf(bare.caption)) ||
      (/Over the wall/.test(caption) && !isBetween)
    )
      untrue.push(`${caption} ${bare.caption} ${new URLSearchParams(settings)}`);
  }
  expect([untrue, mentions > 0]).toEqual([[], true]);
});

test('the engine scene says whether the textbook ball hits too', async () => {
  const page = await site.open('embed.html?paused');
  const seen = new Set();
  for (const settings of [
    settingsOf('scene=engine&friction-air=0'),
    ...seededSettings('engine', SWEEP * 10),
  ]) {
    const { caption, textbook } = await outcomeOf(page, settings, 2);
    expect([settings, /textbook.* to hit/.test(caption)]).toEqual([settings, textbook[0]]);
    seen.add(textbook[0]);
  }
  expect(seen.size).toBe(2);
});

test('llama spit is fired, and said to hit, only if the solver vouches for it', async () => {
  const page = await site.open('embed.html?paused');
  // Two at the edge of its reach, and one at a target that comes to stand under the spawn point.
  for (const query of [
    'blocks=13,16&walk=-0.11',
    'blocks=25,10&walk=-0.1',
    'blocks=5,0&walk=-0.1&arc=high',
  ]) {
    const settings = settingsOf(`scene=minecraft&item=llama_spit&${query}`);
    const { caption, shots, solved } = await outcomeOf(page, settings, 1);
    expect(shots.filter(({ hit }) => !hit)).toEqual([]);
    expect([/\bhits\b/.test(caption), /holds its fire/.test(caption)]).toEqual([
      solved.includes(true),
      shots.length === 0,
    ]);
  }
});

test('a look that is not the way that the item leaves has its reason', async () => {
  const page = await site.open('embed.html?paused');
  const { caption, shots } = await outcomeOf(
    page,
    settingsOf('scene=minecraft&item=splash_potion'),
    1,
  );
  const rise = ((Math.asin(shots[0].direction.y) * 180) / Math.PI).toFixed(1);
  expect(caption).toMatch(
    new RegExp(`pitch \\d.*higher than the player looks, so it leaves ${rise}° up`),
  );
  expect((await outcomeOf(page, { scene: 'minecraft' }, 0)).caption).not.toContain('looks');
});

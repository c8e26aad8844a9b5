// The caption, the solver's verdict, the flight and the score must tell one story.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { dice } from '../js/support/random.js';
import { captionOf, play } from './support/figures.js';
import { frames, useSite } from './support/pages.js';

const site = useSite(writeDemo);
const SETTINGS_EACH = Number(process.env.SETTINGS_EACH ?? 40);
const show = async (query) =>
  (await site.open(`embed.html?paused&${query}`)).locator('leadshot-figure');

/** Plays a figure until `count` solved flights have ended, and notes what it said at each launch. */
const watch = (page, attributes, count) =>
  page.evaluate(
    async ([given, wanted]) => {
      const figure = document.createElement('leadshot-figure');
      for (const [name, value] of Object.entries({ ...given, paused: '' }))
        figure.setAttribute(name, value);
      await figure.ready;
      const text = (selector) => figure.shadowRoot.querySelector(selector).textContent;
      const [shots, results, captions] = [[], [], new Set()];
      figure.addEventListener('leadshot-shot', ({ detail }) =>
        shots.push({ ...detail.shot, before: text('.caption') }),
      );
      figure.addEventListener('leadshot-result', ({ detail }) => results.push(detail));
      const solved = () => results.filter(({ aim }) => aim === 'solved');
      for (let step = 0; step < 4000 && solved().length < wanted; step++) {
        figure.step();
        captions.add(text('.caption'));
        if (shots.length > 0) shots.at(-1).after ??= text('.caption');
        if (given.scene === 'trick' && step > 140 * wanted) break;
      }
      return {
        shots,
        results,
        solved: solved(),
        captions: [...captions],
        score: text('.readouts'),
        problems: text('.problems'),
      };
    },
    [attributes, count],
  );

const DRAWS = {
  archer: ({ pick }, number, point) => ({
    target: pick(['still', 'walking', 'jumping', 'circling']),
    rule: pick(['speed', 'speed', 'min', 'time', 'apex', 'pitch', 'ground-speed']),
    arc: pick(['low', 'low', 'high']),
    speed: number(12, 30),
    time: number(0.5, 4),
    apex: number(1, 17),
    pitch: number(0, 80),
    'ground-speed': number(8, 40),
    drag: number(0, 0.6),
    wind: number(-15, 15),
    from: point([1.5, 12], [2.1, 12]),
    position: point([14, 42], [1.9, 12]),
    velocity: point([-6, 6], [-2, 2]),
    wall: point([8, 38], [0, 13]),
  }),
  minecraft: ({ pick }, number, point) => ({
    item: pick([
      'bow',
      'trident',
      'snowball',
      'ender_pearl',
      'splash_potion',
      'llama_spit',
      'wind_charge',
    ]),
    version: pick(['1.21.1', '1.21.4']),
    arc: pick(['low', 'high']),
    walk: number(-0.3, 0.3),
    bearing: pick([0, 180, number(0, 360)]),
    blocks: pick(['auto', point([2, 38], [0, 16])]),
    method: pick(['newton', 'lead']),
    iteration: pick([1, 2, 9]),
  }),
  engine: ({ pick }, number, point) => ({
    'ball-speed': number(12, 32),
    'friction-air': pick([0, 0.005, 0.01, 0.013, 0.02]),
    rate: pick([60, 120, 144]),
    arc: pick(['low', 'high']),
    tower: point([260, 780], [0, 340]),
  }),
  trick: ({ pick }, number, point) => ({
    pull: number(0, 1000),
    bounces: pick([0, 2, 4]),
    ...Object.fromEntries(
      ['wall-a', 'wall-b', 'bumper', 'planet'].map((name) => [name, point([2, 42], [2, 22])]),
    ),
  }),
  duel: ({ pick }, number) => ({ skill: pick([0, 1, number(0, 1)]), fuse: number(2, 4) }),
};

test.each(Object.keys(DRAWS))('over seeded settings of the %s scene', async (scene) => {
  const page = await site.open('embed.html?paused');
  const faults = [];
  const tally = { hit: 0, missed: 0, overruled: 0 };
  for (let seed = 1; seed <= SETTINGS_EACH; seed++) {
    const roll = dice(seed);
    const number = (least, most) => roll.between(least, most).toFixed(2);
    const settings = {
      scene,
      ...DRAWS[scene](roll, number, (x, y) => `${number(...x)},${number(...y)}`),
    };
    const { shots, solved, captions, score, problems } = await watch(
      page,
      settings,
      scene === 'duel' ? 3 : 2,
    );
    // The duel speaks of a grenade once it flies, and of a bolt while it is yet to.
    const promises = shots.map(({ before, after }) =>
      /\bhits\b|shoots it down/.test(scene === 'duel' ? after : before),
    );
    const hits = solved.filter(({ hit }) => hit).length;
    const promised = promises.filter(Boolean).length;
    const complain = (isWrong, what) =>
      isWrong && faults.push(`${what}: ${new URLSearchParams(settings)}`);
    complain(problems, problems);
    complain(hits > promised, 'a miss was foretold, and it hit');
    complain(solved.length - hits > shots.length - promised, 'a hit was foretold, and it missed');
    // In the duel a grenade that hits costs health, and a bolt does not.
    const wounds = solved.filter(({ hit, bolt }) => hit && !bolt).length;
    const wanted =
      scene === 'duel' ? `you health ${3 - wounds},` : `leadshot ${hits} of ${solved.length} hit`;
    complain(!score.includes(wanted), `the score is ${score}`);
    complain(shots.length === 0 && !/holds its fire/.test(captions[0]), 'nothing is fired');
    for (const caption of captions)
      complain(
        /NaN|undefined|Infinity|\de[+-]?\d|-0\.0+(?!\d)|-[\d.]+° (up|down)/.test(caption),
        caption,
      );
    tally.hit += hits;
    tally.missed += solved.length - hits;
    tally.overruled += shots.filter(({ hit }, i) => hit !== promises[i]).length;
  }
  expect(faults).toEqual([]);
  expect(tally.hit).toBeGreaterThan(SETTINGS_EACH / 2);
  if (scene !== 'trick') expect(tally.missed).toBeGreaterThan(0);
  // A graze can go against the solver's verdict, and the caption then sides with the flight.
  expect(tally.overruled).toBeLessThanOrEqual(0.03 * (tally.hit + tally.missed));
});

test('over seeded settings of the swarm, no bullet counts as a miss', async () => {
  for (const [turrets, creeps, speed] of [
    [60, 1, 3],
    [60, 1, 8],
    [40, 1, 0],
    [200, 2, 5.5],
    [1, 60, 1],
  ]) {
    const figure = await show(
      `scene=swarm&turrets=${turrets}&creeps=${creeps}&creep-speed=${speed}`,
    );
    const { volley } = await play(figure, 2500);
    const [hits, misses] = ['hits', 'misses'].map((field) =>
      volley.reduce((sum, step) => sum + step[field], 0),
    );
    expect([turrets, speed, misses, hits > turrets]).toEqual([turrets, speed, 0, true]);
    expect(await figure.locator('.readouts').textContent()).toContain(
      `${hits.toLocaleString('en')} of`,
    );
  }
});

test.each([
  'target=still&speed=18.5',
  'target=still&rule=time&wall=16,8',
  'scene=engine&friction-air=0.013',
  'scene=engine&tower=780,0&rate=120',
  'target=circling&position=28,8&speed=28&wall=16,0',
])('%s hits, and says so', async (query) => {
  const figure = await show(query);
  const { shot, result } = await play(figure, 1500);
  const outcomes = [
    ...shot.map((event) => event.shot),
    ...result.filter(({ aim }) => aim === 'solved'),
  ];
  expect([outcomes.length > 4, outcomes.filter(({ hit }) => !hit)]).toEqual([true, []]);
  expect(await captionOf(figure)).toMatch(/\bhits\b/);
});

test.each([
  ['target=still&speed=15', 'speed'],
  ['scene=engine&ball-speed=14&controls=all', 'ball-speed'],
])('out of range with %s, it names a speed that hits', async (query, name) => {
  const [, speed] = (await captionOf(await show(query))).match(
    /^Out of range. Raise the speed to (\d+(\.5)?)/,
  );
  const figure = await show(`${query}&${name}=${speed}`);
  expect((await play(figure, 400)).result).toContainEqual(
    expect.objectContaining({ aim: 'solved', hit: true }),
  );
});

test.each(['wall=16,12', 'arc=high'])(
  'a ground speed with %s keeps to the picture',
  async (query) => {
    const figure = await show(`rule=ground-speed&controls=all&${query}`);
    const { shot } = await play(figure, 600);
    expect(Math.max(...shot.map((event) => event.shot.velocity.y))).toBeLessThan(23);
    expect(await figure.getByLabel('Arc', { exact: true }).count()).toBe(
      query === 'arc=high' ? 1 : 0,
    );
  },
);

test('no arrow passes through the top of the wall', async () => {
  // From overhead, at a target that stands inside the wall, which is 1.3 wide.
  const figure = await show(
    'target=still&rule=time&drag=0&wind=0&from=31,19&position=31,1.9&wall=31,10',
  );
  const { result } = await play(figure, 600);
  expect([result.length > 4, result.filter(({ miss }) => miss < 0.65)]).toEqual([true, []]);
});

test('a target that follows the pointer is promised no hit, and its dodge is owned up to', async () => {
  const figure = await show('target=pointer&wall=16,0');
  await frames(figure.page());
  await play(figure, 20);
  await figure.page().mouse.move(600, 300);
  expect((await play(figure, 135)).result.find(({ aim }) => aim === 'solved').hit).toBe(false);
  expect(await captionOf(figure)).toMatch(
    /would hit .* if the target held its course. The last arrow missed/,
  );
});

describe('Minecraft', () => {
  test("Newton's miss is the one that is drawn, and is explained", async () => {
    const caption = await captionOf(await show('scene=minecraft&item=snowball&walk=0&iteration=4'));
    expect(caption).toMatch(/negative is up.*is 0\.88 blocks off.*older step order/);
  });

  test.each(['arc=high', 'arc=high&walk=0.3&blocks=38,0', 'arc=high&walk=-0.3&blocks=4,0'])(
    'with %s, the target stays in the picture',
    async (query) => {
      const figure = await show(`scene=minecraft&${query}`);
      const canvas = await figure.locator('canvas').boundingBox();
      const { shot } = await play(figure, 9);
      await play(figure, Math.floor(shot[0].shot.time));
      await frames(figure.page());
      const { x, width } = await figure.locator('.handle').boundingBox();
      expect(Math.abs(x + width / 2 - canvas.x - canvas.width / 2)).toBeLessThan(
        canvas.width / 2 - 10,
      );
    },
  );

  test('an item is offered only in versions that have it', async () => {
    const offered = async (query, name) =>
      (await show(`scene=minecraft&controls=all&${query}`))
        .locator(`#${name} option:enabled`)
        .evaluateAll((all) => all.map(({ value }) => value));
    expect(await offered('version=1.8.9', 'item')).toEqual([
      'bow',
      'skeleton_arrow',
      'snowball',
      'egg',
      'ender_pearl',
      'splash_potion',
      'experience_bottle',
    ]);
    expect(await offered('item=wind_charge', 'version')).toEqual(['1.21.1', '1.21.4', '26.2']);
    expect(await captionOf(await show('scene=minecraft&item=trident&version=1.8.9'))).toContain(
      'came only with 1.13',
    );
  });
});

test('no two tags of a picture overlap', async () => {
  const figure = await show('speed=9&target=still&arc=high');
  const overlaps = await figure.evaluate(async (element) => {
    const { prototype } = CanvasRenderingContext2D;
    const [tags, found, { roundRect }] = [[], [], prototype];
    prototype.roundRect = function (x, y, width, height, ...rest) {
      found.push(
        ...tags.filter(
          (tag) =>
            x > 0 &&
            x < tag.x + tag.width &&
            tag.x < x + width &&
            Math.abs(tag.y - y) < height - 0.01,
        ),
      );
      tags.push({ x, y, width });
      roundRect.call(this, x, y, width, height, ...rest);
    };
    let most = 0;
    for (let i = 0; i < 30; i++) {
      element.step(15);
      tags.length = 0;
      await new Promise(requestAnimationFrame);
      most = Math.max(most, tags.length);
    }
    return [found, most > 2];
  });
  expect(overlaps).toEqual([[], true]);
});

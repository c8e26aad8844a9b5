// The duel's throws, its rounds, and the links to a reader's game.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { attributesOf, captionOf, configure, handle, play } from './support/figures.js';
import { useSite } from './support/pages.js';

const site = useSite(writeDemo);
const show = async (query, page = 'embed.html') =>
  (await site.open(`${page}?paused&scene=duel&${query}`)).locator('leadshot-figure');
const scoreOf = (figure) => figure.locator('.readouts p').allTextContents();
const grenadesOf = ({ result }, side) => result.filter(({ aim, bolt }) => aim === side && !bolt);

/** Enough steps for a throw by each side, at the longest fuse. */
const EXCHANGE = 600;
/** At the usual fuse, the first bursts on the opponent where he starts, and the second far off. */
const [GOOD, BAD] = ['11,17', '2,5'];

async function release(figure, velocity) {
  await configure(figure, { throw: velocity });
  await handle(figure, 'Throw').press('Enter');
}

test('at every fuse, all his grenades hit at a skill of 1, none at 0, and some between', async () => {
  const figure = await show('');
  for (let tenths = 20; tenths <= 40; tenths++) {
    for (const [skill, outcomes] of [
      [0, [false]],
      [0.6, [false, true]],
      [1, [true]],
    ]) {
      const settings = { skill, fuse: tenths / 10 };
      await configure(figure, settings);
      const events = await play(figure, 5 * EXCHANGE);
      const hits = new Set(grenadesOf(events, 'solved').map(({ hit }) => hit));
      expect([settings, [...hits].sort()]).toEqual([settings, outcomes]);
      const leftHits = grenadesOf(events, 'reader').some(({ hit }) => hit);
      expect([settings, leftHits]).toEqual([settings, skill < 1]);
      expect(events.result.filter(({ bolt, hit }) => bolt && !hit)).toEqual([]);
    }
  }
});

test('a grenade bursts where the preview shows, also if a step ends exactly on a surface', async () => {
  const figure = await show('skill=0&game=1,0,0');
  const worst = await figure.evaluate(async (element) => {
    // The blast's ring is the only arc of that radius before a burst.
    const { arc } = Path2D.prototype;
    let [ring, burst, most] = [undefined, undefined, { off: -1 }];
    Path2D.prototype.arc = function (x, y, radius, ...rest) {
      if (radius === 2.4) ring = { x, y };
      arc.call(this, x, y, radius, ...rest);
    };
    element.addEventListener('leadshot-result', ({ detail }) => {
      burst ??= detail;
    });
    // From the hand, a throw at 3 m/s downward is exactly on the ground after 18 steps.
    const ties = [-22, -21, -19, 16, 18, 19, 21, 22, 24].map((x) => [x, -3]);
    const others = Array.from({ length: 30 }, (_, i) => [
      ((i * 17) % 49) - 24,
      ((i * 23) % 51) - 24,
    ]);
    for (const velocity of [...ties, [-19, -1], [-3, 22], ...others]) {
      element.setAttribute('throw', velocity);
      element.setAttribute('game', `1,0,0 ${velocity}`);
      ring = burst = undefined;
      while (!ring) await new Promise(requestAnimationFrame);
      element.step(168);
      const off = Math.abs(Math.hypot(ring.x - 35, ring.y - 1.2) - burst.miss);
      if (off > most.off) most = { off, velocity };
    }
    return most;
  });
  // A grenade that lies on the ground still hops by some millimetres, and its preview does not.
  expect(worst).toEqual({ velocity: worst.velocity, off: expect.closeTo(0, 2) });
});

describe('a round', () => {
  test('is won by three hits, and the next throw begins another', async () => {
    const figure = await show('skill=0');
    for (const health of [2, 1, 0]) {
      await release(figure, GOOD);
      await play(figure, EXCHANGE);
      expect((await scoreOf(figure))[1]).toBe(`leadshot health ${health}, won 0`);
    }
    expect(await captionOf(figure)).toBe('You win round 1. Throw to begin the next.');
    await release(figure, BAD);
    await play(figure, EXCHANGE);
    expect(await scoreOf(figure)).toEqual(['you health 3, won 1', 'leadshot health 3, won 0']);
    expect((await attributesOf(figure)).game).toBe(`2,1,0 ${BAD}`);
  });

  test('costs nobody health for a grenade that is shot down', async () => {
    const figure = await show(`skill=1&game=1,0,0+${GOOD}`);
    expect((await play(figure, 168)).result).toMatchObject([
      { aim: 'solved', hit: true, bolt: true },
      { aim: 'reader', hit: false },
    ]);
    expect(await scoreOf(figure)).toEqual(['you health 3, won 0', 'leadshot health 3, won 0']);
  });

  test.each([
    [BAD, 'Nobody wins'],
    [GOOD, 'You win'],
  ])('ends after ten throws each, and after a last of %s: %s', async (last, verdict) => {
    const figure = await show(`skill=0&fuse=2.8&game=1,0,0${`+${BAD}`.repeat(9)}+${last}`);
    await play(figure, EXCHANGE);
    expect(await captionOf(figure)).toContain(`The grenades have run out. ${verdict} round 1.`);
  });

  test('follows another while the duel plays itself', async () => {
    const figure = await show('skill=1');
    const hits = grenadesOf(await play(figure, 6 * EXCHANGE), 'solved').length;
    expect(hits).toBeGreaterThan(6);
    expect((await scoreOf(figure))[1]).toBe(`leadshot health 3, won ${Math.floor(hits / 3)}`);
  });
});

describe("a reader's game", () => {
  const stateOf = async (figure) => [
    await captionOf(figure),
    await scoreOf(figure),
    await figure.evaluate((element) => element.code),
    await play(figure, EXCHANGE),
  ];

  test('reopens from its bookmark, however long the reader thought', async () => {
    const figure = await show('skill=0.9&steps=77');
    const twin = await show('');
    // Into a second round, and twice with a throw that waits for its turn.
    for (const steps of [5000, 100, 0, 333, 9000, 200, 1, 450]) {
      await release(figure, steps % 2 ? BAD : GOOD);
      await play(figure, steps);
      const bookmark = await figure.evaluate((element) => element.bookmark);
      await configure(twin, { steps: null, game: null });
      await configure(twin, { ...(await attributesOf(figure)), ...bookmark });
      await play(twin, 0);
      expect(await stateOf(twin)).toEqual(await stateOf(figure));
    }
    expect((await attributesOf(figure)).game).toMatch(/^[2-9],/);
  });

  test("reopens at its last throw from the demo's address", async () => {
    const figure = await show('skill=0', '');
    for (const _ of [1, 2]) {
      await play(figure, EXCHANGE);
      await release(figure, GOOD);
    }
    const page = figure.page();
    await page.waitForURL((url) => url.searchParams.get('game') === `1,0,0 ${GOOD} ${GOOD}`);
    // The link of a figure that runs has no steps.
    const link = new URL(page.url());
    link.searchParams.delete('steps');
    const again = (await site.open(link.href)).locator('leadshot-figure');
    expect((await scoreOf(again))[1]).toBe('leadshot health 2, won 0');
    expect(await play(again, EXCHANGE)).toEqual(await play(figure, EXCHANGE));
  });

  test('starts anew under other rules, and its link with it', async () => {
    const figure = await show(`skill=0&game=3,1,1+${GOOD}+${GOOD}`);
    expect((await scoreOf(figure))[1]).toBe('leadshot health 2, won 1');
    await configure(figure, { fuse: 3 });
    expect((await play(figure, EXCHANGE)).result).toEqual([]);
    expect((await scoreOf(figure))[1]).toBe('leadshot health 3, won 0');
    expect((await attributesOf(figure)).game).toBe('1,0,0');
  });

  test('is refused if it cannot be one, and the duel then plays itself', async () => {
    const figure = await show('');
    const alert = figure.locator('[role=alert]');
    const tooMany = `1,0,0${' 2,5'.repeat(11)}`;
    const games = ['', '1,0', '0,0,0', '2,1,1', '1000,0,0', '1.5,0,0', '1,0,0 5', '1,0,0 25,0'];
    for (const game of [...games, '1,0,0 a,b', tooMany]) {
      await configure(figure, { game });
      await play(figure, 0);
      expect(await alert.textContent()).toMatch(/^game must be auto, or round,won,lost/);
      expect(await captionOf(figure)).toContain('It plays itself');
    }
    await handle(figure, 'Throw').press('Enter');
    expect(await alert.textContent()).toBe('');
  });
});

test("the caption foretells the reader's grenade, and after the burst says what it did", async () => {
  const figure = await show('fuse=2');
  await release(figure, BAD);
  await play(figure, 60);
  expect(await captionOf(figure)).toContain('Your grenade will burst too far off');
  const [{ miss }] = grenadesOf(await play(figure, 70), 'reader');
  expect(await captionOf(figure)).toContain(`Your grenade has burst ${miss.toFixed(1)} m off.`);
});

// Each scene flies its own shots, in a step loop or in Matter, and finds the hits.
import { execFileSync } from 'node:child_process';
import { root } from '../../scripts/lib/shell.mjs';
import { writeDemo } from '../../scripts/lib/site.mjs';
import { configure, handle, middleOf, play, tagsOf } from './support/figures.js';
import { frames, useSite } from './support/pages.js';

const site = useSite(writeDemo);

async function show(query) {
  const page = await site.open(`embed.html?paused&${query}`);
  return page.locator('leadshot-figure');
}

const resultsOf = ({ result }, aim) => result.filter((flight) => flight.aim === aim);

/** At least `count` solved flights end, and all hit within `tolerance` of the target's middle. */
async function expectHits(figure, steps, count, tolerance) {
  const events = await play(figure, steps);
  const solved = resultsOf(events, 'solved');
  await frames(figure.page(), 1);
  expect(await figure.locator('[role=alert]').textContent()).toBe('');
  expect(solved.length).toBeGreaterThanOrEqual(count);
  expect(solved.filter(({ hit, miss }) => !hit || miss > tolerance)).toEqual([]);
  return events;
}

describe('the archer', () => {
  // The page moves the target straight through each step. In one step, 3 m/s turned about or a
  // hop's bounce takes it up to 0.07 m off that line.
  test.each([
    ['still', 1e-6],
    ['walking', 0.07],
    ['jumping', 0.07],
    ['circling', 1e-3],
  ])('hits a %s target under every launch rule', async (target, tolerance) => {
    const figure = await show(`target=${target}&speed=26&wall=16,0`);
    for (const rule of ['speed', 'min', 'time', 'apex', 'pitch', 'ground-speed']) {
      await configure(figure, { rule });
      await expectHits(figure, 500, 3, tolerance);
    }
  });

  test('hits every time as it opens, while the textbook mostly misses, and keeps the score', async () => {
    const figure = await show('');
    const events = await expectHits(figure, 2400, 30, 0.07);
    const textbook = resultsOf(events, 'textbook');
    const lucky = textbook.filter(({ hit }) => hit).length;
    const ours = resultsOf(events, 'solved').length;
    expect(lucky).toBeLessThan(textbook.length / 3);
    expect(await figure.locator('.readouts p').allTextContents()).toEqual([
      `leadshot ${ours} of ${ours} hit`,
      `textbook ${lucky} of ${textbook.length} hit`,
    ]);
  });

  test('gives the textbook its due where its assumptions hold', async () => {
    const textbook = resultsOf(await play(await show('drag=0&target=still'), 400), 'textbook');
    expect(textbook.map(({ hit }) => hit)).toEqual([true, true, true, true, true]);
  });

  test('lobs over a tall wall', async () => {
    const figure = await show('target=still&wall=16,12');
    const { shot } = await expectHits(figure, 400, 2, 1e-6);
    expect(shot[0].shot.direction.y).toBeGreaterThan(Math.SQRT1_2);
    expect(await figure.locator('.caption').textContent()).toMatch(/^Over the wall/);
  });

  test.each([
    ['speed=9', 'out-of-range', /^Out of range.*best try/],
    ['wall=8,20', 'blocked', /^Blocked.*best try/],
  ])('with %s, fires its best try, misses, and says why', async (query, status, words) => {
    const figure = await show(query);
    const events = await play(figure, 300);
    expect(events.shot[0].shot.status).toBe(status);
    expect(resultsOf(events, 'solved')[0].hit).toBe(false);
    expect(await figure.locator('.caption').textContent()).toMatch(words);
  });

  test('throws a grenade just as it shoots an arrow, and speaks of no arrow', async () => {
    const [arrows, grenades] = [
      await show('rule=apex'),
      await show('rule=apex&projectile=grenade'),
    ];
    expect(await expectHits(grenades, 400, 3, 0.07)).toEqual(await play(arrows, 400));
    const words = await grenades.evaluate(({ code, shadowRoot }) => [
      code,
      shadowRoot.querySelector('.caption').textContent,
      shadowRoot.querySelector('canvas').ariaLabel,
    ]);
    expect(words.filter((text) => !/grenade/.test(text) || /arrow|archer|bow/.test(text))).toEqual(
      [],
    );
    expect(words[0]).toContain('grenade.trace(shot');
    expect(await tagsOf(grenades)).toContain('preview line');
  });

  test('has a target that goes to the pointer', async () => {
    const figure = await show('target=pointer');
    await handle(figure, 'Target').waitFor();
    await figure.page().mouse.move(600, 400);
    await play(figure, 400);
    await frames(figure.page());
    const { x, y } = await middleOf(handle(figure, 'Target'));
    expect(Math.hypot(x - 600, y - 400)).toBeLessThan(2);
  });
});

describe('Minecraft', () => {
  test('every item hits a walking target, before and after the change of step order', async () => {
    const figure = await show('scene=minecraft&controls=all');
    const items = await figure
      .locator('#item option')
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(items).toHaveLength(12);
    for (const item of items) {
      for (const version of ['1.21.1', '1.21.4']) {
        await configure(figure, { item, version });
        await expectHits(figure, 70, 1, 1e-6);
      }
    }
  });

  test('shows the yaw of the F3 screen, and a pitch that is negative upward', async () => {
    const figure = await show('scene=minecraft&bearing=90');
    const [, yaw, pitch] = await figure.locator('.readouts p').allTextContents();
    expect(yaw).toBe('yaw -90.0°');
    expect(pitch).toMatch(/^pitch -\d/);
  });

  test.each([
    ['newton', /Newton tries/],
    ['lead', /leads by 0\.00 blocks/],
  ])('steps through the %s method until it converges', async (method, opening) => {
    const figure = await show(`scene=minecraft&controls=all&method=${method}`);
    const caption = figure.locator('.caption');
    const rounds = Number((await figure.locator('output').textContent()).match(/^1 of (\d+)$/)[1]);
    expect(await caption.textContent()).toMatch(opening);
    for (let round = 1; round < rounds; round++) {
      expect(await caption.textContent()).not.toContain('converged');
      await figure.getByRole('button', { name: 'Next iteration' }).click();
    }
    expect(await caption.textContent()).toContain('converged');
  });
});

describe('the real engine', () => {
  test.each(['', 'arc=high', 'rate=144', 'friction-air=0.02&ball-speed=30'])(
    'has the solved ball hit in Matter and the textbook ball miss (%s)',
    async (query) => {
      const figure = await show(`scene=engine&${query}`);
      // Matter reports the contact when the ball, of radius 8, touches the target, of radius 21.
      const events = await expectHits(figure, 800, 2, 29);
      expect(
        resultsOf(events, 'textbook')
          .slice(0, 2)
          .map(({ hit }) => hit),
      ).toEqual([false, false]);
    },
  );

  test('is the only scene that loads Matter', async () => {
    const figure = await show('');
    const hasMatter = () =>
      figure.evaluate((element) => element.ready.then(() => 'Matter' in window));
    for (const scene of ['archer', 'minecraft', 'swarm', 'engine']) {
      await configure(figure, { scene });
      expect(await hasMatter()).toBe(scene === 'engine');
    }
  });
});

test('the swarm aims 2,000 turrets on every step, and no bullet misses', async () => {
  const figure = await show('scene=swarm');
  const { volley } = await play(figure, 300);
  const total = (field) => volley.reduce((sum, step) => sum + step[field], 0);
  expect(total('solved')).toBe(300 * 2000);
  expect(total('hits')).toBeGreaterThan(2000);
  expect(total('misses')).toBe(0);
  expect(total('milliseconds')).toBeGreaterThan(0);
  expect(await figure.locator('.readouts').textContent()).toMatch(/aimMany \d+\.\d\d ms a step/);
});

test('turrets that pick hold their fire with no creep in range, and no bullet misses', async () => {
  const figure = await show('scene=swarm&targeting=pick&turrets=300&creeps=1');
  const { volley } = await play(figure, 480);
  const total = (field) => volley.reduce((sum, step) => sum + step[field], 0);
  // Each turret has two turns, and a range of 12 m covers under a fifth of the 64 by 36 m field.
  expect(total('fired')).toBeLessThan((2 * 300) / 4);
  expect([total('hits') > 30, total('misses')]).toEqual([true, 0]);
  expect(await figure.locator('.caption').textContent()).toMatch(/^One pick call.*hold their fire/);
  expect(await figure.locator('.readouts').textContent()).toMatch(/pick \d+\.\d\d ms a step/);
});

describe('the code of a shot', () => {
  /** The code must print something of its own. */
  function run(code, answer) {
    const input = `${code}\nconsole.log(JSON.stringify(${answer}));`;
    const lines = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: root,
      input,
      encoding: 'utf8',
    })
      .trim()
      .split('\n');
    expect(lines.length).toBeGreaterThan(1);
    return JSON.parse(lines.at(-1));
  }

  test.each([
    '',
    'target=jumping&rule=apex',
    'target=circling&rule=pitch',
    'target=still&rule=min&wall=16,12',
    'arc=high&wall=16,0',
    'speed=9',
    'projectile=grenade&rule=apex',
    'scene=minecraft&item=snowball',
    'scene=engine',
    'scene=engine&ball-speed=22&arc=high',
    'rule=ground-speed&wall=16,12',
    'target=still&speed=18.5',
    'scene=trick',
    'scene=duel',
    'scene=duel&skill=0',
  ])('runs as it is pasted, and gives the shot that is fired (%s)', async (query) => {
    const figure = await show(query);
    const { code, fired } = await figure.evaluate(async (element) => {
      await element.ready;
      let last;
      element.addEventListener('leadshot-shot', ({ detail }) => {
        last = { code: element.code, fired: detail.shot };
      });
      element.step(200);
      return last;
    });
    const pasted = run(code, 'shot');
    expect(pasted.status).toBe(fired.status);
    // The code has its numbers rounded to three places.
    for (const axis of 'xyz') expect(pasted.velocity[axis]).toBeCloseTo(fired.velocity[axis], 1);
  });

  test('picks a creep for the first turret of the swarm', async () => {
    const code = await (await show('scene=swarm&targeting=pick')).evaluate(
      (element) => element.code,
    );
    expect(code).not.toContain('aimMany');
    expect(run(code, '[aims.target.length, aims.target[0], aims.status[0]]')).toEqual([2000, 0, 0]);
  });

  test('solves a whole batch for the swarm', async () => {
    const code = await (await show('scene=swarm')).evaluate((element) => element.code);
    expect(run(code, 'aims.status.filter((status) => status === 0).length')).toBe(2000);
  });
});

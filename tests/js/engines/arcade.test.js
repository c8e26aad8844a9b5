// Arcade's drags that have no closed form, in the real engine.
import { launcher } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { loadArcade } from '../support/engines.js';
import { dice } from '../support/random.js';
import { missOf, record } from '../support/range.js';

const gravity = [0, 300];
const runner = { position: [400, -60], velocity: [-15, 5] };

describe.each([
  ['the default drag', false, 40],
  ['the default drag along x alone', false, [60, 0]],
  ['the default drag along y alone', false, [0, 120]],
  ['damping by axis', true, [0.8, 0.4]],
  ['damping along x alone', true, [0.7, 0]],
])('%s', (_, useDamping, damping) => {
  test.each([60, 30])('hits on both arcs at %i Hz', async (rate) => {
    const { create } = await loadArcade(useDamping);
    const settings = { gravity, damping, dt: 1 / rate };
    const { world, body } = create(settings);
    const physics = arcade({ ...settings, useDamping });
    expect(arcade.from(world, body)).toEqual(physics);
    const [low, high] = ['low', 'high'].map((arc) => {
      const shot = launcher({ physics, speed: 650, arc }).aim([0, 0], runner);
      expect(shot.status).toBe('hit');
      // What a hit promises where the flight has no closed form.
      expect(missOf(create(settings), 1 / rate, shot, runner)).toBeLessThan(1e-6 * 650 * shot.time);
      return shot;
    });
    expect(high.time).toBeGreaterThan(2 * low.time);
  });
});

test.each([false, true])(
  'flights match step for step, through stops (useDamping %s)',
  async (use) => {
    const { create } = await loadArcade(use);
    const { between, pick } = dice(5);
    for (let round = 0; round < 100; round++) {
      const damping = use ? [between(0, 0.05), between(0, 1)] : [between(0, 400), between(0, 400)];
      const settings = { gravity: [0, pick([0, 100, 300])], damping };
      const velocity = { x: between(-300, 300), y: between(-300, 300) };
      const bow = launcher({ physics: arcade({ ...settings, useDamping: use }), speed: 1 });
      const [x, y] = record(create(settings), velocity, 300).at(-1);
      expect(bow.positionAt({ origin: [0, 0], velocity }, 5)).toEqual({
        x: expect.closeTo(x, 7),
        y: expect.closeTo(y, 7),
        z: 0,
      });
    }
  },
);

test.each([
  ['an acceleration, which turns off drag on its axis', (body) => body.setAccelerationX(-30)],
  ['allowGravity', (body) => body.setAllowGravity(false)],
  ['allowDrag', (body) => body.setAllowDrag(false)],
])('from() reads %s', async (_, change) => {
  const game = (await loadArcade(true)).create({ gravity, damping: 0.7 });
  change(game.body);
  const physics = arcade.from(game.world, game.body);
  const shot = launcher({ physics, speed: 650 }).aim([0, 0], runner);
  expect(missOf(game, 1 / 60, shot, runner)).toBeLessThan(1e-6 * 650);
});

test('a world with a variable step is refused', async () => {
  const { world, body } = (await loadArcade(false)).create({});
  world.fixedStep = false;
  expect(() => arcade.from(world, body)).toThrow('world.fixedStep must be true');
});

// What a figure displays has no bearing on its game.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { configure, play } from './support/figures.js';
import { useSite } from './support/pages.js';

const site = useSite(writeDemo);
const show = async (query) =>
  (await site.open(`embed.html?paused&${query}`)).locator('leadshot-figure');

test('a change of layers leaves the shots and the score of every scene alone', async () => {
  const figures = [await show('turrets=50'), await show('turrets=50')];
  const sequelOf = async (figure, scene, layers) => {
    await configure(figure, { scene, layers: null });
    await play(figure, 333);
    await configure(figure, { layers });
    const { shot, result, volley } = await play(figure, 300);
    const score = await figure.locator('.readouts').textContent();
    // The swarm's readouts have a measured time too.
    const untimed = score.replace(/[\d.]+ [mµ]s/g, '');
    return { scene, shot, result, hits: volley.map(({ hits }) => hits), untimed };
  };
  for (const scene of ['archer', 'minecraft', 'engine', 'swarm', 'trick', 'duel']) {
    const unchanged = await sequelOf(figures[0], scene, null);
    expect(unchanged.result.length + unchanged.hits.length).toBeGreaterThan(0);
    expect(await sequelOf(figures[1], scene, 'textbook score')).toEqual(unchanged);
  }
});

test.each(['archer', 'engine'])(
  'the %s fires the textbook shot while it is shown',
  async (scene) => {
    const figure = await show(`scene=${scene}`);
    for (const layers of ['score', 'score textbook']) {
      await configure(figure, { layers });
      // What was in the air lands first.
      await play(figure, 400);
      const { result } = await play(figure, 600);
      expect(result.some(({ aim }) => aim === 'textbook')).toBe(layers.includes('textbook'));
    }
  },
);

import { explain, stepped } from 'leadshot';
import { causesIn, MISTAKES, misfitOf, plantMistakes } from './support/mistakes.js';
import { seeds } from './support/rates.js';

const TRIALS = 20;

describe.each([false, true])('with float32 %s', (float32) => {
  test.each(MISTAKES.map((causes) => [causes]))(
    '%j is named, and nothing else, in 95%% of trials',
    (causes) => {
      const wrong = seeds(TRIALS).flatMap((seed) => {
        const { given, recording } = plantMistakes(causes, seed, { float32 });
        const { matches, message, options } = explain(stepped(given), recording);
        expect(matches).toBe(false);
        if (options) expect(misfitOf(options, recording)).toBeLessThan(1e-4);
        return options && causesIn(message).join() === causes.join() ? [] : [message];
      });
      expect(wrong.slice(0.05 * TRIALS)).toEqual([]);
    },
  );

  test('a flight that matches is never blamed', () => {
    for (let seed = 0; seed < 500; seed++) {
      const { world, recording } = plantMistakes(MISTAKES[seed % MISTAKES.length], seed, {
        float32,
      });
      const { matches, message, options } = explain(stepped(world), recording);
      expect([seed, matches, causesIn(message)]).toEqual([seed, true, []]);
      expect(misfitOf(options, recording)).toBeLessThan(1e-4);
    }
  });
});

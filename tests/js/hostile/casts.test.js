// A game's cast may report any hit, anywhere along a flight.
import fc from 'fast-check';
import { colliding, launcher } from 'leadshot';
import { flyAmong } from '../support/bounces.js';
import { between, holds, mostly, rubbish, size, some, vector } from '../support/hostile.js';
import { duels, expectSoundCalls, FROM, MAX_FLIGHTS, MAX_TIME } from '../support/hostile-games.js';
import { physicsOf } from '../support/physics.js';
import { distance } from '../support/vectors.js';

const STEPS = { dt: 1 / 20 };
const worlds = fc.constantFrom(STEPS, STEPS, {}, { quadraticDrag: 0.01 });
const share = mostly(between(0, 1), fc.constantFrom(0, 5e-324, 1 - 2 ** -53, 1), 2);
const orRubbish = (legal) => mostly(legal, rubbish, 12);
const hits = orRubbish(
  some(
    {
      fraction: orRubbish(share),
      normal: orRubbish(vector(1)),
      restitution: orRubbish(size(1.5)),
      friction: orRubbish(share),
    },
    'fraction',
    'normal',
  ),
);

/** One answers at a line, and the other for each way that ends past it. */
const CASTS = {
  line: (x, hit) => (a, b) => (a.x < x !== b.x < x ? hit : null),
  zone: (x, hit) => (_, b) => (b.x > x ? hit : undefined),
};
const casts = fc.tuple(fc.constantFrom('line', 'zone'), between(-1, 20), hits);
const among = (world, cast) => colliding(physicsOf(world), { cast, maxFlights: MAX_FLIGHTS });

const honest = launcher({ physics: among(STEPS, () => null), speed: 16, maxTime: MAX_TIME });
const right = honest.aim(FROM, [9, 0]);
afterEach(() => expect(honest.aim(FROM, [9, 0])).toEqual(right));

test('each call is sound or refused, and a hit short of the trouble is real', () => {
  const counts = { flown: 0, misses: 0, errors: 0 };
  holds(200, duels, worlds, casts, (duel, world, [kind, x, hit]) => {
    const shot = expectSoundCalls((watched) => among(world, watched(CASTS[kind](x, hit))), duel);
    if (!shot?.hit) return void counts[shot ? 'misses' : 'errors']++;
    // Hits that no geometry could give have no right bounce, so only a free flight is judged.
    const { position } = flyAmong(world, {}, shot.origin, shot.velocity, shot.time);
    if (position[0] > x - 1) return;
    expect(distance(position, duel.target)).toBeLessThan(
      1e-6 * Math.max(15, shot.speed * shot.time),
    );
    counts.flown++;
  });
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(10);
});

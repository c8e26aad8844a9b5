// Two teams of ten bots that fire rockets in the arena. Each keeps its course, and is judged by it.
import { colliding, continuous, launcher } from 'leadshot';
import { level } from 'leadshot/level';
import { burstOf, CAPSULE, offsetFrom, placeAt } from './arena.js';
import { dice } from './random.js';
import { addScaled, distance, toList } from './vectors.js';

const [BLAST, SPEED, MAX_TIME, WIND_UP] = [2.5, 25, 3, 0.25];
/** Each bot thinks twice a second, and has until its launch to search. */
const [FRAME, THINKS_EVERY, FLIGHTS_A_FRAME] = [1 / 60, 30, 10];
const MATE_RADIUS = CAPSULE.extent[1] + CAPSULE.radius;

/** @param cast The judge's, for lists. */
export function playBots({ mesh, spot }, cast, frames, seed) {
  const roll = dice(seed);
  const physics = colliding(continuous({ gravity: [0, 0] }), { level: level([mesh]) });
  const rocket = launcher({ physics, speed: SPEED, maxTime: MAX_TIME });
  const tally = { times: [], searches: 0, fired: 0, harmless: 0, friendly: 0 };
  const runner = (near) => {
    for (;;) {
      const position = spot(roll, 0.95);
      if (!near || distance(position, near) < 30)
        return { position, velocity: [roll.between(-3, 3), 0, roll.between(-3, 3)] };
    }
  };
  const bots = Array.from({ length: 20 }, () => ({}));

  function think(bot) {
    const { from, target, mates } = bot;
    const blocked = level(
      mates.map(({ position, velocity }) => ({
        type: 'sphere',
        center: position,
        radius: MATE_RADIUS,
        velocity,
      })),
    );
    const accept = ({ origin, velocity, delay, time }) => {
      const burst = addScaled(toList(origin), toList(velocity), time);
      return mates.every(
        (mate) => distance(burst, placeAt(mate, delay + time)) > BLAST + MATE_RADIUS,
      );
    };
    bot.search = rocket.search(from, target, {
      ...CAPSULE,
      blast: BLAST,
      blocked,
      accept,
      delay: WIND_UP,
    });
  }

  function judge({ search: { shot }, target, mates }) {
    tally.searches++;
    if (!shot.hit) return;
    const burst = burstOf(cast, shot, target, { ...CAPSULE, blast: BLAST }, MAX_TIME);
    const isHurt = (mate) =>
      offsetFrom(burst.position, placeAt(mate, shot.delay + burst.time), CAPSULE).distance <=
        BLAST || burstOf(() => null, shot, mate, CAPSULE, burst.time).harms;
    tally.fired++;
    tally.harmless += Number(!burst.harms || Math.abs(burst.time - shot.time) > 1e-4);
    tally.friendly += Number(mates.some(isHurt));
  }

  for (let frame = 0; frame < frames; frame++) {
    const ageOf = (i) =>
      (frame + THINKS_EVERY - Math.floor((i * THINKS_EVERY) / bots.length)) % THINKS_EVERY;
    for (const [i, bot] of bots.entries()) {
      if (ageOf(i) !== 0) continue;
      const from = spot(roll, 1.5);
      Object.assign(bot, {
        from,
        target: runner(from),
        mates: Array.from({ length: 9 }, () => runner(from)),
      });
    }
    const start = performance.now();
    for (const [i, bot] of bots.entries()) {
      if (ageOf(i) === 0) think(bot);
      bot.search?.run(FLIGHTS_A_FRAME);
    }
    tally.times.push(performance.now() - start);
    for (const [i, bot] of bots.entries()) {
      if (!bot.search || ageOf(i) < WIND_UP / FRAME - 1) continue;
      judge(bot);
      bot.search = undefined;
    }
  }
  return tally;
}

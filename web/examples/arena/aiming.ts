// How the bots aim: at the player's feet, clear of each other, and a few flights in each frame.
import type { Shot } from 'leadshot';
import { level, type Shape } from 'leadshot/level';
import { type Attack, type Bot, feetAt } from './bots.js';
import { courseOf, type Player } from './player.js';
import { BLAST, GRENADE, launchers, ROCKET, ROCKET_SPEED, solutionOf } from './weapons.js';
import { BODY, canSee, centreOf, DT, muzzleOf } from './world.js';

/** The flights that all the bots' searches share in one frame. This bounds the frame's cost. */
export const FLIGHT_BUDGET = 30;
/** Seconds from choosing an attack to its launch, in whole steps. The search has that long. */
const WIND_UP = 30 * DT;
/** Metres. From farther away, the player would see a shot coming for too long. */
const RANGE = 26;
/** Seconds until a bot that is out of range looks again. */
const GLANCE = 0.5;
/** Metres of extra room for a team-mate, since the game tests hits only once a step. */
const MARGIN = 0.2;

/**
 * A ball that moves in a straight line, and holds the bot from `from` to `to` seconds after `now`.
 * It is larger than the bot by as much as the route bends.
 */
function movingBall(bot: Bot, now: number, from: number, to: number): Shape {
  const [first, middle, last] = [from, (from + to) / 2, to].map((t) =>
    centreOf(feetAt(bot, now + t)),
  );
  const velocity = last
    .clone()
    .sub(first)
    .divideScalar(to - from);
  const bend = middle.distanceTo(first.clone().lerp(last, 0.5));
  const center = first.addScaledVector(velocity, -from);
  return { type: 'sphere', center, velocity, radius: BODY + bend + MARGIN };
}

/** Starts the search for a rocket if the player will be in sight, and else for a grenade. */
function startAttack(bot: Bot, bots: Bot[], player: Player, now: number): Attack {
  const release = now + WIND_UP;
  const muzzle = muzzleOf(feetAt(bot, release));
  const feet = courseOf(player, WIND_UP + GRENADE.life);
  const arrival = WIND_UP + muzzle.distanceTo(player.feet) / ROCKET_SPEED;
  const weapon = canSee(muzzle, feet.path.at(feet.speed * arrival)) ? ROCKET : GRENADE;

  /** The burst must not depend on touching the player, who may dodge, and must reach no bot. */
  function accept(shot: Shot): boolean {
    const { burst, burstTime } = solutionOf(weapon, shot);
    const isSpared = (mate: Bot): boolean =>
      burst.distanceTo(centreOf(feetAt(mate, release + burstTime))) > BLAST + BODY + MARGIN;
    return burst.distanceTo(shot.impact) <= BLAST && bots.every(isSpared);
  }

  const options = { delay: WIND_UP, blast: BLAST, accept };
  if (weapon === GRENADE) {
    return { weapon, release, search: launchers.grenade.search(muzzle, feet, options) };
  }
  // A mate who is knocked out counts too, since it may be back before the rocket has passed.
  const mates = bots.filter((mate) => mate !== bot);
  const blocked = level(mates.map((mate) => movingBall(mate, now, WIND_UP, WIND_UP + ROCKET.life)));
  const search = launchers.rocket.search(muzzle, feet, { ...options, blocked });
  return { weapon, release, search };
}

/** One frame of the bots' aiming. */
export function aimBots(bots: Bot[], player: Player, now: number): void {
  // One start in a frame spreads the cost of making the Level and the Path.
  const next = bots.find(({ attack, ready }) => !attack && ready <= now);
  if (next && next.feet.distanceTo(player.feet) > RANGE) next.ready = now + GLANCE;
  else if (next) next.attack = startAttack(next, bots, player, now);

  const searching = bots.flatMap(({ attack }) =>
    attack && !attack.solution && !attack.search.done ? [attack] : [],
  );
  let flown = 0;
  searching.forEach((attack, i) => {
    const { search, weapon } = attack;
    const before = search.flights;
    search.run(Math.floor((FLIGHT_BUDGET - flown) / (searching.length - i)));
    flown += search.flights - before;
    if (search.shot.hit) attack.solution = solutionOf(weapon, search.shot);
  });
}

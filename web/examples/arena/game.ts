// The rules. Nothing here draws or reads the page, so the game also runs in Node.
import { Vector3 } from 'three';
import { aimBots } from './aiming.js';
import { type Bot, feetAt, makeBots, targetOf } from './bots.js';
import { type Player, walk } from './player.js';
import { advance, launch, type Projectile } from './projectiles.js';
import { makeThrower } from './throwing.js';
import { BLAST } from './weapons.js';
import { BODY, canSee, centreOf, DT, groundAt } from './world.js';

/** In seconds. A bot that found no shot tries again sooner than one that fired. */
const WAIT = { reload: 2.5, retry: 0.7, throw: 0.8, knockOut: 5 };
/** Seconds that the player's arm waits for a throw that hits, before it takes the nearest try. */
const HESITATION = 0.4;
export const BURST_LIFE = 0.6;
/** Metres. A burst this near to the solver's counts as being there. */
const AS_SOLVED = 0.05;

/** What the player wants, from the controls or the autopilot. */
export interface Orders {
  /** Level, and of length 1 for a full run. */
  heading: Vector3;
  /** Where to throw. Without it, the throw leads the nearest bot. */
  spot?: Vector3;
  throws: boolean;
}

export interface Burst {
  position: Vector3;
  time: number;
  projectile: Projectile;
  hurt: (Bot | Player)[];
}

export class Game {
  now = 0;
  readonly bots = makeBots();
  readonly player: Player = { feet: groundAt(-14, 0), velocity: new Vector3(), ready: 0, hurt: -1 };
  projectiles: Projectile[] = [];
  bursts: Burst[] = [];
  /** `landed` counts the bots' shots that ran their course, with no body in the way. */
  readonly tally = { landed: 0, asSolved: 0, hitsTaken: 0, knockOuts: 0, friendlyFire: 0 };
  private readonly aimThrow = makeThrower();
  /** A throw that has been ordered. A tap has had no preview, so its search starts only then. */
  private ordered?: { spot?: Vector3; latest: number };
  private steps = 0;

  get standing(): Bot[] {
    return this.bots.filter(({ back }) => back <= this.now);
  }

  /** Call it once a frame, however many steps that has. */
  aim({ spot, throws }: Orders): void {
    const { player, now } = this;
    if (throws) this.ordered = { spot, latest: Math.max(now, player.ready) + HESITATION };
    const { ordered } = this;
    const away = (bot: Bot): number => bot.feet.distanceTo(player.feet);
    const [nearest] = this.standing.sort((a, b) => away(a) - away(b));
    const target = (ordered ? ordered.spot : spot) ?? (nearest && targetOf(nearest, now));
    player.preview = target && this.aimThrow(player.feet, target);

    const { preview, ready } = player;
    if (ordered && preview && ready <= now && (preview.shot.hit || ordered.latest <= now)) {
      this.projectiles.push(launch(player, preview));
      player.ready = now + WAIT.throw;
      this.ordered = undefined;
    }
    aimBots(this.bots, player, now);
  }

  step({ heading }: Orders): void {
    this.now = ++this.steps * DT;
    const { player, standing, now } = this;
    for (const bot of this.bots) bot.feet = feetAt(bot, now);
    const crowd = standing.map(({ feet }) => feet);
    walk(player, heading, crowd);

    const bodies = [player, ...standing];
    this.projectiles = this.projectiles.filter((projectile) => {
      const { bursts, struck } = advance(projectile, bodies);
      if (bursts) this.burst(projectile, bodies, struck);
      return !bursts;
    });
    this.bursts = this.bursts.filter(({ time }) => now < time + BURST_LIFE);
    for (const bot of standing) this.release(bot);
  }

  /** Ends a wind-up that is over. With no solution, the bot holds its fire. */
  private release(bot: Bot): void {
    if (!bot.attack || this.now < bot.attack.release - DT / 2) return;
    const { solution } = bot.attack;
    if (solution) this.projectiles.push(launch(bot, solution));
    bot.ready = this.now + (solution ? WAIT.reload : WAIT.retry);
    bot.attack = undefined;
  }

  /** A body that is struck takes the whole blast. */
  private burst(projectile: Projectile, bodies: (Bot | Player)[], struck?: Bot | Player): void {
    const { position, owner, solution } = projectile;
    const { player, tally, now } = this;
    const isExposed = ({ feet }: Bot | Player): boolean =>
      centreOf(feet).distanceTo(position) <= BLAST + BODY && canSee(centreOf(feet), position);
    const hurt = struck ? [struck] : bodies.filter(isExposed);
    this.bursts.push({ position, time: now, projectile, hurt });

    if (owner !== player && !struck) {
      tally.landed++;
      if (position.distanceTo(solution.burst) < AS_SOLVED) tally.asSolved++;
    }
    for (const body of hurt) {
      if ('route' in body) {
        tally[owner === player ? 'knockOuts' : 'friendlyFire']++;
        body.back = body.ready = now + WAIT.knockOut;
        body.attack = undefined;
      } else {
        tally.hitsTaken++;
        body.hurt = now;
      }
    }
  }
}

// Waves, lives, gold and where a tower may stand. The aiming is in main.ts.
import { BUSHES, isRoad, isSameTile, type Point } from './map.js';

/** In pixels and seconds. Each needs about two more well-placed towers than the one before. */
export const WAVES = [
  { kind: 'creep', count: 8, every: 1, health: 3, speed: 130 },
  { kind: 'creep', count: 12, every: 0.9, health: 5, speed: 130 },
  { kind: 'runner', count: 16, every: 0.5, health: 4, speed: 210 },
  { kind: 'brute', count: 12, every: 1, health: 14, speed: 100 },
  { kind: 'runner', count: 24, every: 0.5, health: 7, speed: 190 },
  { kind: 'brute', count: 14, every: 1, health: 20, speed: 110 },
];
export type Wave = (typeof WAVES)[number];

/** Seconds from the last creep of a wave to the first of the next. */
const BREAK = 3;
const LIVES = 10;
export const GOLD = { start: 50, kill: 3, tower: 25 };

/** How one game stands. */
export class Battle {
  lives = LIVES;
  gold = GOLD.start;
  kills = 0;
  hits = 0;
  shots = 0;
  /** An index of WAVES. */
  wave = 0;
  outcome?: 'won' | 'lost';
  private sent = 0;
  private nextCreep = 0;

  /** Moves on through the waves. Returns the wave of a creep that is due now, if one is. */
  due(now: number, creepsOnRoad: number): Wave | undefined {
    const wave = WAVES[this.wave];
    if (this.sent < wave.count) {
      if (now < this.nextCreep) return undefined;
      this.sent++;
      this.nextCreep = now + wave.every;
      return wave;
    }
    if (creepsOnRoad > 0) return undefined;
    if (this.wave === WAVES.length - 1) this.outcome ??= 'won';
    else Object.assign(this, { wave: this.wave + 1, sent: 0, nextCreep: now + BREAK });
    return undefined;
  }

  countKill(): void {
    this.kills++;
    this.gold += GOLD.kill;
  }

  countEscape(): void {
    this.lives = Math.max(0, this.lives - 1);
    if (this.lives === 0) this.outcome = 'lost';
  }

  /** Why no tower can be built there now, if none can. */
  refusalAt(tile: Point, towers: readonly Point[]): string | undefined {
    const isThere = (other: Point): boolean => isSameTile(other, tile);
    if (isRoad(tile)) return 'A tower cannot stand on the road.';
    if (towers.some(isThere)) return 'A tower stands there already.';
    if (BUSHES.some(isThere)) return 'A bush is in the way.';
    return this.gold < GOLD.tower ? `A tower costs ${GOLD.tower} gold.` : undefined;
  }
}

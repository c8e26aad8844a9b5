// Gold, lives and where a tower may stand. The aiming is in main.ts.
import { ROAD_WIDTH, road, SIZE, TOWER_SIZE } from './art.js';

const LIVES = 10;
const GOLD = { start: 50, kill: 3, tower: 25 };

interface Point {
  x: number;
  y: number;
}

/** Why no tower can be built there, if none can. */
export function whyNotAt({ x, y }: Point, towers: readonly Point[]): string | undefined {
  const half = TOWER_SIZE / 2;
  const overlaps = (other: Point, reach: number): boolean =>
    Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) < reach;
  for (let distance = 0; distance < road.length; distance += 10) {
    if (overlaps(road.at(distance), half + ROAD_WIDTH / 2)) return 'That is too near the road.';
  }
  if (towers.some((tower) => overlaps(tower, TOWER_SIZE))) return 'A tower stands there already.';
  if (Math.min(x, y, SIZE.width - x, SIZE.height - y) < half) return 'That is too near the edge.';
  return undefined;
}

function write(id: string, text: string | number): void {
  (document.getElementById(id) as HTMLElement).textContent = `${text}`;
}

/** The player's standing, which it keeps up to date on the page. */
export class Purse {
  private readonly counts = { kills: 0, escapes: 0, hits: 0, misses: 0, towers: 0 };

  constructor() {
    this.say('');
    this.show();
  }

  get isLost(): boolean {
    return this.counts.escapes >= LIVES;
  }

  private get gold(): number {
    return GOLD.start + GOLD.kill * this.counts.kills - GOLD.tower * this.counts.towers;
  }

  count(what: keyof Purse['counts']): void {
    this.counts[what]++;
    this.show();
    if (this.isLost)
      this.say(
        `The creeps got through, after ${this.counts.kills} kills. Click the map to play again.`,
      );
  }

  /** Returns why not, if it cannot. */
  buyTower(): string | undefined {
    if (this.gold < GOLD.tower) return `A tower costs ${GOLD.tower} gold.`;
    this.count('towers');
    return undefined;
  }

  say(text: string): void {
    write('news', text);
  }

  private show(): void {
    const { kills, escapes, hits, misses } = this.counts;
    write('lives', Math.max(0, LIVES - escapes));
    write('gold', this.gold);
    write('kills', kills);
    write('escapes', escapes);
    write('score', `${hits} of ${hits + misses} hit`);
  }
}

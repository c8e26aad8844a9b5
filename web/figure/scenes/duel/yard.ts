// The level of the duel, in metres, and the questions that the solver is asked in it.
import {
  colliding,
  type Flight,
  fly,
  type Launcher,
  launcher,
  type Search,
  type Shot,
  stepped,
} from 'leadshot';
import { level, type Shape } from 'leadshot/level';
import { type Point, wallBox } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import type { Court } from '../bouncer.js';
import { levelCode, literalOf } from '../shapes.js';
import { outcomeCode, vectorCode } from '../words.js';

const STEPS_A_SECOND = 60;
export const DT = 1 / STEPS_A_SECOND;
const GRAVITY = { x: 0, y: -20 };
export const GRENADE_RADIUS = 0.35;
export const BLAST = 2.4;
/** The height of a fighter's hand, and of his middle. */
export const [HAND, MIDDLE] = [2.2, 1.2];
export const READER = { hand: { x: 8, y: HAND }, middle: { x: 8, y: MIDDLE } };
/** No throw gets as high as their top. */
export const SIDES = { left: 1, right: 43, top: 40 };
export const WALL = { top: { x: 22, y: 6 }, width: 1.6 };
/** Seconds before the opponent's bolt leaves. */
export const REACTION = 0.7;
/** In seconds. A shorter flight of a bolt could not be seen. */
const SHORTEST_BOLT = 0.1;
/** In steps, from a burst to the next throw. The search for that throw is spread over them. */
export const WIND_UP = 40;
export const FLIGHTS_A_STEP = 15;
const THROW = { maxSpeed: 27, maxFlights: WIND_UP * FLIGHTS_A_STEP };

const wall = wallBox(WALL.top, WALL.width);
const OUTLINE: Shape = {
  type: 'polyline',
  points: [
    [SIDES.left, SIDES.top],
    [SIDES.left, 0],
    [wall.left, 0],
    [wall.left, wall.top],
    [wall.right, wall.top],
    [wall.right, 0],
    [SIDES.right, 0],
    [SIDES.right, SIDES.top],
  ],
  restitution: 0.6,
  friction: 0.25,
};

/** One throw of the solver's. */
export interface Toss {
  readonly from: Point;
  readonly at: Point;
  readonly skill: { hitChance: number; radius: number; seed: number };
  readonly search: Search;
}

/** It is the same, however much of the search had been run. */
export function shotOf({ search }: Toss): Shot {
  search.run(Infinity);
  return search.shot;
}

export class Yard {
  readonly court: Court;
  readonly crossbow: Launcher;
  /** In steps. */
  readonly fuse: number;
  readonly #arm: Launcher;

  constructor({ fuse }: Settings) {
    const air = stepped({ dt: DT, gravity: GRAVITY });
    const solids = { level: level([OUTLINE]), radius: GRENADE_RADIUS };
    const physics = colliding(air, { ...solids, maxFlights: THROW.maxFlights });
    this.court = { ...solids, dt: DT, maxBounces: Infinity, pullAt: () => GRAVITY };
    this.fuse = Math.round(fuse * STEPS_A_SECOND);
    this.#arm = launcher({ physics, time: this.#fuseTime, maxSpeed: THROW.maxSpeed });
    this.crossbow = launcher({ physics: air, speed: 38 });
  }

  /** A grenade bursts on a whole step, so the solver is told of that moment. */
  get #fuseTime(): number {
    return this.fuse / STEPS_A_SECOND;
  }

  preview(origin: Point, velocity: Point): Flight {
    return fly(this.#arm.physics, { origin, velocity }, { maxTime: this.#fuseTime });
  }

  /** It only starts the search. */
  toss(from: Point, at: Point, hitChance: number, seed: number): Toss {
    const skill = { hitChance, radius: BLAST, seed };
    return { from, at, skill, search: this.#arm.search(from, at, { blast: BLAST, skill }) };
  }

  /** At a grenade that has just been thrown, before it bursts. */
  intercept(from: Point, grenade: Flight): Shot | undefined {
    const shot = this.crossbow.aim(from, grenade, { delay: REACTION, blocked: this.court.level });
    const isInTime = REACTION + shot.time < this.#fuseTime - DT;
    return shot.hit && shot.time > SHORTEST_BOLT && isInTime ? shot : undefined;
  }

  code(toss: Toss): string {
    const { from, at, skill } = toss;
    return `import { colliding, fly, launcher, stepped } from 'leadshot';
import { level } from 'leadshot/level';

// The ground, with a wall at each side and one in the middle.
const yard = ${levelCode([OUTLINE])};
const air = stepped({ dt: 1 / ${STEPS_A_SECOND}, gravity: [0, ${GRAVITY.y}] });
const physics = colliding(air, { level: yard, radius: ${GRENADE_RADIUS}, maxFlights: ${THROW.maxFlights} });

// In a level, the rule time is a fuse.
const fuse = ${this.#fuseTime};
const arm = launcher({ physics, time: fuse, maxSpeed: ${THROW.maxSpeed} });
const skill = ${literalOf(skill)};
const search = arm.search(${vectorCode(from)}, ${vectorCode(at)}, { blast: ${BLAST}, skill });
while (!search.done) search.run(${FLIGHTS_A_STEP}); // In a game, once in each frame of the wind-up.
const { shot } = search;
${outcomeCode(shotOf(toss))}

// A Flight gives the preview, and says whether to dodge. It is a target too, to shoot down.
const grenade = fly(physics, shot, { maxTime: fuse });
console.log(grenade.contacts.length, 'bounces, and it bursts at', grenade.position);`;
  }
}

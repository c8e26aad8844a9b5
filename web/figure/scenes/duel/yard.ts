// The level of the duel, in metres, and the questions that the solver is asked in it.
import { colliding, type Flight, fly, type Launcher, launcher, type Shot, stepped } from 'leadshot';
import { type Box, type Point, wallBox } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import type { Court } from '../bouncer.js';
import { BOX_CODE, box, boxCode, firstOf, type Plane, plane, planeCode } from '../shapes.js';
import { outcomeCode, vectorCode } from '../words.js';

const STEPS_A_SECOND = 60;
export const DT = 1 / STEPS_A_SECOND;
const GRAVITY = { x: 0, y: -20 };
export const GRENADE_RADIUS = 0.35;
export const BLAST = 2.4;
/** The height of a fighter's hand, and of his middle. */
export const [HAND, MIDDLE] = [2.2, 1.2];
export const SIDES = { left: 1, right: 43 };
export const WALL = { top: { x: 22, y: 6 }, width: 1.6 };
/** Seconds before the opponent's bolt leaves. */
export const REACTION = 0.7;
const THROW = { maxSpeed: 27, maxFlights: 150 };
const MATERIAL = { restitution: 0.6, friction: 0.25 };
const MAX_BOUNCES = 64;
/** As the grenade's centre meets them. */
const SURFACES: Plane[] = [
  { point: { x: 0, y: GRENADE_RADIUS }, normal: { x: 0, y: 1 }, ...MATERIAL },
  { point: { x: SIDES.left + GRENADE_RADIUS, y: 0 }, normal: { x: 1, y: 0 }, ...MATERIAL },
  { point: { x: SIDES.right - GRENADE_RADIUS, y: 0 }, normal: { x: -1, y: 0 }, ...MATERIAL },
];
const OBSTACLE: Box = wallBox(
  { x: WALL.top.x, y: WALL.top.y + GRENADE_RADIUS },
  WALL.width + 2 * GRENADE_RADIUS,
);
const wall = box(OBSTACLE, MATERIAL);

export const COURT: Court = {
  dt: DT,
  maxBounces: MAX_BOUNCES,
  pullAt: () => GRAVITY,
  cast: firstOf([wall, ...SURFACES.map(plane)]),
};

/** One throw of the solver's. */
export interface Toss {
  readonly from: Point;
  readonly at: Point;
  readonly skill: { hitChance: number; radius: number; seed: number };
  readonly shot: Shot;
}

export class Yard {
  readonly crossbow: Launcher;
  readonly #arm: Launcher;
  readonly #fuse: number;

  constructor({ fuse }: Settings) {
    const air = stepped({ dt: DT, gravity: GRAVITY });
    const physics = colliding(air, {
      surfaces: SURFACES,
      cast: wall,
      maxFlights: THROW.maxFlights,
    });
    this.#fuse = fuse;
    this.#arm = launcher({ physics, time: fuse, maxSpeed: THROW.maxSpeed });
    this.crossbow = launcher({ physics: air, speed: 38 });
  }

  preview(origin: Point, velocity: Point): Flight {
    return fly(this.#arm.physics, { origin, velocity }, { maxTime: this.#fuse });
  }

  toss(from: Point, at: Point, hitChance: number, seed: number): Toss {
    const skill = { hitChance, radius: BLAST, seed };
    return { from, at, skill, shot: this.#arm.aim(from, at, { radius: BLAST, skill }) };
  }

  /** At a grenade that has just been thrown, before it can do harm. */
  intercept(from: Point, grenade: Flight): Shot | undefined {
    const shot = this.crossbow.aim(from, grenade, { delay: REACTION, blocked: wall });
    return shot.hit && shot.time > 0.1 ? shot : undefined;
  }

  code({ from, at, skill, shot }: Toss): string {
    return `import { colliding, fly, launcher, stepped } from 'leadshot';

// The wall. In a game, the engine has this ray test.
${BOX_CODE}
const cast = box(${boxCode(OBSTACLE)}, { restitution: ${MATERIAL.restitution}, friction: ${MATERIAL.friction} });
const surfaces = [
${SURFACES.map((surface) => `  ${planeCode(surface)},`).join('\n')}
];
const air = stepped({ dt: 1 / ${STEPS_A_SECOND}, gravity: [0, ${GRAVITY.y}] });
const physics = colliding(air, { surfaces, cast, maxFlights: ${THROW.maxFlights} });

// Among surfaces, the rule time is a fuse.
const arm = launcher({ physics, time: ${this.#fuse}, maxSpeed: ${THROW.maxSpeed} });
const skill = { hitChance: ${skill.hitChance}, radius: ${BLAST}, seed: ${skill.seed} };
const shot = arm.aim(${vectorCode(from)}, ${vectorCode(at)}, { radius: ${BLAST}, skill });
${outcomeCode(shot)}

// A Flight gives the preview, and says whether to dodge. It is a target too, to shoot down.
const grenade = fly(physics, shot, { maxTime: ${this.#fuse} });
console.log(grenade.contacts.length, 'bounces, and it bursts at', grenade.position);`;
  }
}

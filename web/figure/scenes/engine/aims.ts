// The two aims of the engine scene, and what Matter makes of them.
import { continuous, type Launcher, launcher, type Shot } from 'leadshot';
import { matter } from 'leadshot/engines';
import type { Aim } from '../../events.js';
import type { Point } from '../../geometry.js';
import { LIMITS, type Settings } from '../../settings/schema.js';
import { byMenu, bySlider, firstThatHits, type Remedy, together, valuesAround } from '../remedy.js';
import { GROUND, MUZZLE, SIZE, Yard } from './yard.js';

/** Seconds before the shots. */
export const WIND_UP = 0.4;
/** Matter looks for contacts only at each step, and its circles have corners. So this is a little short of a touch. */
export const RADIUS = SIZE.target + SIZE.ball - 2;
/** Matter's default gravity, in pixels and sixtieths of a second. */
const GRAVITY = 1000 / 60 ** 2;
/** Pixels: what one press of a key moves the tower by. */
const TOWER_STEP = 10;

export type BallAim = Exclude<Aim, 'reader'>;

export interface Aimed {
  readonly weapon: Launcher;
  readonly shot: Shot;
}

export interface Flight {
  /** Up to its first contact. */
  readonly trail: Point[];
  hit?: boolean;
}

/** @param yard As it is before a round. */
export function aimIn(yard: Yard, settings: Settings, aim: BallAim): Aimed {
  const { 'ball-speed': speed, 'friction-air': damping, arc, rate } = settings;
  const physics =
    aim === 'solved'
      ? matter({ gravity: yard.engine.gravity, dt: 1000 / rate, damping })
      : continuous({ gravity: [0, GRAVITY] });
  const weapon = launcher({ physics, speed, arc });
  const blocked = (a: Point, b: Point): boolean => yard.blocks(a, b);
  return { weapon, shot: weapon.aim(MUZZLE, yard.target.position, { blocked, radius: RADIUS }) };
}

/** Plays a round in a Matter world of its own. */
export function rehearse(settings: Settings, shots: readonly [BallAim, Shot][]): Flight[] {
  const { rate } = settings;
  const yard = new Yard(settings);
  for (let time = 0; time < WIND_UP; time += 1 / rate) yard.update(1000 / rate);
  const balls = shots.map(([aim, { velocity }]) => yard.launch(velocity, aim === 'textbook'));
  const flights = balls.map((): Flight => ({ trail: [MUZZLE] }));
  while (flights.some(({ hit }) => hit === undefined)) {
    yard.update(1000 / rate);
    balls.forEach((ball, i) => {
      if (flights[i].hit !== undefined) return;
      const contacts = yard.touching(ball);
      flights[i].trail.push({ ...ball.position });
      if (contacts.length > 0 || ball.position.y >= GROUND)
        flights[i].hit = contacts.includes(yard.target);
    });
  }
  return flights;
}

function hits(settings: Settings): boolean {
  const { shot } = aimIn(new Yard(settings), settings, 'solved');
  return shot.hit && rehearse(settings, [['solved', shot]])[0].hit === true;
}

export function remedyFor(settings: Settings): Remedy | undefined {
  const { x, y } = settings.tower;
  const { left, bottom } = LIMITS.tower;
  const byTower = (words: string, tower: Point): Remedy => ({
    words,
    changes: { tower },
    control: 'handles',
  });
  const speeds = bySlider(settings, 'ball-speed', 'the speed');
  const frictions = bySlider(settings, 'friction-air', 'frictionAir');
  const remedies = [
    ...speeds,
    ...frictions,
    ...byMenu(settings, 'arc', 'the arc'),
    ...valuesAround(y, { min: bottom, max: y, step: TOWER_STEP }).map((lower) =>
      byTower(`lower the tower to ${lower} px`, { x, y: lower }),
    ),
    ...valuesAround(x, { min: left, max: x, step: TOWER_STEP }).map((nearer) =>
      byTower(`bring the tower nearer, to x = ${nearer} px`, { x: nearer, y }),
    ),
    ...frictions
      .filter(({ changes }) => changes['friction-air'] === 0)
      .flatMap((noFriction) => together(noFriction, speeds)),
  ];
  return firstThatHits(settings, remedies, hits);
}

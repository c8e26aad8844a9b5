import { drawLandscape } from '../../draw/landscape.js';
import {
  drawBurst,
  drawDashed,
  drawOverhead,
  drawTrail,
  drawVector,
  pointsOf,
} from '../../draw/marks.js';
import type { Colour } from '../../draw/palette.js';
import { circles, type Pen } from '../../draw/pen.js';
import { drawArrow, drawWall } from '../../draw/sprites.js';
import { along, between, ORIGIN, type Point } from '../../geometry.js';
import { AIM_COLOURS } from '../score.js';
import { verdictOf } from './caption.js';
import type { DuelGame } from './game.js';
import { type Grenade, HEALTH, type Round, type Side } from './round.js';
import { BLAST, GRENADE_RADIUS, READER, SIDES, WALL, WIND_UP } from './yard.js';

/** The throw's arrow is as long as the grenade would go in this many seconds. */
export const THROW_SECONDS = 0.3;
const VERDICTS = { hit: 'hit', downed: 'shot down' };
const HEART = 'M0 -.5C-.9 .1 -.45 .75 0 .25C.45 .75 .9 .1 0 -.5Z';
/** In radians: how far a hit rocks a fighter back, and how far a beaten one falls. */
const TILT = { hit: 0.5, beaten: 1.4 };

interface Stance {
  colour: Colour;
  mirrored: boolean;
  stride: number;
  tilt: number;
}

function drawFighter(pen: Pen, x: number, { colour, mirrored, stride, tilt }: Stance): void {
  pen.at({ x, y: 0 }, { mirrored, angle: tilt }, () => {
    for (const side of [-1, 1]) {
      const angle = side * (0.2 + 0.5 * Math.sin(stride));
      pen.at({ x: 0, y: 0.95 }, { angle }, () => pen.stroke('M0 0V-.82H.22', 'iron', 0.26));
    }
    pen.fill('M-.4 2Q0 2.2 .4 2L.48 .8H-.48Z', colour);
    pen.rect(-0.45, 1.1, 0.9, 0.15, 'gold');
    pen.disc({ x: 0.02, y: 2.45 }, 0.38, 'skin');
    pen.disc({ x: 0.22, y: 2.43 }, 0.05, 'shade');

    pen.fill('M-.47 2.55A.47 .47 0 0 0 .47 2.55Z', colour);
    pen.stroke('M.1 1.8L.6 1.65L.8 2.1', 'skin', 0.2);
  });
}

function drawHealth(pen: Pen, x: number, health: number): void {
  for (let heart = 0; heart < HEALTH; heart++) {
    pen.at({ x: x + 1.15 * (heart - (HEALTH - 1) / 2), y: 3.9 }, {}, () => {
      pen.fill(HEART, heart < health ? 'target' : 'background', heart < health ? 1 : 0.5);
      pen.line(HEART, 'target', { width: 1 });
    });
  }
}

/** From 0 at a grenade's burst to 1 when that has faded. */
const ageOf = ({ end }: Grenade, step: number): number =>
  end ? Math.max(0, step - end.step) / WIND_UP : 0;

function tiltOf(side: Side, { grenade, health }: Round, step: number): number {
  const isStruck = grenade?.end?.outcome === 'hit' && grenade.aim !== side;
  const age = isStruck ? ageOf(grenade, step) : 1;
  return health[side] > 0 ? TILT.hit * Math.sin(Math.PI * age) : TILT.beaten * Math.min(1, 3 * age);
}

function drawPreview(pen: Pen, { preview, settings }: DuelGame): void {
  drawDashed(pen, pointsOf(preview.trace({ segments: 90 })), 'textbook', 0.75);
  pen.fill(
    circles(
      preview.contacts.slice(0, 6).map(({ position }) => position),
      3 * pen.pixel,
    ),
    'textbook',
  );
  if (!settings.layers.has('lead')) return;
  pen.disc(preview.position, BLAST, 'textbook', 0.12);
  pen.line(circles([preview.position], BLAST), 'textbook', { width: 1, alpha: 0.6 });
}

function drawGrenade(pen: Pen, grenade: Grenade, step: number, blend: number): void {
  const { aim, body, end, due } = grenade;
  const colour = AIM_COLOURS[aim];
  const age = ageOf(grenade, step);
  const route = body.routeAt(end ? 1 : blend);
  const place = route[route.length - 1];
  drawTrail(pen, route, colour, (1 - age) ** 2);
  if (end) {
    if (end.outcome !== 'downed') pen.disc(place, BLAST, 'gold', 0.55 * (1 - age) ** 2);
    drawBurst(pen, place, colour, 2 * age, end.outcome === 'downed' ? 0.5 : 1);
    const verdict = end.outcome === 'miss' ? `${end.miss.toFixed(1)} m off` : VERDICTS[end.outcome];
    pen.label(verdict, along(place, { x: 0, y: BLAST }), colour, 12, 4 * (1 - age));
    return;
  }
  pen.at(place, { angle: place.x, scale: GRENADE_RADIUS }, () => {
    pen.disc(ORIGIN, 1.15, 'iron');
    pen.disc(ORIGIN, 0.6, colour);
    pen.disc({ x: 0, y: 1.5 }, 0.45 + 0.2 * Math.sin((due - step) * 0.9), 'gold');
  });
  drawOverhead(pen, place, colour, `${place.y.toFixed(0)} m up`);
}

export function drawDuelGame(pen: Pen, game: DuelGame, blend: number): void {
  const { round, settings } = game;
  const { opponent, grenade, bolt } = round;
  const step = round.steps - 1 + blend;
  const { left, right, top } = pen.visible;
  drawLandscape(pen, (game.steps + blend) / 300);
  drawWall(pen, WALL.top, WALL.width);
  for (const [from, to] of [
    [left - 1, SIDES.left],
    [SIDES.right, right + 1],
  ])
    drawWall(pen, { x: (from + to) / 2, y: top + 1 }, to - from);
  if (game.isTouched && settings.layers.has('arcs')) drawPreview(pen, game);
  if (grenade && !grenade.end && settings.layers.has('arcs'))
    drawDashed(pen, grenade.foreseen.routeAt(1), AIM_COLOURS[grenade.aim], 0.4);
  if (settings.controls.has('handles'))
    drawVector(pen, READER.hand, along(READER.hand, settings.throw, THROW_SECONDS), 'textbook');

  const place: Point = between({ x: opponent.before, y: 0 }, opponent.middle, blend);
  drawFighter(pen, READER.hand.x, {
    colour: 'textbook',
    mirrored: false,
    stride: 0,
    tilt: tiltOf('reader', round, step),
  });
  drawFighter(pen, place.x, {
    colour: 'solved',
    mirrored: opponent.x <= opponent.before,
    stride: opponent.isRunning ? step / 3 : 0,
    tilt: tiltOf('solved', round, step),
  });
  const verdict = verdictOf(round);
  if (verdict) pen.label(verdict, { x: WALL.top.x, y: 2 * WALL.top.y }, 'text');
  if (settings.layers.has('score')) {
    drawHealth(pen, READER.hand.x, round.health.reader);
    drawHealth(pen, place.x, round.health.solved);
  }
  pen.label('you', { x: READER.hand.x, y: 0 }, 'textbook', -20);
  pen.label('leadshot', { x: place.x, y: 0 }, 'solved', -20);
  if (grenade) drawGrenade(pen, grenade, step, blend);
  if (bolt?.body)
    drawArrow(
      pen,
      between(bolt.body.previous, bolt.body.position, blend),
      bolt.body.velocity,
      'solved',
    );
}

import { drawBurst, drawCrosshair, drawTrail } from '../../draw/marks.js';
import { circles, type Pen, polyline } from '../../draw/pen.js';
import { drawBullseye } from '../../draw/sprites.js';
import { along, type Box, between, ORIGIN, type Point, scatter } from '../../geometry.js';
import { ARENA, PATROL, RADIUS, RAIL, wallsOf } from './arena.js';
import type { TrickGame } from './game.js';

const BARREL = { length: 1.6, width: 0.75 };

function drawSlab(pen: Pen, { left, right, bottom, top }: Box): void {
  const slab = new Path2D();
  slab.roundRect(left, bottom, right - left, top - bottom, 0.2);
  pen.fill(slab, 'stone');
  pen.line(slab, 'iron', { width: 1.5 });
}

function drawSpace(pen: Pen): void {
  const { right, top } = ARENA;
  pen.wash('border');
  pen.rect(0, 0, right, top, 'space');
  const stars = Array.from({ length: 70 }, (_, i) => ({
    x: right * scatter(i),
    y: top * scatter(i + 0.5),
  }));
  pen.fill(circles(stars, pen.pixel), 'muted', 0.45);
  for (const y of [0, top - RAIL]) pen.rect(0, y, right, RAIL, 'iron');
}

function drawPlanet(pen: Pen, centre: Point, pull: number): void {
  pen.at(centre, { scale: RADIUS.planet }, () => {
    for (const ring of [1, 2, 3])
      pen.disc(ORIGIN, 1 + (ring * Math.sqrt(pull)) / 40, 'planet', 0.08);
    pen.disc(ORIGIN, 1, 'planet');
    pen.stroke(
      'M-.82 .42Q0 .25 .82 .42M-.92 -.12Q0 -.3 .92 -.12M-.68 -.62Q0 -.75 .68 -.62',
      'paper',
      0.13,
      0.28,
    );
    pen.fill('M.707 .707A1 1 0 0 0 -.707 -.707A1.35 1.35 0 0 1 .707 .707', 'shade', 0.22);
  });
}

function drawBumper(pen: Pen, centre: Point): void {
  pen.at(centre, { scale: RADIUS.bumper }, () => {
    pen.disc(ORIGIN, 1, 'tracer');
    pen.disc(ORIGIN, 0.8, 'paper');
    pen.disc(ORIGIN, 0.66, 'gold');
    pen.fill(
      'M0 .45L.12 .14L.45 .14L.19 -.06L.28 -.38L0 -.19L-.28 -.38L-.19 -.06L-.45 .14L-.12 .14Z',
      'paper',
    );
  });
}

/** The puck starts at its middle, so its barrel must not seem to reach through a piece. */
function drawCannon(pen: Pen, { settings: { cannon }, chosen, arena }: TrickGame): void {
  const muzzle = along(cannon, chosen?.shot.direction ?? { x: 1, y: 0 }, BARREL.length);
  const room = arena.court.level.cast(cannon, muzzle, BARREL.width / 2)?.fraction ?? 1;
  pen.stroke(polyline([cannon, between(cannon, muzzle, room)]), 'iron', BARREL.width);
  pen.disc(cannon, 1, 'solved');
  pen.disc(cannon, 0.4, 'paper');
}

function drawWays(pen: Pen, { ways, chosen, settings }: TrickGame): void {
  for (const { flown } of settings.layers.has('arcs') ? ways : []) {
    const route = polyline(flown.routeAt(1));
    if (flown === chosen?.flown) pen.line(route, 'solved', { width: 2.5, dash: [1, 6] });
    else pen.line(route, 'solved', { width: 1.25, alpha: 0.38 });
    pen.fill(
      circles(
        flown.bounces.map(({ place }) => place),
        2.5 * pen.pixel,
      ),
      'solved',
      0.7,
    );
  }
  if (chosen && settings.layers.has('lead')) drawCrosshair(pen, chosen.shot.impact, 'solved');
}

export function drawTrickGame(pen: Pen, game: TrickGame, blend: number): void {
  const { settings, puck, end } = game;
  const { goal } = settings;
  const step = game.steps - 1 + blend;
  const target = game.targetAt(step);
  drawSpace(pen);
  drawPlanet(pen, settings.planet, settings.pull);
  drawBumper(pen, settings.bumper);
  for (const wall of wallsOf(settings)) drawSlab(pen, wall);
  pen.line(
    polyline([-1, 1].map((side) => ({ x: goal.x, y: goal.y + side * PATROL.reach }))),
    'target',
    { alpha: 0.35 },
  );
  drawWays(pen, game);
  drawBullseye(pen, target, RADIUS.target);
  drawCannon(pen, game);

  if (!puck) return;
  const hasLanded = end !== undefined && game.steps > end.step;
  const route = puck.routeAt(hasLanded ? 1 : blend);
  drawTrail(pen, route, 'solved', 1);
  if (!hasLanded) pen.disc(route[route.length - 1], 1.3 * RADIUS.puck, 'solved');
  else if (end.hit) drawBurst(pen, target, 'solved', (step - end.step) / 15);
}

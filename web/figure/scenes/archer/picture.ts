import { drawLandscape, drawRuler } from '../../draw/landscape.js';
import {
  arcOf,
  drawArc,
  drawBurst,
  drawCrosshair,
  drawDashed,
  drawOverhead,
  drawTrail,
  drawVector,
  summitOf,
} from '../../draw/marks.js';
import { type Pen, polyline } from '../../draw/pen.js';
import {
  BOW_HEIGHT,
  drawArcher,
  drawArrow,
  drawGrenade,
  drawRunner,
  drawStand,
  drawThrower,
  drawWall,
} from '../../draw/sprites.js';
import { drawLoupes } from '../../draw/zoom.js';
import { along, between, clamp, length, minus, ORIGIN, type Point } from '../../geometry.js';
import { LIMITS } from '../../settings/schema.js';
import { DT } from './bow.js';
import { type ArcherGame, type Arrow, LINGER, RELOAD } from './game.js';
import { WALL_WIDTH } from './wall.js';

/** The velocity's arrow is as long as the target goes in this many seconds. */
export const VELOCITY_SECONDS = 1;
/** Metres from the middle of a loupe to its rim: room for a target with its wings. */
const LOUPE_SPAN = 3.2;
/** Radians a step. */
const GRENADE_SPIN = -0.12;

/** Cuts off the ends of an arch where they are under the ground. */
function aboveGround(curve: readonly Point[]): Point[] {
  return curve.flatMap((point, i) => {
    const last = curve[i - 1] ?? point;
    const crossing =
      last.y < 0 !== point.y < 0 ? [between(last, point, last.y / (last.y - point.y))] : [];
    return point.y < 0 ? crossing : [...crossing, point];
  });
}

function drawReach(pen: Pen, reach: readonly Point[]): void {
  if (reach.length === 0) return;
  const edge = aboveGround(reach);
  pen.fill(polyline(edge), 'solved', 0.055);
  pen.line(polyline(edge), 'solved', { width: 1, alpha: 0.35 });
  const { right, top } = pen.visible;
  const seen = edge.filter(({ x, y }) => x < right - 2 && y > 0 && y < top - 1);
  if (seen.length > 2) pen.label('reach', seen.findLast(({ y }) => y > 11) ?? seen[0], 'muted', 0);
}

function drawArcs(pen: Pen, { plan, bow, forecast, settings }: ArcherGame): void {
  const { shot, arcs } = plan;
  const twoArcs = arcs.high.time - arcs.low.time > 0.05;
  for (const [name, other] of Object.entries(arcs)) {
    if (!other.hit || !twoArcs) continue;
    const arc = arcOf(bow.solver, other);
    if (other.time !== shot.time) drawDashed(pen, arc, 'solved', 0.5);
    if (name === 'high' || arcs.high.time - other.time > 0.6) {
      pen.label(`${name} arc`, name === 'high' ? summitOf(arc) : arc[30], 'solved', 17);
    }
  }
  const { trail } = forecast.body;
  if (forecast.hit) drawArc(pen, shot.hit ? arcOf(bow.solver, shot) : trail, 'solved', 4);
  else drawDashed(pen, trail, 'text');
  if (!forecast.hit) pen.label('best try', summitOf(trail), 'text');
  else if (settings.projectile === 'grenade') pen.label('preview line', summitOf(trail), 'solved');
}

/** From 0 until it stops, to 1 when it has faded. */
const ageOf = ({ end }: Arrow, { time }: ArcherGame): number =>
  end ? (time - end.time) / LINGER : 0;

function drawProjectile(
  pen: Pen,
  game: ArcherGame,
  arrow: Arrow,
  target: Point,
  blend: number,
): void {
  const { aim, body, end } = arrow;
  const age = ageOf(arrow, game);
  const flown = between(body.previous, body.position, end ? 1 : blend);
  if (game.settings.projectile === 'arrow') {
    const tip = end?.lodged ? along(target, end.lodged) : flown;
    pen.at(ORIGIN, { alpha: Math.min(1, 3 * (1 - age)) }, () => {
      drawArrow(pen, tip, body.velocity, aim);
    });
  } else if (end) pen.disc(flown, 1 + Math.sqrt(age), 'gold', 0.7 * (1 - age) ** 4);
  else drawGrenade(pen, flown, GRENADE_SPIN * (body.trail.length + blend), aim);
}

function drawFlight(pen: Pen, game: ArcherGame, arrow: Arrow, target: Point, blend: number): void {
  const { aim, body, end } = arrow;
  const age = ageOf(arrow, game);
  drawTrail(pen, body.trailAt(end ? 1 : blend), aim, (1 - age) ** 3);
  if (!end) drawOverhead(pen, body.position, aim, `${body.position.y.toFixed(0)} m up`);
  else if (end.lodged) drawBurst(pen, target, aim, age * 3);
  else {
    const place = { x: body.position.x, y: 0 };
    pen.label(`missed by ${body.miss.toFixed(1)} m`, place, aim, -22, 4 * (1 - age) - 1);
  }
}

export function drawArcherGame(pen: Pen, game: ArcherGame, blend: number): void {
  const { layers, from, wall, wind, target: gait, position: start, projectile } = game.settings;
  const time = game.time - (1 - blend) * DT;
  const target = between(game.before, game.now.position, blend);
  const { shot } = game.plan;
  const { velocity } = game.now;
  const drawStructures = (): void => {
    drawWall(pen, wall, WALL_WIDTH);
    drawStand(pen, { x: from.x, y: from.y - BOW_HEIGHT });
  };
  const drawCast = (): void => {
    const flying = (gait === 'jumping' ? start : target).y > LIMITS.position.bottom + 0.3;
    const stride = flying || length(velocity) > 0.1 ? time * 9 : 0;
    const pull = clamp(1.3 - (1.5 * (game.nextShot - time)) / RELOAD, 0, 1);
    drawRunner(pen, target, { stride, flying, mirrored: velocity.x <= 0 });
    (projectile === 'arrow' ? drawArcher : drawThrower)(pen, from, shot.direction, pull);
    for (const arrow of game.arrows) drawProjectile(pen, game, arrow, target, blend);
  };

  drawLandscape(pen, 0.12 * wind * time);
  drawRuler(pen);
  if (layers.has('reach')) drawReach(pen, game.bow.reach);
  drawLoupes(pen, { subjects: [from, target], span: LOUPE_SPAN }, () => {
    drawStructures();
    drawCast();
  });
  pen.line(polyline(game.motion.track), 'target', { width: 1.5, alpha: 0.3 });
  drawStructures();
  if (layers.has('arcs')) drawArcs(pen, game);
  if (gait !== 'still')
    drawVector(pen, target, along(target, velocity, VELOCITY_SECONDS), 'target');
  for (const arrow of game.arrows) drawFlight(pen, game, arrow, target, blend);
  drawCast();
  if (layers.has('lead') && shot.hit && game.forecast.hit) {
    drawCrosshair(pen, shot.impact, 'solved');
    if (length(minus(shot.impact, target)) > 2.5)
      pen.label('lead point', shot.impact, 'solved', 29);
  }
}

import { drawBurst, drawCrosshair, drawDashed } from '../../draw/marks.js';
import { circles, type Pen, polyline } from '../../draw/pen.js';
import { drawArrow } from '../../draw/sprites.js';
import { drawLoupes } from '../../draw/zoom.js';
import { angleOf, ORIGIN, type Point } from '../../geometry.js';
import {
  drawBlockBow,
  drawBlockWorld,
  drawGrid,
  drawIsland,
  drawPlayer,
  drawThrown,
} from './blocks.js';
import { type MinecraftGame, REST } from './game.js';
import { BODY_HEIGHT } from './plan.js';
import { middleAfter } from './rehearsal.js';

/** Blocks from the middle of a loupe to its rim. */
const LOUPE_SPAN = 2.2;

const feetOf = ({ x, y }: Point): Point => ({ x, y: y - BODY_HEIGHT / 2 });

function drawAttempts(pen: Pen, { shown, closeUp }: MinecraftGame): void {
  const latest = shown.at(-1);
  if (!latest) return;
  for (const { flight } of shown)
    drawDashed(pen, flight, 'textbook', flight === latest.flight ? 0.9 : 0.3);
  pen.fill(circles(latest.flight, 2.4 * pen.pixel), 'textbook');
  drawCrosshair(pen, latest.aimPoint, 'textbook');
  const near = latest.flight.findLast(({ x }) => x < 0.62 * latest.aimPoint.x) ?? ORIGIN;
  pen.label(`iteration ${shown.length}`, near, 'textbook', closeUp ? -60 : -22);
}

/** A ring for each tick of the planned flight, filled once the projectile has been there. */
function drawTicks(
  pen: Pen,
  { rehearsal: { hit, trail: ticks }, projectile }: MinecraftGame,
): void {
  pen.line(polyline(ticks), 'solved', { alpha: 0.7 });
  const dots = circles(ticks.slice(1, -1), 3.6 * pen.pixel);
  pen.fill(dots, 'background');
  pen.line(dots, 'solved', { width: 1.5 });
  pen.fill(circles(projectile?.trail.slice(1, -1) ?? [], 4 * pen.pixel), 'solved');
  pen.label(
    hit ? 'one dot a tick' : 'best try',
    ticks[Math.floor(ticks.length * 0.45)],
    'solved',
    22,
  );
}

/** The two players, and the projectile. */
function drawCast(pen: Pen, game: MinecraftGame, blend: number): void {
  const {
    plan,
    projectile,
    end,
    settings: { item, walk },
  } = game;
  const tick = game.tick - 1 + blend;
  const middle = game.middleAt(tick);
  const arm = angleOf(plan.velocity);
  const shootsArrows = /bow|arrow/.test(item);
  drawPlayer(pen, ORIGIN, { colour: 'solved', mirrored: false, swing: 0.22, arm });
  if (shootsArrows) drawBlockBow(pen, { x: 0, y: 1.18 }, arm);
  const swing = projectile && !end ? 0.6 * Math.sin(middle.x * 3.5) : 0.1;
  drawPlayer(pen, feetOf(middle), {
    colour: 'target',
    mirrored: walk <= 0,
    swing,
    arm: swing - 1.5,
  });

  if (!projectile) return;
  const landed = end && game.tick > end.tick;
  const [place] = projectile.trailAt(landed ? 1 : blend).slice(-1);
  if (shootsArrows || item === 'trident')
    drawArrow(pen, place, projectile.velocity, 'solved', 0.65);
  else drawThrown(pen, place, end ? 0 : tick / 2);
}

export function drawMinecraftGame(pen: Pen, game: MinecraftGame, blend: number): void {
  const {
    plan,
    end,
    rehearsal: { hit, trail },
    settings: { layers },
  } = game;
  const tick = game.tick - 1 + blend;
  const middle = game.middleAt(tick);
  const meeting = middleAfter(plan, hit ? plan.shot.time : trail.length - 1);
  const shooter = { x: 0, y: BODY_HEIGHT / 2 };

  drawBlockWorld(pen, game.closeUp ? 1 / 3 : 1);
  if (layers.has('grid')) drawGrid(pen);
  drawLoupes(pen, { subjects: [shooter, middle], span: LOUPE_SPAN }, () => {
    drawIsland(pen, plan.feet, meeting);
    drawCast(pen, game, blend);
  });
  drawIsland(pen, plan.feet, meeting);
  drawAttempts(pen, game);
  if (layers.has('arcs') && plan.fires) drawTicks(pen, game);
  if (layers.has('lead') && hit) drawCrosshair(pen, meeting, 'solved');
  drawCast(pen, game, blend);
  if (end?.hit && game.tick > end.tick)
    drawBurst(pen, middle, 'solved', (2 * (tick - end.tick)) / REST, 0.8);
}

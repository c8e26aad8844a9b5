import { drawLandscape } from '../../draw/landscape.js';
import { arcOf, drawArc, drawBurst, drawDashed, drawTrail, summitOf } from '../../draw/marks.js';
import { circles, type Pen } from '../../draw/pen.js';
import { drawBullseye, drawWall } from '../../draw/sprites.js';
import { drawLoupes } from '../../draw/zoom.js';
import { ORIGIN, type Point } from '../../geometry.js';
import type { Ball, EngineGame } from './game.js';
import { MUZZLE, onStage, PIXELS_A_UNIT, SIZE } from './yard.js';

/** Units of the stage from the middle of a loupe to its rim: room for the crates. */
const LOUPE_SPAN = 4.5;

function drawCannon(pen: Pen, direction: Point): void {
  pen.at(onStage(MUZZLE), {}, () => {
    pen.at(ORIGIN, { angle: Math.atan2(-direction.y, direction.x) }, () => {
      pen.disc({ x: -1.45, y: 0 }, 0.25, 'iron');
      pen.fill('M-.6 .72A.72 .72 0 0 1 -.6 -.72L2.1 -.5V.5Z', 'iron');
      pen.stroke('M2.15 -.5V.5', 'iron', 0.3);
      pen.stroke('M1.2 -.52V.52M-.5 -.66V.66', 'gold', 0.13);
      pen.stroke('M-.2 .42L.95 .33', 'paper', 0.1, 0.3);
    });
    pen.fill('M.3 -.1L-2.3 -1.35V-1.7H-1.7L.4 -.9Z', 'wood');
    pen.at({ x: 0, y: -0.8 }, {}, () => {
      pen.stroke('M-.8 0H.8M-.4 -.7L.4 .7M-.4 .7L.4 -.7', 'wood', 0.13);
      pen.stroke(circles([ORIGIN], 0.8), 'wood', 0.22);
      pen.disc(ORIGIN, 0.2, 'gold');
    });
  });
}

function drawCrate(pen: Pen, position: Point, angle: number): void {
  pen.at(onStage(position), { angle: -angle, scale: SIZE.crate / PIXELS_A_UNIT }, () => {
    pen.rect(-0.5, -0.5, 1, 1, 'wood');
    pen.rect(-0.38, -0.38, 0.76, 0.76, 'gold', 0.45);
    pen.stroke('M-.38 -.38L.38 .38M-.38 .38L.38 -.38', 'wood', 0.12);
  });
}

function drawPlans(pen: Pen, { aims, settings, hits }: EngineGame): void {
  const [solved, textbook] = [aims.solved, aims.textbook].map(({ weapon, shot }) =>
    arcOf(weapon, shot).map(onStage),
  );
  if (settings.layers.has('textbook')) {
    drawDashed(pen, textbook, 'textbook', 0.6);
    pen.label('textbook', textbook[26], 'textbook', -26);
  }
  drawArc(pen, solved, 'solved', 4);
  pen.label(hits.solved ? 'solved for Matter' : 'best try', summitOf(solved), 'solved', 20);
}

function drawBall(pen: Pen, { aim, body }: Ball): void {
  const { x, y } = onStage(body.position);
  pen.disc({ x, y }, SIZE.ball / PIXELS_A_UNIT, aim);
  pen.disc({ x: x - 0.12, y: y + 0.12 }, 0.12, 'paper', 0.6);
}

function drawFlight(pen: Pen, { aim, trail, miss, end }: Ball, time: number): void {
  const flown = trail.map(onStage);
  const contact = flown[flown.length - 1];
  drawTrail(pen, flown, aim, 1);
  if (end?.hit) drawBurst(pen, contact, aim, 2 * (time - end.time));
  else if (end) pen.label(`missed by ${miss.toFixed(0)} px`, { x: contact.x, y: 0 }, aim, -22);
}

export function drawEngineGame(pen: Pen, game: EngineGame): void {
  const { tower, layers } = game.settings;
  const { crates, target } = game.yard;
  const drawCast = (): void => {
    drawWall(
      pen,
      { x: tower.x / PIXELS_A_UNIT, y: tower.y / PIXELS_A_UNIT },
      SIZE.tower / PIXELS_A_UNIT,
    );
    for (const { position, angle } of crates) drawCrate(pen, position, angle);
    drawBullseye(pen, onStage(target.position), SIZE.target / PIXELS_A_UNIT);
    for (const ball of game.balls) drawBall(pen, ball);
    drawCannon(pen, game.aims.solved.shot.direction);
  };
  drawLandscape(pen);
  drawLoupes(pen, { subjects: [onStage(MUZZLE), onStage(game.home)], span: LOUPE_SPAN }, drawCast);
  if (layers.has('arcs')) drawPlans(pen, game);
  for (const ball of game.balls) drawFlight(pen, ball, game.time);
  drawCast();
}

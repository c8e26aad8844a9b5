import { circles, type Pen, polyline } from '../../draw/pen.js';
import { along, angleOf, between, minus, ORIGIN } from '../../geometry.js';
import { ROAD_WIDTH } from './field.js';
import { CREEP_RADIUS, type Creep, DT, GUN, HISTORY, type SwarmGame } from './game.js';

/** Turrets are drawn in bands of flight time, the nearest boldest and the idle faintest. */
const BANDS = [1, 0.8, 0.6, 0.45, 0.32];
const BAND_SECONDS = 0.17;

function drawTurrets(pen: Pen, { turrets: { xy, spacing }, aims }: SwarmGame): void {
  if (!aims) return;
  const size = Math.min(spacing, 2);
  const barrel = (0.42 * size) / GUN.speed;
  const bands = BANDS.map(() => ({ bases: new Path2D(), barrels: new Path2D() }));
  aims.time.forEach((time, i) => {
    const band = aims.status[i] === 0 ? Math.floor(time / BAND_SECONDS) : Infinity;
    const { bases, barrels } = bands[Math.min(band, BANDS.length - 1)];
    const [x, y] = [xy[2 * i], xy[2 * i + 1]];
    // A line of no length is a round dot, and far cheaper than an arc.
    bases.moveTo(x, y);
    bases.lineTo(x + 1e-3, y);
    barrels.moveTo(x, y);
    barrels.lineTo(x + barrel * aims.velocity[2 * i], y + barrel * aims.velocity[2 * i + 1]);
  });
  bands.forEach(({ bases, barrels }, band) => {
    pen.stroke(barrels, 'solved', 0.12 * size, BANDS[band]);
    pen.stroke(bases, 'solved', 0.34 * size, BANDS[band]);
  });
}

function drawBullets(pen: Pen, { bullets }: SwarmGame, blend: number): void {
  const streaks = new Path2D();
  for (const { body } of bullets) {
    const head = between(body.previous, body.position, blend);
    const tail = along(head, body.velocity, -DT * Math.min(4, body.trail.length - 2 + blend));
    streaks.moveTo(tail.x, tail.y);
    streaks.lineTo(head.x, head.y);
  }
  pen.line(streaks, 'tracer', { width: 2 });
}

function drawBeetle(pen: Pen, { before, position, distance }: Creep, blend: number): void {
  const pose = { angle: angleOf(minus(position, before)), scale: CREEP_RADIUS };
  pen.at(between(before, position, blend), pose, () => {
    const swing = 0.3 * Math.sin(distance * 6);
    for (const x of [-0.5, 0, 0.5]) {
      const lean = x === 0 ? swing : -swing;
      const legs = [
        { x: 1.7 * x + lean, y: 1.3 },
        { x, y: 0 },
        { x: 1.7 * x - lean, y: -1.3 },
      ];
      pen.stroke(polyline(legs), 'iron', 0.15);
    }
    pen.disc({ x: 0.9, y: 0 }, 0.5, 'iron');
    pen.disc(ORIGIN, 1, 'target');
    pen.stroke('M-.95 0H.95', 'shade', 0.1, 0.6);
    const spots = [-1, 1].flatMap((side) => [
      { x: 0.3, y: side * 0.48 },
      { x: -0.42, y: side * 0.4 },
    ]);
    pen.fill(circles(spots, 0.17), 'shade', 0.75);
  });
}

/** A bar for the solve time of each recent step. */
function drawTimes(pen: Pen, times: readonly number[]): void {
  const { right, top } = pen.visible;
  const tallest = Math.max(0.1, ...times);
  pen.at({ x: right - 12 * pen.pixel, y: top - 46 * pen.pixel }, { scale: pen.pixel }, () => {
    const card = new Path2D();
    card.roundRect(-1.5 * HISTORY - 16, 0, 1.5 * HISTORY + 16, 34, 8);
    pen.fill(card, 'background', 0.92);
    times.forEach((time, i) => {
      pen.rect(1.5 * (i - times.length) - 8, 6, 1, Math.max((22 * time) / tallest, 1), 'solved');
    });
  });
}

export function drawSwarmGame(pen: Pen, game: SwarmGame, blend: number): void {
  const { layers } = game.settings;
  const road = polyline(game.corners);
  road.closePath();
  pen.wash('field');
  pen.stroke(road, 'hills', ROAD_WIDTH + 0.3, 0.5);
  pen.stroke(road, 'road', ROAD_WIDTH);
  pen.line(road, 'muted', { width: 1, dash: [6, 8], alpha: 0.35 });
  drawTurrets(pen, game);
  if (layers.has('shots')) drawBullets(pen, game, blend);
  for (const creep of game.creeps) drawBeetle(pen, creep, blend);
  if (layers.has('score') && pen.roomy) drawTimes(pen, game.solveTimes);
}

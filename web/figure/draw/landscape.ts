// The backdrop of the side views. The ground is at y = 0.
import { type Box, type Point, scatter } from '../geometry.js';
import { circles, type Pen, polyline } from './pen.js';

/** The world that the landscape and the sprites are sized for. */
export const STAGE: Box = { left: 0, right: 44, bottom: -2.25, top: 22.5 };
export const STAGE_MIDDLE = (STAGE.left + STAGE.right) / 2;

/** How far the view is zoomed out from STAGE. */
export const zoomOf = ({ world }: Pen): number => world.top / STAGE.top;

const CLOUD =
  'M-2.6 0A.7 .7 0 0 0 -2 1.1A1.1 1.1 0 0 0 -.7 1.6A1.35 1.35 0 0 0 1.7 1.2A.75 .75 0 0 0 2.7 0Z';
const PINE =
  'M-.08 -.4V.3H-.6L-.24 1H-.46L-.15 1.65H-.3L0 2.4L.3 1.65H.15L.46 1H.24L.6 .3H.08V-.4Z';

/** `count` fixed points, spread over the view above `floor`. */
function sprinkle({ left, right, top }: Box, floor: number, count: number, seed: number): Point[] {
  return Array.from({ length: count }, (_, i) => ({
    x: left + scatter(seed + i) * (right - left),
    y: floor + scatter(seed + i + 0.5) * (top - floor),
  }));
}

export function drawSky(pen: Pen): void {
  const { top } = pen.visible;
  pen.wash('sky', 'horizon', 0.1 * top);
  pen.fill(circles(sprinkle(pen.visible, 0.4 * top, 60, 0), 0.7 * pen.pixel), 'star', 0.45);
  pen.fill(circles(sprinkle(pen.visible, 0.5 * top, 16, 100), 1.2 * pen.pixel), 'star', 0.8);
}

/** The whole multiples of `spacing` that cover the view. */
export function columns({ left, right }: Box, spacing: number): number[] {
  const first = Math.floor(left / spacing) - 1;
  const count = Math.ceil((right - left) / spacing) + 4;
  return Array.from({ length: count }, (_, i) => (first + i) * spacing);
}

function ridge(view: Box, spacing: number, height: (x: number) => number): Path2D {
  const crest = columns(view, spacing).map((x) => ({ x, y: height(x) }));
  return polyline([{ x: crest[0].x, y: 0 }, ...crest, { x: crest[crest.length - 1].x, y: 0 }]);
}

const farPeaks = (x: number): number =>
  5.6 + 1.8 * Math.sin(x * 0.3 + 4) + (x % 5 ? 2 : 0) + 1.6 * scatter(x + 3);
const nearPeaks = (x: number): number =>
  3.6 + 1.2 * Math.sin(x * 0.21 + 0.6) + (x % 6 ? 0 : 1.2) + scatter(x);
const farHills = (x: number): number => 2.9 + 0.9 * Math.sin(x * 0.2 + 2.6);
const nearHills = (x: number): number => 1.2 + 0.7 * Math.sin(x * 0.27 + 5);

function drawScenery(pen: Pen, view: Box, drift: number): void {
  const { left, right, bottom } = view;
  const sun = { x: 37.5, y: 17 };
  for (const radius of [4.2, 2.8]) pen.disc(sun, radius, 'halo');
  pen.disc(sun, 1.6, 'sun');

  const span = right - left + 10;
  [17.5, 12.6, 19, 13.8].forEach((y, i) => {
    const x = (9 + i * 11.5 + drift * (0.7 + scatter(i))) % span;
    const place = { x: left - 5 + ((x + span) % span), y };
    const pose = { scale: 0.65 + 0.45 * scatter(i + 9), mirrored: i % 2 === 1 };
    pen.at(place, pose, () => pen.fill(CLOUD, 'cloud'));
  });

  pen.fill(ridge(view, 2.5, farPeaks), 'peaks', 0.38);
  pen.fill(ridge(view, 3, nearPeaks), 'peaks', 0.5);
  const woods = ridge(view, 0.5, farHills);
  for (const x of columns(view, 0.8)) {
    if (scatter(x) + 0.45 * Math.sin(x * 0.43) < 0.72) continue;
    const size = 0.55 + 0.4 * scatter(x + 1);
    woods.addPath(new Path2D(PINE), { a: size, d: size, e: x, f: farHills(x) });
  }
  pen.fill(woods, 'hills', 0.5);
  pen.fill(ridge(view, 0.5, nearHills), 'hills', 0.6);

  pen.rect(left, bottom, right - left, -bottom, 'ground');
  pen.rect(left, -0.3, right - left, 0.3, 'grass');
}

/** @param drift How far the wind has carried the clouds. */
export function drawLandscape(pen: Pen, drift = 0): void {
  const zoom = zoomOf(pen);
  drawSky(pen);
  // Scenery is far away, so it looks the same at any zoom.
  const x = (1 - zoom) * STAGE_MIDDLE;
  const { left, right, bottom, top } = pen.visible;
  const view = {
    left: (left - x) / zoom,
    right: (right - x) / zoom,
    bottom: bottom / zoom,
    top: top / zoom,
  };
  pen.at({ x, y: 0 }, { scale: zoom }, () => drawScenery(pen, view, drift));
}

/** A scale along the ground, with a tick for each world unit, or for each 5 or 25 in a wide view. */
export function drawRuler(pen: Pen): void {
  const zoom = zoomOf(pen);
  const unit = 5 ** Math.round(Math.log(zoom) / Math.log(5));
  for (const x of columns(pen.visible, unit)) {
    const depth = zoom * (x % (5 * unit) === 0 ? 0.6 : 0.25);
    pen.rect(x - pen.pixel / 2, -0.55 * zoom - depth, pen.pixel, depth, 'paper', 0.28);
  }
}

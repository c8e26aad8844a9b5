// The art of the Minecraft scene. One world unit is one block.
import { columns, drawSky } from '../../draw/landscape.js';
import type { Colour } from '../../draw/palette.js';
import type { Pen } from '../../draw/pen.js';
import { ORIGIN, type Point, scatter } from '../../geometry.js';

function drawBlock(pen: Pen, x: number, y: number, colour: Colour, turf: boolean): void {
  // The overlap hides seams between neighbours.
  pen.rect(x, y, 1.02, 1.02, colour);
  pen.rect(x, y, 1, 1, 'shade', 0.13 * scatter(x * 7 + y));
  for (const speck of [0, 1, 2]) {
    const [across, up] = [0.2, 0.7].map(
      (seed) => Math.floor(4 * scatter(x + 9 * y + speck * 50 + seed)) / 4,
    );
    pen.rect(x + across, y + up, 0.25, 0.25, speck ? 'shade' : 'paper', 0.1);
  }
  if (!turf) return;
  pen.rect(x, y + 0.75, 1.02, 0.27, 'grass');
  pen.rect(x + Math.floor(3 * scatter(x)) / 4, y + 0.55, 0.5, 0.25, 'grass');
}

function drawTree(pen: Pen, trunk: number): void {
  for (const y of [0, 1]) drawBlock(pen, trunk, y, 'wood', false);
  [2, 2, 1].forEach((reach, row) => {
    for (let x = trunk - reach; x <= trunk + reach; x++) drawBlock(pen, x, 2 + row, 'grass', false);
  });
}

function drawTerraces(
  pen: Pen,
  colour: Colour,
  alpha: number,
  height: (x: number) => number,
): void {
  const terraces = new Path2D();
  for (let x = -150; x < 200; x++) terraces.rect(x, 0, 1, Math.round(height(x)));
  pen.fill(terraces, colour, alpha);
}

function drawScenery(pen: Pen): void {
  pen.rect(32, 15, 5, 5, 'halo');
  pen.rect(33, 16, 3, 3, 'sun');
  pen.fill('M1 14h7v1h-2v1h-4v-1h-1zM15 18h8v1h-3v1h-3v-1h-2zM24 15h5v1h-5z', 'cloud');
  drawTerraces(
    pen,
    'peaks',
    0.33,
    (x) => 5.4 + 2.2 * Math.sin(x * 0.24 - 2) + 0.7 * Math.sin(x * 0.55),
  );
  drawTerraces(pen, 'hills', 0.55, (x) => 1.7 + 1.2 * Math.sin(x * 0.3 + 2.4));
  drawTree(pen, 23);
}

/** @param scale Of the scenery, which a closer view shrinks into the distance. */
export function drawBlockWorld(pen: Pen, scale: number): void {
  drawSky(pen);
  pen.at(ORIGIN, { scale }, () => drawScenery(pen));
  const { left, right, bottom } = pen.visible;
  pen.rect(left, bottom, right - left, -bottom, 'stone');
  for (const x of columns(pen.visible, 1)) {
    for (let y = -3; y < 0; y++)
      drawBlock(pen, x, y, y + scatter(x) < -1.6 ? 'stone' : 'soil', y === -1);
  }
}

export function drawGrid(pen: Pen): void {
  const { left, right, top } = pen.visible;
  for (const x of columns(pen.visible, 1))
    pen.rect(x, 0, pen.pixel, top, 'text', x % 10 ? 0.05 : 0.16);
  for (let y = 1; y < top; y++) pen.rect(left, y, right - left, pen.pixel, 'text', 0.05);
}

/** A floating island whose turf spans both ends, at their height. */
export function drawIsland(pen: Pen, a: Point, b: Point): void {
  const first = Math.floor(Math.min(a.x, b.x) - 0.9);
  const last = Math.floor(Math.max(a.x, b.x) + 0.9);
  for (let x = first; x <= last; x++) {
    const depth = Math.min(x - first + 1, last - x + 1, 3, Math.ceil(a.y));
    for (let row = depth; row > 0; row--)
      drawBlock(pen, x, a.y - row, row > 2 ? 'stone' : 'soil', row === 1);
  }
}

interface Stance {
  colour: Colour;
  mirrored: boolean;
  /** The angles of the legs' swing and of the arm. */
  swing: number;
  arm: number;
}

/** A figure 1.8 blocks tall. */
export function drawPlayer(pen: Pen, feet: Point, { colour, mirrored, swing, arm }: Stance): void {
  pen.at(feet, { mirrored }, () => {
    for (const angle of [swing, -swing]) {
      pen.at({ x: 0, y: 0.68 }, { angle }, () => pen.rect(-0.14, -0.68, 0.28, 0.7, 'iron'));
    }
    pen.rect(-0.22, 0.62, 0.44, 0.7, colour);
    pen.rect(-0.26, 1.3, 0.52, 0.5, 'skin');
    pen.fill('M-.28 1.38h.16v.26h.4v.2h-.56z', colour);
    pen.rect(0.1, 1.48, 0.1, 0.1, 'shade');
    pen.at({ x: 0, y: 1.18 }, { angle: arm }, () => {
      pen.rect(-0.08, -0.1, 0.7, 0.2, 'skin');
      pen.rect(-0.1, -0.11, 0.36, 0.22, colour);
      pen.rect(-0.1, -0.11, 0.36, 0.22, 'shade', 0.25);
    });
  });
}

export function drawBlockBow(pen: Pen, shoulder: Point, angle: number): void {
  pen.at(shoulder, { angle }, () => {
    pen.stroke('M.35 .6V-.6', 'text', 0.03);
    pen.stroke('M.35 .6L.68 .25V-.25L.35 -.6', 'wood', 0.11);
  });
}

export function drawThrown(pen: Pen, place: Point, angle: number): void {
  pen.at(place, { angle }, () => {
    pen.rect(-0.2, -0.2, 0.4, 0.4, 'solved');
    pen.disc(ORIGIN, 0.11, 'paper');
  });
}

// The cast of the side views, sized for STAGE.
import { along, angleOf, ORIGIN, type Point, polar } from '../geometry.js';
import type { Colour } from './palette.js';
import { circles, type Pen, polyline } from './pen.js';

/** From the archer's feet to the bow. */
export const BOW_HEIGHT = 2.1;
export const TARGET_RADIUS = 1.05;

/** With its point at `tip`. */
export function drawArrow(pen: Pen, tip: Point, heading: Point, colour: Colour, scale = 1): void {
  pen.at(tip, { angle: angleOf(heading), scale }, () => {
    pen.stroke('M-1.75 0H-.2', 'text', 0.09);
    pen.fill('M.1 0L-.42 .19L-.32 0L-.42 -.19Z', 'text');
    pen.fill('M-1.2 0L-1.5 .24H-1.95L-1.72 0L-1.95 -.24H-1.5Z', colour);
  });
}

/** @param pull How far the string is drawn, from 0 to 1. */
export function drawArcher(pen: Pen, bow: Point, direction: Point, pull: number): void {
  const angle = Math.atan2(direction.y, Math.abs(direction.x));
  pen.at(bow, { mirrored: direction.x < 0 }, () => {
    const cloak = 'M-.1 .25C-.8 .1 -.9 -.8 -1.4 -1.4C-.9 -1.62 -.4 -1.45 -.1 -1.15Z';
    pen.fill(cloak, 'solved');
    pen.fill(cloak, 'shade', 0.35);
    pen.stroke('M-.18 -1.1L-.5 -1.97H-.28M.1 -1.1L.36 -1.5V-1.97H.6', 'iron', 0.26);
    pen.fill('M-.38 .1Q0 .32 .32 .1L.48 -1.28H-.52Z', 'solved');
    pen.rect(-0.46, -0.86, 0.89, 0.16, 'gold');
    pen.disc({ x: 0.02, y: 0.56 }, 0.37, 'skin');
    pen.disc({ x: 0.22, y: 0.56 }, 0.05, 'shade');
    pen.fill('M-.15 .9Q-.45 1.65 -1.05 1.5Q-.65 1.3 -.35 .8Z', 'target');
    pen.fill('M-.55 .58L.72 .76Q.1 1 -.22 1.22Z', 'solved');
    pen.at(ORIGIN, { angle }, () => {
      const hand = { x: 0.6 - 0.85 * pull, y: 0 };
      const string = polyline([{ x: 0.6, y: 1.25 }, hand, { x: 0.6, y: -1.25 }]);
      pen.stroke(string, 'text', 0.04, 0.8);
      pen.stroke('M.1 -.05H1.1', 'skin', 0.2);
      pen.stroke('M.6 1.25C.7 .9 1.15 .7 1.15 0C1.15 -.7 .7 -.9 .6 -1.25', 'wood', 0.16);
      if (pull > 0.2) drawArrow(pen, { x: hand.x + 1.8, y: 0 }, { x: 1, y: 0 }, 'solved');
      pen.stroke(polyline([{ x: hand.x - 0.45, y: -0.2 }, hand]), 'skin', 0.2);
    });
  });
}

export function drawGrenade(pen: Pen, place: Point, angle: number, colour: Colour): void {
  pen.at(place, { angle }, () => {
    pen.rect(-0.12, 0.3, 0.24, 0.25, 'iron');
    pen.stroke('M.1 .52Q.5 .45 .52 .05', 'iron', 0.08);
    pen.disc(ORIGIN, 0.38, colour);
    pen.stroke('M-.36 0H.36M0 -.36V.36', 'shade', 0.06, 0.4);
  });
}

/** @param windUp How far the arm is drawn back, from 0, where it lets go at `hand`, to 1. */
export function drawThrower(pen: Pen, hand: Point, direction: Point, windUp: number): void {
  pen.at(hand, { mirrored: direction.x < 0 }, () => {
    pen.at({ x: -0.5, y: 0 }, {}, () => {
      const shoulder = { x: 0, y: -0.15 };
      const grip = along(shoulder, polar(0.3 + 2.4 * windUp, 0.55 + 0.55 * windUp));
      pen.stroke('M-.18 -1.1L-.5 -1.97H-.28M.1 -1.1L.36 -1.5V-1.97H.6', 'iron', 0.26);
      pen.fill('M-.4 0Q0 .2 .4 0L.46 -1.25H-.46Z', 'solved');
      pen.rect(-0.45, -0.95, 0.9, 0.16, 'gold');
      pen.disc({ x: 0.02, y: 0.48 }, 0.37, 'skin');
      pen.disc({ x: 0.22, y: 0.45 }, 0.05, 'shade');
      pen.fill('M-.47 .57A.47 .47 0 0 0 .47 .57Z', 'solved');
      pen.stroke(polyline([shoulder, grip]), 'skin', 0.22);
      if (windUp > 0.2) drawGrenade(pen, grip, windUp, 'solved');
    });
  });
}

/** A timber stand that reaches from the ground to `top`. */
export function drawStand(pen: Pen, top: Point): void {
  if (top.y < 0.05) return;
  pen.at({ x: top.x, y: 0 }, {}, () => {
    const bays = Math.ceil(top.y / 2.2);
    for (const side of [-1, 1]) {
      const zigzag = Array.from({ length: bays + 1 }, (_, i) => ({
        x: i % 2 ? side : -side,
        y: (i / bays) * (top.y - 0.2) + 0.05,
      }));
      pen.stroke(polyline(zigzag), 'wood', 0.12, 0.85);
      pen.rect(side - 0.12, 0, 0.24, top.y, 'wood');
    }
    pen.rect(-1.5, top.y - 0.3, 3, 0.3, 'wood');
    pen.rect(-1.5, top.y - 0.3, 3, 0.1, 'shade', 0.25);
  });
}

/** Masonry that reaches from the ground to `top`. */
export function drawWall(pen: Pen, top: Point, width: number): void {
  const left = top.x - width / 2;
  pen.rect(left, 0, width, top.y, 'stone');
  for (let row = 0; row * 0.6 < top.y; row++) {
    const y = row * 0.6;
    pen.rect(left, y, width, 0.05, 'shade', 0.2);
    for (let joint = row % 2 ? 0.4 : 0.85; joint < width - 0.1; joint += 0.9) {
      pen.rect(left + joint, y, 0.05, Math.min(0.6, top.y - y), 'shade', 0.2);
    }
  }
  pen.rect(left + width * 0.75, 0, width * 0.25, top.y, 'shade', 0.13);
  pen.rect(left - 0.12, top.y - 0.3, width + 0.24, 0.3, 'stone');
  pen.rect(left - 0.12, top.y - 0.3, width + 0.24, 0.3, 'paper', 0.3);
}

export function drawBullseye(pen: Pen, centre: Point, radius = TARGET_RADIUS): void {
  const rings: Colour[] = ['target', 'paper', 'target', 'gold'];
  rings.forEach((colour, i) => {
    pen.disc(centre, radius * (1 - i * 0.255), colour);
  });
  pen.stroke(circles([centre], radius), 'shade', radius * 0.06, 0.35);
}

/** A bullseye that gets about, on legs or on wings. `stride` is the phase of their swing. */
export function drawRunner(
  pen: Pen,
  centre: Point,
  { stride, flying, mirrored }: { stride: number; flying: boolean; mirrored: boolean },
): void {
  pen.at({ x: centre.x, y: 0 }, { alpha: 0.3 / (1 + centre.y / 4) }, () => {
    pen.fill('M-1 -.12A1 .14 0 0 0 1 -.12A1 .14 0 0 0 -1 -.12', 'shade');
  });
  pen.at(centre, { mirrored }, () => {
    for (const side of [-1, 1]) {
      const swing = flying ? -0.3 : side * 0.55 * Math.sin(stride);
      pen.at({ x: side * 0.25, y: -0.8 }, { angle: swing }, () => {
        pen.stroke('M0 0L.08 -.5L0 -.98', 'iron', 0.17);
        pen.stroke('M0 -.97H.3', 'gold', 0.26);
      });
      if (!flying) continue;
      const flap = { mirrored: side < 0, angle: 0.45 * Math.sin(stride * 1.5) };
      pen.at({ x: side * 0.85, y: 0.25 }, flap, () => {
        const wing = 'M0 0Q.5 1.1 1.7 .9Q1.6 .5 1.3 .45Q1.3 .1 .95 .1Q.7 -.3 0 -.25Z';
        pen.fill(wing, 'paper');
        pen.stroke(wing, 'shade', 0.05, 0.35);
      });
    }
    drawBullseye(pen, ORIGIN);
    for (const x of [0.05, 0.58]) {
      pen.disc({ x, y: 1.02 }, 0.31, 'shade', 0.4);
      pen.disc({ x, y: 1.02 }, 0.27, 'paper');
      pen.disc({ x: x + 0.09, y: 1.04 }, 0.12, 'shade');
    }
  });
}

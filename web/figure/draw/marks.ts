// What a figure draws over its scene, to explain it.
import type { Launcher, Shot } from 'leadshot';
import { along, angleOf, length, minus, ORIGIN, type Point, polar } from '../geometry.js';
import type { Colour } from './palette.js';
import { circles, type Pen, polyline } from './pen.js';

/** Points at equal times from launch to impact. */
export function arcOf(weapon: Launcher, shot: Shot, segments = 72): Point[] {
  return pointsOf(weapon.trace(shot, { segments }));
}

export const pointsOf = (xyz: Float64Array): Point[] =>
  Array.from({ length: xyz.length / 3 }, (_, i) => ({ x: xyz[3 * i], y: xyz[3 * i + 1] }));

export const summitOf = (arc: readonly Point[]): Point =>
  arc.reduce((best, point) => (point.y > best.y ? point : best));

/** A line with a dot on every `stride`th point, so that spacing shows speed. */
export function drawArc(pen: Pen, arc: readonly Point[], colour: Colour, stride: number): void {
  pen.line(polyline(arc), colour, { width: 1.5, alpha: 0.55 });
  const dots = arc.filter((_, i) => i % stride === 0 && i > 0);
  pen.fill(circles(dots, 2.6 * pen.pixel), colour);
}

export function drawDashed(pen: Pen, points: readonly Point[], colour: Colour, alpha = 0.7): void {
  pen.line(polyline(points), colour, { width: 1.5, dash: [5, 6], alpha });
}

/** Where a projectile has been, thicker toward its head. */
export function drawTrail(pen: Pen, trail: readonly Point[], colour: Colour, alpha: number): void {
  pen.line(polyline(trail), colour, { width: 2, alpha: 0.4 * alpha });
  pen.line(polyline(trail.slice(-18)), colour, { width: 3, alpha: 0.3 * alpha });
  pen.line(polyline(trail.slice(-9)), colour, { width: 4, alpha: 0.3 * alpha });
}

/** Points to a projectile that has left the top of the picture. */
export function drawOverhead(pen: Pen, place: Point, colour: Colour, text: string): void {
  const { top } = pen.visible;
  if (place.y <= top) return;
  pen.at({ x: place.x, y: top }, { scale: pen.pixel }, () => pen.fill('M0 -3L7 -13H-7Z', colour));
  pen.label(text, { x: place.x, y: top }, colour, -26);
}

export function drawCrosshair(pen: Pen, place: Point, colour: Colour): void {
  pen.at(place, { scale: pen.pixel }, () => {
    pen.disc(ORIGIN, 10, 'background', 0.55);
    pen.stroke(circles([ORIGIN], 10), colour, 2);
    pen.stroke('M6 0H15M-6 0H-15M0 6V15M0 -6V-15', colour, 2);
  });
}

/** Its head stops just short of `end`, where a knob may sit. */
export function drawVector(pen: Pen, tail: Point, end: Point, colour: Colour): void {
  const span = minus(end, tail);
  if (length(span) < 18 * pen.pixel) return;
  const tip = along(end, polar(angleOf(span)), -12 * pen.pixel);
  pen.line(polyline([tail, tip]), colour, { width: 2.5 });
  pen.at(tip, { angle: angleOf(span), scale: pen.pixel }, () => {
    pen.fill('M6 0L-6 6L-4 0L-6 -6Z', colour);
  });
}

/** @param age From 0 at the hit to 1 when it has faded. */
export function drawBurst(pen: Pen, place: Point, colour: Colour, age: number, size = 1): void {
  if (age >= 1) return;
  const radius = size * (1.1 + 1.5 * Math.sqrt(age));
  pen.line(circles([place], radius * 0.85), colour, { width: 3 * (1 - age), alpha: 1 - age });
  for (let ray = 0; ray < 10; ray++) {
    const direction = polar(0.3 + (ray * Math.PI) / 5);
    const ends = [radius, radius + size * 0.7 * (1 - age)].map((r) => along(place, direction, r));
    pen.line(polyline(ends), 'gold', { width: 3, alpha: 1 - age * age });
  }
}

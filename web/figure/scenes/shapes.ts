// The ray tests of the scenes' obstacles. Each finds where a segment enters a shape from outside.
import type { CastHit, Material } from 'leadshot';
import type { Box, Point } from '../geometry.js';

export type Contact = Omit<CastHit, 'normal'> & { readonly normal: Point };
export type Cast = (a: Point, b: Point) => Contact | null;

export const box =
  ({ left, right, bottom, top }: Box, material: Material = {}): Cast =>
  (a, b) => {
    const x = b.x - a.x;
    const y = b.y - a.y;
    const inX = ((x < 0 ? right : left) - a.x) / x;
    const inY = ((y < 0 ? top : bottom) - a.y) / y;
    const fraction = Math.max(inX, inY);
    const out = Math.min(1, ((x < 0 ? left : right) - a.x) / x, ((y < 0 ? bottom : top) - a.y) / y);
    if (!(fraction >= 0 && fraction <= out)) return null;
    return { fraction, normal: inX > inY ? { x: -x, y: 0 } : { x: 0, y: -y }, ...material };
  };

export const BOX_CODE = `const box = ({ left, right, bottom, top }, material) => (a, b) => {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const [inX, outX] = (x < 0 ? [right, left] : [left, right]).map((side) => (side - a.x) / x);
  const [inY, outY] = (y < 0 ? [top, bottom] : [bottom, top]).map((side) => (side - a.y) / y);
  const fraction = Math.max(inX, inY);
  if (!(fraction >= 0 && fraction <= Math.min(1, outX, outY))) return null;
  return { fraction, normal: inX > inY ? [-x, 0] : [0, -y], ...material };
};`;

export const boxCode = ({ left, right, bottom, top }: Box): string =>
  `{ left: ${left}, right: ${right}, bottom: ${bottom}, top: ${top} }`;

export const disc =
  (centre: Point, radius: number, material: Material = {}): Cast =>
  (a, b) => {
    const x = a.x - centre.x;
    const y = a.y - centre.y;
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    const toward = -(x * dx + y * dy);
    const outside = x * x + y * y - radius * radius;
    const fraction =
      outside / (toward + Math.sqrt(toward * toward - (dx * dx + dy * dy) * outside));
    if (!(toward > 0 && fraction >= 0 && fraction <= 1)) return null;
    return { fraction, normal: { x: x + fraction * dx, y: y + fraction * dy }, ...material };
  };

export const DISC_CODE = `const disc = (centre, radius, material) => (a, b) => {
  const [x, y, dx, dy] = [a.x - centre.x, a.y - centre.y, b.x - a.x, b.y - a.y];
  const [toward, outside] = [-(x * dx + y * dy), x * x + y * y - radius * radius];
  const fraction = outside / (toward + Math.sqrt(toward * toward - (dx * dx + dy * dy) * outside));
  if (!(toward > 0 && fraction >= 0 && fraction <= 1)) return null;
  return { fraction, normal: [x + fraction * dx, y + fraction * dy], ...material };
};`;

export interface Plane extends Material {
  readonly point: Point;
  readonly normal: Point;
}

export const plane =
  ({ point, normal, ...material }: Plane): Cast =>
  (a, b) => {
    const [before, after] = [a, b].map(
      ({ x, y }) => (x - point.x) * normal.x + (y - point.y) * normal.y,
    );
    return after < 0 && after < before
      ? { fraction: Math.max(0, before / (before - after)), normal, ...material }
      : null;
  };

export function planeCode({ point, normal, ...material }: Plane): string {
  const rest = Object.entries(material).map(([name, value]) => `, ${name}: ${value}`);
  return `{ point: [${point.x}, ${point.y}], normal: [${normal.x}, ${normal.y}]${rest.join('')} }`;
}

export const firstOf =
  (casts: readonly Cast[]): Cast =>
  (a, b) => {
    let first: Contact | null = null;
    for (const cast of casts) {
      const contact = cast(a, b);
      if (contact && (!first || contact.fraction < first.fraction)) first = contact;
    }
    return first;
  };

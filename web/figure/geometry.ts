export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In world units, with y up. */
export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const DEGREE = Math.PI / 180;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** `point + direction * amount` */
export const along = (point: Point, direction: Point, amount = 1): Point => ({
  x: point.x + direction.x * amount,
  y: point.y + direction.y * amount,
});

export const minus = (a: Point, b: Point): Point => along(a, b, -1);
export const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const between = (a: Point, b: Point, share: number): Point => along(a, minus(b, a), share);
export const length = ({ x, y }: Point): number => Math.hypot(x, y);
export const angleOf = ({ x, y }: Point): number => Math.atan2(y, x);

export const polar = (angle: number, radius = 1): Point => ({
  x: radius * Math.cos(angle),
  y: radius * Math.sin(angle),
});

export const confine = ({ x, y }: Point, box: Box): Point => ({
  x: clamp(x, box.left, box.right),
  y: clamp(y, box.bottom, box.top),
});

/** What stands on the ground, with the middle of its top here. */
export const wallBox = ({ x, y }: Point, width: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  bottom: 0,
  top: y,
});

/** The point of the segment that is nearest to the origin: how far along it is, and how far off. */
export function nearestToOrigin(a: Point, b: Point): { share: number; distance: number } {
  const { x, y } = minus(b, a);
  const share = clamp(-(a.x * x + a.y * y) / (x * x + y * y || 1), 0, 1);
  return { share, distance: length(between(a, b, share)) };
}

/** A fixed number in [0, 1) for each seed, so that scenery is the same on every visit. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 91.7 + 4.1) * 31_415.9;
  return wave - Math.floor(wave);
}

// The tiles and the road, in pixels.
import { path } from 'leadshot';

export interface Point {
  x: number;
  y: number;
}

export const TILE = 80;
/** On a phone the map stands upright, so that a tile is large enough for a finger. */
export const IS_UPRIGHT = matchMedia('(max-width: 600px) and (orientation: portrait)').matches;

const turned = (x: number, y: number): Point => (IS_UPRIGHT ? { x: y, y: x } : { x, y });
const middleOf = ([column, row]: number[]): Point =>
  turned((column + 0.5) * TILE, (row + 0.5) * TILE);

export const SIZE = turned(16 * TILE, 9 * TILE);
export const CORNERS = [
  [-1, 1],
  [3, 1],
  [3, 6],
  [7, 6],
  [7, 2],
  [12, 2],
  [12, 6],
  [15, 6],
].map(middleOf);
/** A creep is gone at the end, so a tower takes only shots that land before then. */
export const road = path(CORNERS, { exit: true });
export const KEEP = CORNERS[CORNERS.length - 1];
export const FIRST_TOWERS = [
  [2, 3],
  [10, 3],
].map(middleOf);
export const BUSHES = [
  [0, 7],
  [1, 8],
  [6, 0],
  [7, 0],
  [10, 8],
  [14, 0],
  [15, 1],
].map(middleOf);

/** The middle of the tile that is nearest to a point. */
export function tileAt({ x, y }: Point): Point {
  const snap = (value: number, size: number): number =>
    (Math.floor(Math.min(Math.max(value, 0), size - 1) / TILE) + 0.5) * TILE;
  return { x: snap(x, SIZE.x), y: snap(y, SIZE.y) };
}

export function isSameTile(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < TILE / 2 && Math.abs(a.y - b.y) < TILE / 2;
}

export function isRoad(tile: Point): boolean {
  for (let distance = 0; distance <= road.length; distance += TILE) {
    if (isSameTile(road.at(distance), tile)) return true;
  }
  return false;
}

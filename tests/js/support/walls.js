// A wall is half a plane, as plain data: a `point` on its edge, its `normal`, and the direction
// `inward` from the edge.
import { across, addScaled, distance, dot, scale, sub, toList, unit } from './vectors.js';

const { abs, floor, max, min, sign } = Math;

const sideOf = (wall, point) => dot(sub(point, wall.point), wall.normal);
const depthOf = (wall, point) => dot(sub(point, wall.point), wall.inward);
const lengthOf = (points) => points.reduce((sum, p, i) => sum + distance(p, points[i - 1] ?? p), 0);

/** The game's `blocked` for a wall. */
export const rayTestOf = (wall) => (a, b) => {
  const [start, end] = [toList(a), toList(b)];
  const [before, after] = [sideOf(wall, start), sideOf(wall, end)];
  if (before > 0 === after > 0) return false;
  return depthOf(wall, addScaled(start, sub(end, start), before / (before - after))) > 0;
};

/** A wall across a flight, standing under it or hanging over it, 2% to 15% of its length away. */
export function wallClearedBy(roll, points, up) {
  const room = roll.between(0.02, 0.15) * lengthOf(points);
  const wall = {
    point: points[floor(roll.between(0.2, 0.8) * points.length)],
    normal: unit(across(sub(points.at(-1), points[0]), up)),
    inward: scale(up, roll.chance(0.75) ? -1 : 1),
  };
  if (!wall.normal.every(Number.isFinite)) return undefined;
  let deepest = 0;
  for (let i = 1; i < points.length; i++) {
    const ends = [points[i - 1], points[i]];
    const sides = ends.map((end) => sideOf(wall, end));
    if (min(...sides) > room || max(...sides) < -room) continue;
    deepest = max(deepest, ...ends.map((end) => depthOf(wall, end)));
  }
  return { ...wall, point: addScaled(wall.point, wall.inward, deepest + room) };
}

/** Whether a flight goes through, by more than a ray test's pieces may stray from it. */
export function goesThrough(wall, points) {
  const margin = 0.002 * lengthOf(points);
  let lastSide = 0;
  for (const point of points) {
    const side = sideOf(wall, point);
    if (depthOf(wall, point) < margin) lastSide = 0;
    else if (abs(side) > margin) {
      if (sign(side) === -lastSide) return true;
      lastSide = sign(side);
    }
  }
  return false;
}

import { type Point, wallBox } from '../../geometry.js';
import { rounded } from '../../settings/text.js';

export const WALL_WIDTH = 1.3;
/** The aim keeps the first of these above the wall if it can, so that an arrow never seems to graze it. */
export const CLEARANCES = [0.25, 0.03];

/** How far along the segment it is first in the wall, if it ever is. */
export function wallCrossing(top: Point, a: Point, b: Point): number | undefined {
  const { left, right } = wallBox(top, WALL_WIDTH);
  const shares = [left, right].map((x) => (x - a.x) / (b.x - a.x));
  const [first, last] = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
  const heightAt = (share: number): number => a.y + share * (b.y - a.y);
  if (!(top.y > 0 && first <= last)) return undefined;
  if (heightAt(first) < top.y) return first;
  return heightAt(last) < top.y ? (top.y - a.y) / (b.y - a.y) : undefined;
}

export function rayTestCode(top: Point): string {
  const { left, right } = wallBox(top, WALL_WIDTH);
  return `// The wall. In a game, this is the engine's own ray test.
function blocked(a, b) {
  const shares = [${rounded(left)}, ${rounded(right)}].map((x) => (x - a.x) / (b.x - a.x));
  const [first, last] = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
  return first <= last && [first, last].some((share) => a.y + share * (b.y - a.y) < ${rounded(top.y)});
}`;
}

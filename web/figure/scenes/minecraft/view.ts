import type { Box } from '../../geometry.js';
import type { MinecraftGame } from './game.js';
import { middleAfter } from './rehearsal.js';

const WIDE_VIEW: Box = { left: -2.5, right: 39.5, bottom: -3, top: 20.625 };
const CLOSE_VIEW: Box = { left: -2, right: 14, bottom: -1, top: 8 };
/** Blocks beside the outermost point. */
const MARGIN = 1.5;
/** The score lies over the top. */
const HEADROOM = 1.25;

/** The usual view, widened until it holds the flight and the target's walk. */
export function viewOf({ closeUp, plan, rehearsal }: MinecraftGame): Box {
  const { left, right, bottom, top } = closeUp ? CLOSE_VIEW : WIDE_VIEW;
  const { trail } = rehearsal;
  const points = [...trail, middleAfter(plan, 0), middleAfter(plan, trail.length)];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const edges = {
    left: Math.min(left, Math.min(...xs) - MARGIN),
    right: Math.max(right, Math.max(...xs) + MARGIN),
  };
  const growth = Math.max(
    1,
    (edges.right - edges.left) / (right - left),
    (HEADROOM * Math.max(...ys)) / top,
  );
  return { ...edges, bottom: bottom * growth, top: top * growth };
}

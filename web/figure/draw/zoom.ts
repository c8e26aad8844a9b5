// A side view zooms out to hold a tall flight, and then shows the cast close up in two loupes.
import { along, type Box, between, length, minus, type Point } from '../geometry.js';
import { STAGE_MIDDLE as MIDDLE, STAGE, zoomOf } from './landscape.js';
import { circles, type Pen, polyline } from './pen.js';

/** The room that a sprite needs between its middle and the edge of STAGE. */
const MARGIN = { side: 1.5, top: 2.5 };
/** Zooms are powers of this, so that a small change of a flight leaves the view alone. */
const ZOOM_STEP = 1.15;
/** From this zoom on, a phone shows a person less than 10 px tall. */
const LOUPE_ZOOM = 2;
/** As shares of the picture's height. It sits below the score. */
const LOUPE = { radius: 0.17, inset: 0.21, height: 0.52 };

/** How far STAGE must zoom out, about the middle of its ground, to hold these points. */
export function zoomToHold(points: readonly Point[]): number {
  const needed = points.reduce(
    (most, { x, y }) =>
      Math.max(most, Math.abs(x - MIDDLE) / (MIDDLE - MARGIN.side), y / (STAGE.top - MARGIN.top)),
    1,
  );
  return ZOOM_STEP ** Math.ceil(Math.log(needed) / Math.log(ZOOM_STEP));
}

export const stageAt = (zoom: number): Box => ({
  left: MIDDLE - zoom * (MIDDLE - STAGE.left),
  right: MIDDLE + zoom * (STAGE.right - MIDDLE),
  bottom: zoom * STAGE.bottom,
  top: zoom * STAGE.top,
});

/** What the view must hold of a flight. A miss that has gone past `target` may leave by that side. */
export function partToHold(trail: readonly Point[], target: Point, hit: boolean): readonly Point[] {
  if (hit) return trail;
  const nearer = target.x < trail[0].x ? Math.max : Math.min;
  return trail.map(({ x, y }) => ({ x: nearer(x, target.x), y }));
}

interface CloseUps {
  /** The shooter and the target. */
  readonly subjects: readonly [Point, Point];
  /** How far a loupe sees from its middle, in world units. */
  readonly span: number;
}

/** @param drawCast Draws what stands and flies, with no marks or tags. */
export function drawLoupes(pen: Pen, { subjects, span }: CloseUps, drawCast: () => void): void {
  if (zoomOf(pen) < LOUPE_ZOOM) return;
  const { left, right, bottom, top } = pen.visible;
  const height = top - bottom;
  const radius = LOUPE.radius * height;
  const sides = [left + LOUPE.inset * height, right - LOUPE.inset * height];
  subjects
    .toSorted((a, b) => a.x - b.x)
    .forEach((subject, i) => {
      const centre = { x: sides[i], y: bottom + LOUPE.height * height };
      const rim = circles([centre], radius);
      const leader = between(subject, centre, Math.min(1, span / length(minus(centre, subject))));
      pen.line(polyline([centre, leader]), 'muted', { width: 1, alpha: 0.6 });
      pen.line(circles([subject], span), 'muted', { width: 1, alpha: 0.6 });
      pen.fill(rim, 'horizon');
      pen.fill(rim, 'sky', 0.45);
      const scale = radius / span;
      pen.within(rim, () =>
        pen.at(along(centre, subject, -scale), { scale }, () => {
          pen.rect(subject.x - span, -span, 2 * span, span, 'ground');
          pen.rect(subject.x - span, -0.3, 2 * span, 0.3, 'grass');
          drawCast();
        }),
      );
      pen.line(rim, 'background', { width: 3 });
      pen.line(rim, 'muted', { width: 1 });
    });
}

import { type Box, clamp, ORIGIN, type Point } from '../geometry.js';
import type { Colour, Colours } from './palette.js';
import type { View } from './view.js';

/** Widths and dashes are in CSS pixels. */
interface LineStyle {
  width?: number;
  dash?: number[];
  alpha?: number;
}

interface Pose {
  angle?: number;
  mirrored?: boolean;
  scale?: number;
  alpha?: number;
}

/** The text of an SVG path, for fixed art, or a path made for this frame. */
type Shape = string | Path2D;

/** Where a tag may go instead, in its half widths and its lines. With no room at all, it is left out. */
const TAG_SHIFTS = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-2, 0],
  [2, 0],
  [0, -2],
];

const parsed = new Map<string, Path2D>();

function pathOf(shape: Shape): Path2D {
  if (typeof shape !== 'string') return shape;
  const path = parsed.get(shape) ?? new Path2D(shape);
  parsed.set(shape, path);
  return path;
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function circles(centres: readonly Point[], radius: number): Path2D {
  const path = new Path2D();
  for (const { x, y } of centres) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  }
  return path;
}

/** Draws one frame, in world units and named colours. */
export class Pen {
  readonly visible: Box;
  /** The part of that which the scene asked for. During a drag, it is what it asked for before. */
  readonly world: Box;
  /** One CSS pixel in world units, a little less in a small figure. */
  readonly pixel: number;
  /** Whether there is room for more than the essentials. */
  readonly roomy: boolean;
  readonly #context: CanvasRenderingContext2D;
  readonly #view: View;
  readonly #colours: Colours;
  readonly #font: string;
  #alpha = 1;
  /** The far corner of what lies over the picture's top left, in CSS pixels. */
  covered: Point = ORIGIN;
  /** The tags so far, in CSS pixels. */
  readonly #tags: { x: number; y: number; half: number }[] = [];

  constructor(context: CanvasRenderingContext2D, view: View, colours: Colours, font: string) {
    this.#context = context;
    this.#view = view;
    this.#colours = colours;
    this.#font = font;
    this.visible = view.visible;
    this.world = view.world;
    this.pixel = clamp(view.width / 640, 0.7, 1) / view.scale;
    this.roomy = view.width >= 520;
    const zoom = (view.scale * context.canvas.width) / view.width;
    context.setTransform(zoom, 0, 0, -zoom, -view.visible.left * zoom, view.visible.top * zoom);
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  fill(shape: Shape, colour: Colour, alpha = 1): void {
    this.#use(colour, alpha).fill(pathOf(shape));
  }

  /** The width is in world units, for art. */
  stroke(shape: Shape, colour: Colour, width: number, alpha = 1): void {
    this.#context.lineWidth = width;
    this.#use(colour, alpha).stroke(pathOf(shape));
  }

  /** The width is in pixels, for marks. */
  line(shape: Shape, colour: Colour, { width = 2, dash = [], alpha = 1 }: LineStyle = {}): void {
    this.#context.setLineDash(dash.map((part) => part * this.pixel));
    this.stroke(shape, colour, width * this.pixel, alpha);
    this.#context.setLineDash([]);
  }

  disc(centre: Point, radius: number, colour: Colour, alpha = 1): void {
    this.fill(circles([centre], radius), colour, alpha);
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour, alpha = 1): void {
    this.#use(colour, alpha).fillRect(x, y, width, height);
  }

  /** Fills the view with one colour at the top, which turns into another at height `y`. */
  wash(upper: Colour, lower: Colour = upper, y = 0): void {
    const { left, right, bottom, top } = this.visible;
    const gradient = this.#context.createLinearGradient(0, top, 0, y);
    gradient.addColorStop(0, this.#colours[upper]);
    gradient.addColorStop(1, this.#colours[lower]);
    const context = this.#use(upper, 1);
    if (lower !== upper) context.fillStyle = gradient;
    context.fillRect(left - 1, bottom - 1, right - left + 2, top - bottom + 2);
  }

  /** Draws with the origin moved to `place`. */
  at(place: Point, pose: Pose, draw: () => void): void {
    const { angle = 0, mirrored = false, scale = 1, alpha = 1 } = pose;
    const outerAlpha = this.#alpha;
    this.#alpha *= alpha;
    this.#context.save();
    this.#context.translate(place.x, place.y);
    this.#context.scale(mirrored ? -scale : scale, scale);
    this.#context.rotate(angle);
    draw();
    this.#context.restore();
    this.#alpha = outerAlpha;
  }

  /** Draws only inside a shape. */
  within(shape: Shape, draw: () => void): void {
    this.#context.save();
    this.#context.clip(pathOf(shape));
    draw();
    this.#context.restore();
  }

  /** A tag `rise` pixels above a point, kept inside the view and clear of the other tags. */
  label(text: string, place: Point, colour: Colour, rise = 16, alpha = 1): void {
    if (alpha <= 0) return;
    const { width, height } = this.#view;
    const size = this.roomy ? 12 : 10;
    const context = this.#use('background', 0.86 * alpha);
    context.save();
    const ratio = context.canvas.width / width;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.font = `600 ${size}px ${this.#font}`;
    context.textAlign = 'center';
    const half = context.measureText(text).width / 2 + size / 2;
    const anchor = this.#view.toScreen(place);
    const places = TAG_SHIFTS.map(([across, down]) => {
      const x = clamp(anchor.x + across * (half + 2), half + 4, width - half - 4);
      const top = size + 4 + (x - half < this.covered.x ? this.covered.y : 0);
      const y = clamp(anchor.y - rise * this.pixel * this.#view.scale, top, height - size);
      return { x, y: clamp(y + down * 1.7 * size, top, height - size) };
    });
    const isFree = ({ x, y }: Point): boolean =>
      this.#tags.every(
        (tag) => Math.abs(tag.x - x) >= tag.half + half || Math.abs(tag.y - y) >= 1.6 * size,
      );
    const { x, y } = places.find(isFree) ?? { x: -width, y: 0 };
    this.#tags.push({ x, y, half });
    context.beginPath();
    context.roundRect(x - half, y - size * 0.8, 2 * half, size * 1.6, size);
    context.fill();
    this.#use(colour, alpha).fillText(text, x, y + size * 0.35);
    context.restore();
  }

  #use(colour: Colour, alpha: number): CanvasRenderingContext2D {
    const context = this.#context;
    context.fillStyle = context.strokeStyle = this.#colours[colour];
    context.globalAlpha = clamp(alpha * this.#alpha, 0, 1);
    return context;
  }
}

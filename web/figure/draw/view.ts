import type { Box, Point } from '../geometry.js';

/** Fits a world into a canvas, centred and resting on its lower edge. Sizes are in CSS pixels. */
export class View {
  /** Pixels to a world unit. */
  readonly scale: number;
  readonly visible: Box;

  constructor(
    readonly world: Box,
    readonly width: number,
    readonly height: number,
  ) {
    this.scale = Math.min(width / (world.right - world.left), height / (world.top - world.bottom));
    const left = (world.left + world.right - width / this.scale) / 2;
    const { bottom } = world;
    const top = bottom + height / this.scale;
    this.visible = { left, right: left + width / this.scale, bottom, top };
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.visible.left) * this.scale, y: (this.visible.top - y) * this.scale };
  }

  /** The CSS of an element that covers a box, and is placed by its middle. */
  placeOf({ left, right, bottom, top }: Box): Record<string, string> {
    const { x, y } = this.toScreen({ x: (left + right) / 2, y: (bottom + top) / 2 });
    const [width, height] = [right - left, top - bottom].map((size) => `${size * this.scale}px`);
    return { left: `${x}px`, top: `${y}px`, width, height };
  }

  toWorld({ x, y }: Point): Point {
    return { x: this.visible.left + x / this.scale, y: this.visible.top - y / this.scale };
  }
}

import { type Colour, type Colours, PALETTE } from '../draw/palette.js';
import { Pen } from '../draw/pen.js';
import { View } from '../draw/view.js';
import type { Point } from '../geometry.js';
import type { Scene } from '../scenes/scene.js';
import { element } from './dom.js';

const COLOUR_NAMES = Object.keys(PALETTE) as Colour[];

/** A canvas that is one pixel off is blurred, so a measured size wins, unless it is stale. */
function pixelsOf(size: number, ratio: number, measured = Number.NaN): number {
  const estimate = Math.round(size * ratio);
  return Math.abs(measured - estimate) <= ratio ? measured : estimate;
}

/** The canvas, kept sharp and in the page's colours. */
export class Stage {
  readonly canvas = element('canvas', { role: 'img' });
  readonly root = element('div', { class: 'stage', part: 'stage' }, this.canvas);
  /** As of the last drawing. */
  view: View | undefined;
  /** In pixels of the screen, where the browser tells. */
  deviceSize: ResizeObserverSize | undefined;
  /** A canvas cannot read custom properties, so each colour is read off an empty element. */
  readonly #swatches = COLOUR_NAMES.map(() => element('i'));

  /** @param onRestyle Called when the theme or a custom property has changed a colour. */
  constructor(onRestyle: () => void) {
    this.#swatches.forEach((swatch, i) => {
      swatch.style.color = `var(--${COLOUR_NAMES[i]})`;
    });
    const swatches = element('div', { class: 'swatches' }, ...this.#swatches);
    swatches.addEventListener('transitionend', onRestyle);
    this.root.append(swatches);
  }

  /** Where a pointer is in the world. */
  locate({ clientX, clientY }: PointerEvent): Point | undefined {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    if (!this.view) return undefined;
    // A host, such as a slide show, may have scaled the figure.
    const zoom = this.view.width / width;
    return this.view.toWorld({ x: (clientX - left) * zoom, y: (clientY - top) * zoom });
  }

  /**
   * @param holdsView For a drag, under which the view must not zoom.
   * @param covered The far corner of the readouts, which tags keep clear of.
   */
  draw(scene: Scene | undefined, blend: number, holdsView: boolean, covered: Point): void {
    const { canvas } = this;
    const { clientWidth, clientHeight } = canvas;
    const ratio = canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1;
    const width = pixelsOf(clientWidth, ratio, this.deviceSize?.inlineSize);
    const height = pixelsOf(clientHeight, ratio, this.deviceSize?.blockSize);
    if (canvas.width !== width || canvas.height !== height || !scene) {
      Object.assign(canvas, { width, height });
    }
    const context = canvas.getContext('2d');
    if (!scene || !context || width * height === 0) return;
    const { fontFamily } = getComputedStyle(this.root);
    const world = (holdsView && this.view?.world) || scene.world;
    this.view = new View(world, clientWidth, clientHeight);
    const pen = new Pen(context, this.view, this.#readColours(), fontFamily);
    pen.covered = covered;
    scene.draw(pen, blend);
  }

  #readColours(): Colours {
    const entries = this.#swatches.map((swatch, i) => [
      COLOUR_NAMES[i],
      getComputedStyle(swatch).color,
    ]);
    return Object.fromEntries(entries);
  }
}

import type { View } from '../draw/view.js';
import { along, angleOf, length, minus, type Point, polar } from '../geometry.js';
import type { Handle } from '../scenes/scene.js';
import type { Changes } from '../settings/text.js';
import { element } from './dom.js';
import { meantBy, type Parts } from './grabbing.js';
import type { Stage } from './stage.js';

const KEYS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const SHIFT_FACTOR = 4;
/** A knob keeps this far from the handle that it belongs to: in CSS pixels, or else in world units. */
const CLEARANCE = { pixels: 34, units: 2.4 };

interface Actions {
  change(changes: Changes): void;
  redraw(): void;
}

function screenPlaceOf({ place, clearOf }: Handle, view: View): Point {
  const wanted = view.toScreen(place);
  if (!clearOf) return wanted;
  const centre = view.toScreen(clearOf);
  const offset = minus(wanted, centre);
  const least = Math.max(CLEARANCE.pixels, CLEARANCE.units * view.scale);
  return length(offset) < least ? along(centre, polar(angleOf(offset), least)) : wanted;
}

/**
 * A button over each thing that can be moved, and a patch over a large one's body. Only these take
 * touches and arrow keys, so the rest of the figure scrolls with the page.
 */
export class Handles {
  readonly root = element('div', { class: 'handles untouched' });
  /** Shown until a handle has been used. */
  readonly hint = element('p', { class: 'hint' }, 'Drag the rings and dots');
  readonly #parts = new Map<string, Parts>();
  readonly #stage: Stage;
  readonly #current: () => Handle[];
  readonly #actions: Actions;
  #grab: { label: string; part: HTMLElement; pointerId: number; offset: Point } | undefined;
  #grabs = 0;

  constructor(stage: Stage, current: () => Handle[], actions: Actions) {
    this.#stage = stage;
    this.#current = current;
    this.#actions = actions;
    this.root.addEventListener('pointerdown', (event) => this.#take(event));
    this.root.addEventListener('pointermove', (event) => {
      if (this.dragging) this.#drag(event);
      else this.#raise(meantBy(event, [...this.#parts.values()]));
    });
    this.root.addEventListener('pointerup', (event) => this.#release(this.#heldBy(event)));
    // A second press on a handle's body would start the browser's own drag, which cancels ours.
    this.root.addEventListener('dragstart', (event) => event.preventDefault());
  }

  get dragging(): boolean {
    return this.#grab?.part.hasPointerCapture(this.#grab.pointerId) ?? false;
  }

  /** Whether a pointer is on the button of something other than the target. */
  isOffTarget({ target }: Event): boolean {
    return [...this.#parts].some(([label, { button }]) => button === target && label !== 'Target');
  }

  update(): void {
    const { view } = this.#stage;
    if (!view) return;
    const handles = this.#current();
    for (const [label, { button, body }] of this.#parts) {
      if (handles.some((handle) => handle.label === label)) continue;
      button.remove();
      body.remove();
      this.#parts.delete(label);
    }
    for (const handle of handles) {
      const { button, body } = this.#parts.get(handle.label) ?? this.#add(handle);
      const { x, y } = screenPlaceOf(handle, view);
      // One that has left the view waits at its edge.
      const [left, top] = [x, y].map((offset) => `clamp(8px, ${offset.toFixed(1)}px, 100% - 8px)`);
      Object.assign(button.style, { left, top });
      body.hidden = !handle.body;
      if (handle.body) Object.assign(body.style, view.placeOf(handle.body));
    }
  }

  #add({ label, knob, release }: Handle): Parts {
    const button = element('button', {
      type: 'button',
      class: knob ? 'handle knob' : 'handle',
      title: label,
      'aria-label': `${label}: drag it, or move it with the arrow keys${release ? '. Let go, or press Enter, to throw' : ''}`,
    });
    const body = element('div', { class: 'body' });
    button.addEventListener('keydown', (event) => {
      const [moved, direction] = [this.#handle(label), KEYS[event.key]];
      if (!moved || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.root.classList.remove('untouched');
      const distance = (moved.nudge ?? 0.5) * (event.shiftKey ? SHIFT_FACTOR : 1);
      this.#actions.change(moved.moveTo(along(moved.home ?? moved.place, direction, distance)));
    });
    // A click that no pointer made is a key's, or a screen reader's.
    button.addEventListener(
      'click',
      ({ detail }) => detail === 0 && this.#release(this.#handle(label)),
    );
    const parts = { button, body, lastGrab: 0 };
    this.#parts.set(label, parts);
    this.root.append(body, button);
    return parts;
  }

  #handle(label: string): Handle | undefined {
    return this.#current().find((handle) => handle.label === label);
  }

  #heldBy({ pointerId }: PointerEvent): Handle | undefined {
    const grab = this.#grab;
    return grab?.pointerId === pointerId && this.dragging ? this.#handle(grab.label) : undefined;
  }

  /** Puts a button above the others, so that it gets the hover, the tooltip and the focus. */
  #raise(meant: Parts | undefined): void {
    for (const parts of this.#parts.values())
      parts.button.classList.toggle('meant', parts === meant);
  }

  #take(event: PointerEvent): void {
    const meant = meantBy(event, [...this.#parts.values()]);
    const grabbed = this.#current().find(({ label }) => this.#parts.get(label) === meant);
    const pointer = this.#stage.locate(event);
    if (!meant || !grabbed || !pointer || event.button !== 0) return;
    const [part, { pointerId }] = [meant.button, event];
    part.setPointerCapture(pointerId);
    meant.lastGrab = ++this.#grabs;
    const offset = minus(grabbed.grip ?? grabbed.place, pointer);
    this.#grab = { label: grabbed.label, part, pointerId, offset };
    this.root.classList.remove('untouched');
  }

  #drag(event: PointerEvent): void {
    const [moved, pointer] = [this.#heldBy(event), this.#stage.locate(event)];
    if (moved && pointer && this.#grab)
      this.#actions.change(moved.moveTo(along(pointer, this.#grab.offset)));
  }

  #release(handle: Handle | undefined): void {
    if (!handle) return;
    handle.release?.();
    this.#actions.redraw();
  }
}

import type { View } from '../draw/view.js';
import { along, angleOf, length, minus, type Point, polar } from '../geometry.js';
import type { Handle } from '../scenes/scene.js';
import type { Changes } from '../settings/text.js';
import { element } from './dom.js';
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
  /** For touch screens, where nothing shows on hover. */
  readonly hint = element('p', { class: 'hint' }, 'Drag the rings and dots');
  readonly #parts = new Map<string, { button: HTMLElement; body: HTMLElement }>();
  readonly #stage: Stage;
  readonly #current: () => Handle[];
  readonly #actions: Actions;
  #grab: { part: HTMLElement; pointerId: number; offset: Point } | undefined;

  constructor(stage: Stage, current: () => Handle[], actions: Actions) {
    this.#stage = stage;
    this.#current = current;
    this.#actions = actions;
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

  #add({ label, knob, release }: Handle): { button: HTMLElement; body: HTMLElement } {
    const button = element('button', {
      type: 'button',
      class: knob ? 'handle knob' : 'handle',
      title: label,
      'aria-label': `${label}: drag it, or move it with the arrow keys${release ? '. Let go, or press Enter, to throw' : ''}`,
    });
    const body = element('div', { class: 'body' });
    const handle = (): Handle | undefined => this.#current().find((other) => other.label === label);
    for (const part of [button, body]) this.#listenForDrags(part, handle);
    button.addEventListener('keydown', (event) => {
      const [moved, direction] = [handle(), KEYS[event.key]];
      if (!moved || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const distance = (moved.nudge ?? 0.5) * (event.shiftKey ? SHIFT_FACTOR : 1);
      this.#actions.change(moved.moveTo(along(moved.home ?? moved.place, direction, distance)));
    });
    // A click that no pointer made is a key's, or a screen reader's.
    button.addEventListener('click', ({ detail }) => detail === 0 && this.#release(handle()));
    this.#parts.set(label, { button, body });
    this.root.append(body, button);
    return { button, body };
  }

  #listenForDrags(part: HTMLElement, handle: () => Handle | undefined): void {
    const holds = ({ pointerId }: PointerEvent): boolean =>
      this.#grab?.pointerId === pointerId && this.dragging;
    part.addEventListener('pointerdown', (event) => {
      const [grabbed, pointer] = [handle(), this.#stage.locate(event)];
      if (!grabbed || !pointer || event.button !== 0) return;
      part.setPointerCapture(event.pointerId);
      this.#grab = {
        part,
        pointerId: event.pointerId,
        offset: minus(grabbed.grip ?? grabbed.place, pointer),
      };
      this.root.classList.remove('untouched');
    });
    part.addEventListener('pointermove', (event) => {
      const [moved, pointer, grab] = [handle(), this.#stage.locate(event), this.#grab];
      if (moved && pointer && grab && holds(event))
        this.#actions.change(moved.moveTo(along(pointer, grab.offset)));
    });
    part.addEventListener('pointerup', (event) => holds(event) && this.#release(handle()));
  }

  #release(handle: Handle | undefined): void {
    handle?.release?.();
    this.#actions.redraw();
  }
}

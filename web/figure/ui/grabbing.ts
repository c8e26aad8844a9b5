// Which of several overlapping handles a pointer means.
import { length, minus, type Point } from '../geometry.js';

/** The elements of one handle: a button on its middle, and a patch over a large one's body. */
export interface Parts {
  readonly button: HTMLElement;
  readonly body: HTMLElement;
  /** When it was last grabbed, as a count of grabs. */
  lastGrab: number;
}

/** CSS pixels. Middles that are nearer to each other than this cannot be told apart by a pointer. */
const COINCIDENT = 4;

function middleOf(part: HTMLElement): Point {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

const areaOf = ({ body }: Parts): number => body.offsetWidth * body.offsetHeight;

/**
 * Of the buttons under the pointer, that with the nearest middle, or else the smallest body. Buttons that
 * coincide take turns, so that a second press reaches the one below.
 */
export function meantBy(event: PointerEvent, all: readonly Parts[]): Parts | undefined {
  const pointer = { x: event.clientX, y: event.clientY };
  const root = (event.currentTarget as Node).getRootNode() as ShadowRoot;
  // A browser may pass a touch to an element that it just missed.
  const under = [event.target, ...root.elementsFromPoint(pointer.x, pointer.y)];
  const distance = ({ button }: Parts, to: Point): number => length(minus(middleOf(button), to));
  const buttons = all
    .filter(({ button }) => under.includes(button))
    .sort((a, b) => distance(a, pointer) - distance(b, pointer));
  if (buttons.length === 0)
    return all.filter(({ body }) => under.includes(body)).sort((a, b) => areaOf(a) - areaOf(b))[0];
  return buttons
    .filter((parts) => distance(parts, middleOf(buttons[0].button)) < COINCIDENT)
    .sort((a, b) => a.lastGrab - b.lastGrab)[0];
}

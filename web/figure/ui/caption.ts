import { element, setText } from './dom.js';

/** Milliseconds: half a frame. A caption that tries remedies takes longer. */
const SLOW = 8;
/** Milliseconds for which a pointer must rest. */
const REST = 150;

/** The caption. While it is slow to word, it waits for a dragging pointer to rest, so that the drag stays smooth. */
export class Caption {
  readonly root = element('p', { class: 'caption', part: 'caption' });
  readonly #words: () => string;
  #isHeld = false;
  #isSlow = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** @param controls Holds all that a pointer can drag. */
  constructor(controls: HTMLElement, words: () => string) {
    this.#words = words;
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      controls.addEventListener(type, ({ buttons }) => {
        this.#isHeld = buttons !== 0;
        if (this.#timer === undefined) return;
        this.#cancel();
        this.update();
      });
    }
  }

  update(): void {
    if (this.#isHeld && this.#isSlow) this.#timer ??= setTimeout(() => this.#write(), REST);
    else this.#write();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #write(): void {
    this.#cancel();
    const start = performance.now();
    setText(this.root, this.#words());
    this.#isSlow = performance.now() - start > SLOW;
  }
}

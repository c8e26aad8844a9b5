import type { Point } from '../geometry.js';
import type { Readout } from '../scenes/scene.js';
import { element, setText } from './dom.js';

/** The score and other figures, over a corner of the stage. */
export class Readouts {
  readonly root = element('div', { class: 'readouts', part: 'score' });

  /** How far they reach from the stage's top left, in CSS pixels. */
  get extent(): Point {
    const { children, offsetLeft, offsetTop, offsetHeight } = this.root;
    const pills = [...children] as HTMLElement[];
    const ends = pills.map((pill) => offsetLeft + pill.offsetLeft + pill.offsetWidth);
    return { x: Math.max(0, ...ends), y: offsetTop + offsetHeight };
  }

  update(readouts: readonly Readout[]): void {
    const { children } = this.root;
    while (children.length > readouts.length) this.root.lastChild?.remove();
    readouts.forEach(({ label, value, colour }, i) => {
      if (!children[i]) this.root.append(element('p', {}, element('b'), ' ', element('span')));
      const [name, figure] = children[i].children as HTMLCollectionOf<HTMLElement>;
      name.style.color = `var(--${colour})`;
      setText(name, label);
      setText(figure, value);
    });
  }
}

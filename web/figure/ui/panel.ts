import type { SceneKind } from '../scenes/scene.js';
import type { Adjustable, Settings } from '../settings/schema.js';
import type { Changes } from '../settings/text.js';
import { type Control, controlFor } from './controls.js';
import { element } from './dom.js';

/** The controls that the page asks for, and that have an effect. */
export class Panel {
  readonly root = element('div', {
    class: 'panel',
    part: 'panel',
    role: 'group',
    'aria-label': 'Settings',
  });
  readonly #controls = new Map<Adjustable, Control>();
  readonly #change: (changes: Changes) => void;

  constructor(change: (changes: Changes) => void) {
    this.#change = change;
  }

  update(kind: SceneKind, settings: Settings, iterations: number): void {
    const names = [...kind.controls(settings), 'layers' as const].filter((name) =>
      settings.controls.has(name),
    );
    for (const [name, { root }] of this.#controls) {
      if (names.includes(name)) continue;
      root.remove();
      this.#controls.delete(name);
    }
    names.forEach((name, place) => {
      const control =
        this.#controls.get(name) ?? controlFor(name, (text) => this.#change({ [name]: text }));
      if (!control) return;
      this.#controls.set(name, control);
      const isUnfit = (option: string): boolean => kind.unfit?.(name, option, settings) ?? false;
      control.show({ settings, kind, iterations, isUnfit });
      // Moving a control that is in its place would take the focus from it.
      const occupant = this.root.children[place] ?? null;
      if (occupant !== control.root) this.root.insertBefore(control.root, occupant);
    });
    this.root.dataset.about = kind.description(settings);
    this.root.hidden = names.length === 0;
  }
}

import type { Handle, Scene, SceneKind } from '../scenes/scene.js';
import type { Settings } from '../settings/schema.js';
import type { Changes } from '../settings/text.js';
import { Caption } from './caption.js';
import { element, setText } from './dom.js';
import { Handles } from './handles.js';
import { Panel } from './panel.js';
import { Playback, type PlaybackActions } from './playback.js';
import { Readouts } from './readouts.js';
import { Stage } from './stage.js';

interface Actions extends PlaybackActions {
  change(changes: Changes): void;
  redraw(): void;
}

interface Content {
  readonly kind: SceneKind;
  /** Undefined while it loads, or if it has failed. */
  readonly scene: Scene | undefined;
  readonly settings: Settings;
  readonly paused: boolean;
  readonly isLoading: boolean;
  readonly problems: readonly string[];
}

/** Milliseconds. Text that changes on every frame cannot be read. */
const TEXT_INTERVAL = 200;

/** All that a figure shows. */
export class Frame {
  readonly #frame = element('div', { class: 'frame' });
  readonly root = element('div', { class: 'fit' }, element('div', {}, this.#frame));
  readonly stage: Stage;
  readonly handles: Handles;
  readonly #panel: Panel;
  readonly #playback: Playback;
  readonly #readouts = new Readouts();
  readonly #caption = new Caption(this.#frame, () => this.#content?.scene?.caption() ?? '');
  readonly #problems = element('p', { class: 'problems', role: 'alert' });
  readonly #loading = element('p', { class: 'loading', role: 'status' });
  readonly #bar = element('div', { class: 'bar' });
  #content: Content | undefined;
  #textTime = -Infinity;

  constructor(actions: Actions) {
    this.stage = new Stage(actions.redraw);
    this.handles = new Handles(this.stage, () => this.#currentHandles(), actions);
    this.#panel = new Panel(actions.change);
    this.#playback = new Playback(actions);
    this.stage.root.append(this.#loading, this.#readouts.root, this.handles.root, this.#problems);
    for (const type of ['pointerdown', 'pointermove'] as const) {
      this.stage.root.addEventListener(type, (event) => {
        // Whoever reaches for a handle does not want the scene to come along.
        const isBusy = this.handles.dragging || this.handles.isOffTarget(event);
        this.#content?.scene?.follow?.(isBusy ? undefined : this.stage.locate(event));
      });
    }
    this.#bar.append(this.#playback.root, this.handles.hint, this.#caption.root);
    this.#frame.append(this.stage.root, this.#bar, this.#panel.root);
  }

  show(content: Content): void {
    const { kind, scene, settings, paused, isLoading, problems } = content;
    this.#content = content;
    this.#frame.dataset.theme = settings.theme;
    this.stage.root.classList.toggle('follows', scene?.follow !== undefined);
    setText(this.#loading, isLoading ? 'Loading the physics engine…' : '');
    this.stage.canvas.ariaLabel = kind.description(settings);
    this.#playback.update(paused, settings.slow);
    this.#playback.root.hidden = !settings.controls.has('playback');
    this.#caption.root.hidden = !settings.layers.has('caption');
    // While the figure runs, its caption changes too often to be read out.
    this.#caption.root.ariaLive = paused ? 'polite' : 'off';
    this.#bar.hidden = this.#playback.root.hidden && this.#caption.root.hidden;
    this.#panel.update(kind, settings, scene?.iterations ?? 0);
    setText(this.#problems, problems.join('\n'));
    this.writeText();
  }

  draw(blend: number): void {
    this.stage.draw(this.#content?.scene, blend, this.handles.dragging, this.#readouts.extent);
    this.handles.update();
    if (performance.now() - this.#textTime > TEXT_INTERVAL) this.writeText();
  }

  writeText(): void {
    if (!this.#content) return;
    const { scene, settings } = this.#content;
    this.#textTime = performance.now();
    this.#readouts.update(scene && settings.layers.has('score') ? scene.readouts() : []);
    this.#caption.update();
  }

  #currentHandles(): Handle[] {
    const { scene, settings } = this.#content ?? {};
    return scene && settings?.controls.has('handles') ? scene.handles() : [];
  }
}

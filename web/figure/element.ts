import { Player } from './player.js';
import { NAMES, type Name } from './settings/schema.js';
import { attributeText, type Changes } from './settings/text.js';
import { watchSurroundings } from './surroundings.js';
import { styleSheet } from './ui/styles.js';

const MOST_STEPS = 100_000;

// A server has no HTMLElement, and must still be able to import this.
const Base = (globalThis.HTMLElement ?? class {}) as typeof HTMLElement;

/** The `<leadshot-figure>` element. Its attributes are its whole state. */
export class LeadshotFigure extends Base {
  /** The name of every attribute. */
  static readonly observedAttributes: readonly string[] = NAMES;

  readonly #player: Player;
  readonly #shadow: ShadowRoot;
  /** The attributes that have changed since the player last read them. */
  #changed: Name[] = ['scene'];
  #stopWatching: (() => void) | undefined;

  /** @hidden */
  constructor() {
    super();
    this.#player = new Player({
      textOf: (name) => this.getAttribute(name),
      change: (changes) => this.#change(changes),
      save: (changes) => this.#save(changes),
      emit: (type, detail) => this.#emit(type, detail),
    });
    this.#shadow = this.attachShadow({ mode: 'open' });
    this.#shadow.append(this.#player.frame.root);
  }

  /** A module that solves the present shot, ready to paste. It is empty until the scene runs. */
  get code(): string {
    return this.#current().scene?.code() ?? '';
  }

  /** The attributes that, on top of the present ones, open another figure on the present shot. */
  get bookmark(): Record<string, string> {
    const changes = Object.entries(this.#current().scene?.bookmark() ?? {});
    const texts = changes.map(([name, value]) => [name, attributeText(name as Name, value)]);
    return Object.fromEntries(texts.filter(([, text]) => text !== null));
  }

  /** Resolves when the scene runs, or shows why it cannot. Only the `engine` scene has to wait. */
  get ready(): Promise<void> {
    return this.#current().ready;
  }

  /** Moves the scene on by whole steps, at once, whether it is paused or not. Before `ready`, or in a listener, they are taken as soon as they can be. */
  step(count = 1): void {
    if (!Number.isInteger(count) || count < 0 || count > MOST_STEPS) {
      const Kind = typeof count === 'number' ? RangeError : TypeError;
      throw new Kind(`count must be a whole number from 0 to ${MOST_STEPS}, got ${String(count)}`);
    }
    this.#current().step(count);
  }

  /** @hidden */
  connectedCallback(): void {
    // It may have been moved here from another document.
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    this.#shadow.adoptedStyleSheets = [styleSheet(view)];
    this.#stopWatching = watchSurroundings(this.#current(), view);
  }

  /** @hidden */
  disconnectedCallback(): void {
    this.#stopWatching?.();
  }

  /** @hidden */
  attributeChangedCallback(name: Name, before: string | null, after: string | null): void {
    if (before === after) return;
    this.#changed.push(name);
    // Attributes that are set together take effect together.
    queueMicrotask(() => this.isConnected && this.#current());
  }

  /** The player, with the latest attributes in force. */
  #current(): Player {
    if (this.#changed.length > 0) this.#player.update(this.#changed.splice(0));
    return this.#player;
  }

  #write(changes: Changes): void {
    for (const [name, value] of Object.entries(changes)) {
      const text = attributeText(name as Name, value);
      if (text === null) this.removeAttribute(name);
      else this.setAttribute(name, text);
    }
  }

  /** The scene has made these changes itself, and so is not told of them. */
  #save(changes: Changes): void {
    const earlier = [...this.#changed];
    this.#write(changes);
    this.#changed = earlier;
  }

  #change(changes: Changes): void {
    this.#write(changes);
    // Play under reduced motion changes no attribute, and must still be shown.
    this.#player.update(this.#changed.splice(0));
    this.#emit('leadshot-change', { names: Object.keys(changes) });
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

// Keeps the figure's state in the address bar, and in each entry of the browser's history.
import { linkTo, type State, stateInUrl } from './links.js';

/** Milliseconds. Browsers refuse to rewrite the URL on every move of a pointer. */
const URL_DELAY = 250;

const newEntry = (): string => `${performance.timeOrigin + performance.now()} ${history.length}`;

export class Address {
  readonly #state: () => State;
  /** The edits of each entry that was left before they had reached its URL. */
  readonly #unwritten = new Map<string, State>();
  #entry = '';
  #timer: number | undefined;

  /** @param onTravel Called with the state of the entry that Back or Forward has come to. */
  constructor(state: () => State, onTravel: (state: State) => void) {
    this.#state = state;
    this.#arrive();
    addEventListener('popstate', () => {
      if (this.#timer !== undefined) this.#unwritten.set(this.#entry, state());
      this.#arrive();
      onTravel(this.#unwritten.get(this.#entry) ?? stateInUrl());
      if (this.#unwritten.delete(this.#entry)) this.write();
    });
  }

  write(): void {
    this.#cancel();
    history.replaceState(this.#entry, '', linkTo(location.href, this.#state()));
  }

  writeSoon(): void {
    this.#cancel();
    this.#timer = window.setTimeout(() => this.write(), URL_DELAY);
  }

  push(): void {
    this.#entry = newEntry();
    history.pushState(this.#entry, '', linkTo(location.href, this.#state()));
  }

  #arrive(): void {
    this.#cancel();
    this.#entry = history.state ?? newEntry();
    history.replaceState(this.#entry, '');
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

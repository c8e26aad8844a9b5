import { Clock } from './clock.js';
import type { Emit } from './events.js';
import { SCENES } from './scenes/index.js';
import type { Save, Scene, SceneKind } from './scenes/scene.js';
import { withLivePresentation } from './settings/live.js';
import { COMMON, type Name, OPENING, PRESENTATION, type Settings } from './settings/schema.js';
import { type Changes, readSettings } from './settings/text.js';
import { Frame } from './ui/frame.js';

const SLOW_MOTION = 5;

interface Host {
  textOf(name: Name): string | null;
  change(changes: Changes): void;
  save: Save;
  emit: Emit;
}

/** Runs the scene that the settings ask for, in a frame. */
export class Player {
  readonly frame: Frame;
  scene: Scene | undefined;
  /** Settles when the scene runs or has failed. */
  ready = Promise.resolve();
  readonly #host: Host;
  readonly #clock = new Clock();
  #settings!: Settings;
  #problems = new Map<Name, string>();
  #failure: string | undefined;
  #loading: SceneKind | undefined;
  #onScreen = false;
  #reducedMotion = false;
  /** Whether the reader has pressed Play, which overrides a wish for reduced motion. */
  #played = false;
  #request: number | undefined;
  /** The window that it is shown in. */
  #view: Window = globalThis.window;
  /** Steps that were asked for while the scene loaded, or during another step. */
  #owed = 0;
  #isStepping = false;
  /** While it replays the steps that a link opens after. */
  #isMuted = false;

  constructor(host: Host) {
    this.#host = host;
    this.frame = new Frame({
      change: host.change,
      redraw: () => this.redraw(),
      step: () => this.step(1),
      setSlow: (slow) => host.change({ slow }),
      setPaused: (paused) => {
        this.#played ||= !paused;
        host.change({ paused });
      },
    });
  }

  get #paused(): boolean {
    return this.#settings.paused || (this.#reducedMotion && !this.#played);
  }

  get #sceneSettings(): Settings {
    return withLivePresentation(() => this.#settings);
  }

  /** Reads the settings again. */
  update(changed: readonly Name[]): void {
    const previous = this.#settings?.scene;
    const { settings, problems } = readSettings(this.#host.textOf);
    const kind = SCENES[settings.scene];
    const counts = (name: Name): boolean => COMMON.includes(name) || kind.reads.includes(name);
    this.#settings = settings;
    this.#problems = new Map([...problems].filter(([name]) => counts(name)));
    const relevant = changed.filter(counts);
    if (
      previous !== settings.scene ||
      this.#failure ||
      relevant.some((name) => OPENING.includes(name))
    )
      this.#begin(kind);
    else if (relevant.some((name) => !PRESENTATION.includes(name))) {
      this.#attempt(() => this.scene?.configure(this.#sceneSettings));
    }
    this.#show();
  }

  setOnScreen(onScreen: boolean, view: Window): void {
    this.#onScreen = onScreen;
    this.#clock.hold();
    if (this.#request !== undefined) this.#view.cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#view = view;
    this.redraw();
  }

  setReducedMotion(reduced: boolean): void {
    this.#reducedMotion = reduced;
    this.#show();
  }

  step(count: number): void {
    this.#owed += count;
    if (this.#isStepping) return;
    this.#run(0);
    this.#clock.hold();
    this.frame.writeText();
    this.redraw();
  }

  redraw(): void {
    if (this.#onScreen)
      this.#request ??= this.#view.requestAnimationFrame((now) => this.#onFrame(now));
  }

  /** Setting a canvas's size clears it, so a resize cannot wait for the next frame. */
  drawNow(): void {
    this.#attempt(() => this.frame.draw(this.#clock.blend));
  }

  #begin(kind: SceneKind): void {
    const create = (): void => {
      const scene = kind.create(
        this.#sceneSettings,
        (type, detail) => this.#isMuted || this.#host.emit(type, detail),
        (changes) => this.#save(changes),
      );
      this.#isMuted = true;
      try {
        for (let left = scene.skip(this.#settings.steps); left > 0; left--) scene.step();
      } finally {
        this.#isMuted = false;
      }
      this.scene = scene;
    };
    if (this.#loading !== kind) this.#owed = 0;
    this.scene = undefined;
    this.#failure = undefined;
    this.#loading = kind;
    if (!kind.load) {
      this.ready = Promise.resolve();
      this.#attempt(create);
      return;
    }
    const finish = (work: () => void): void => {
      if (this.#loading !== kind) return;
      // It may have been begun again during the load, and a second start would drop the owed steps.
      this.#loading = undefined;
      this.#attempt(work);
      this.#show();
      if (this.#owed > 0) this.step(0);
    };
    this.ready = kind.load().then(
      () => finish(create),
      (error) => finish(() => this.#fail(error)),
    );
  }

  #save(changes: Changes): void {
    this.#host.save(changes);
    for (const name of Object.keys(changes)) this.#problems.delete(name as Name);
    this.#show();
  }

  /** A listener may ask for steps in turn. Those are taken next, and any that they ask for in the next frame. */
  #run(steps: number): void {
    if (this.#failure) this.#owed = 0;
    if (!this.scene) return;
    this.#isStepping = true;
    for (const due of [steps, 0]) {
      const count = due + this.#owed;
      this.#owed = 0;
      this.#attempt(() => {
        for (let i = 0; i < count; i++) this.scene?.step();
      });
    }
    this.#isStepping = false;
  }

  #onFrame(now: number): void {
    this.#request = undefined;
    const { scene } = this;
    const running = scene && !this.#paused;
    if (running && !this.frame.handles.dragging) {
      this.#run(this.#clock.advance(now, scene.dt * (this.#settings.slow ? SLOW_MOTION : 1)));
    } else {
      this.#clock.hold();
      if (this.#owed > 0) this.#run(0);
    }
    this.drawNow();
    if (running || (scene && this.#owed > 0)) this.redraw();
  }

  /** A figure sits in someone else's page, so it reports its errors in its own frame. */
  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
      this.#show();
    }
  }

  #fail(error: unknown): void {
    this.scene = undefined;
    this.#failure = error instanceof Error ? error.message : String(error);
  }

  #show(): void {
    const settings = this.#settings;
    const problems = [...this.#problems.values(), ...(this.#failure ? [this.#failure] : [])];
    const { scene } = this;
    this.frame.show({
      kind: SCENES[settings.scene],
      scene,
      settings,
      paused: this.#paused,
      isLoading: !scene && !this.#failure,
      problems,
    });
    this.redraw();
  }
}

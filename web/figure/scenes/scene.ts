import type { Colour } from '../draw/palette.js';
import type { Pen } from '../draw/pen.js';
import type { Emit } from '../events.js';
import type { Box, Point } from '../geometry.js';
import type { Adjustable, Layer, Name, Settings } from '../settings/schema.js';
import type { Changes } from '../settings/text.js';

/** Something that can be dragged, or moved with the arrow keys. */
export interface Handle {
  readonly label: string;
  readonly place: Point;
  /** Whether it needs a mark of its own, as it is no object of the scene. */
  readonly knob?: boolean;
  /** A knob is shown far enough from this point to leave the handle there free. */
  readonly clearOf?: Point;
  /** All of this can be grabbed too. */
  readonly body?: Box;
  /** The point that a drag moves, if that is not `place`. */
  readonly grip?: Point;
  /** The point that a key moves. For a thing that gets about, it is where its setting puts it. */
  readonly home?: Point;
  /** How far one key press moves it. Default: half a world unit. */
  readonly nudge?: number;
  moveTo(place: Point): Changes;
  /** Called when it is let go, or pressed by a key. */
  release?(): void;
}

export interface Readout {
  readonly label: string;
  readonly value: string;
  readonly colour: Colour;
}

/** A small game. It changes only in `configure`, `step`, `skip`, `follow` and the `release` of a handle. */
export interface Scene {
  /** The seconds that one step stands for. */
  readonly dt: number;
  readonly world: Box;
  /** How many iterations there are to step through. */
  readonly iterations?: number;
  /** Not called for a change of presentation, such as `layers`. That shows in the settings that it has. */
  configure(settings: Settings): void;
  step(): void;
  /** Passes over as many of these steps as it can at no cost, and returns how many are left to take. */
  skip(steps: number): number;
  /** The settings that, beside the present ones, open a new scene on the present shot. */
  bookmark(): Changes;
  /** There while the scene wants the pointer. With none, it holds its place. */
  readonly follow?: (pointer: Point | undefined) => void;
  /** @param blend How far the clock is from the last step but one to the last, from 0 to 1. */
  draw(pen: Pen, blend: number): void;
  handles(): Handle[];
  readouts(): Readout[];
  /** What the present shot does, in words. */
  caption(): string;
  /** A module that solves the present shot. */
  code(): string;
}

/** Writes what the reader has done into the settings. The scene is not configured with them in turn. */
export type Save = (changes: Changes) => void;

export interface SceneKind {
  /** For readers who cannot see the canvas. */
  description(settings: Settings): string;
  readonly layers: readonly Layer[];
  /** For a layer that shows something else here than its common label says. */
  readonly layerLabels?: Partial<Record<Layer, string>>;
  /** Its settings, beside the common ones. */
  readonly reads: readonly Name[];
  /** The controls that have an effect under these settings. */
  controls(settings: Settings): Adjustable[];
  /** The options of a menu that do not go with the other settings. */
  unfit?(name: Adjustable, option: string, settings: Settings): boolean;
  /** Fetches what `create` needs. */
  load?(): Promise<void>;
  create(settings: Settings, emit: Emit, save: Save): Scene;
}

// What all presets share.
import own from 'parts:engines';
import type { Live } from '../features/objects/scene-graph.js';
import { ENGINE_PRESET, type EnginePresetQuestion } from '../generated/records.js';
import {
  ask,
  checkInteger,
  checkNumber,
  checkOptions,
  checkPhysics,
  checkPositive,
  checkVec,
  type Fields,
  isNone,
  MIN_DT,
  use,
  wrongValue,
} from '../internal.js';
import type { Physics } from '../physics.js';
import type { Vec } from '../vectors.js';

/** What is left out takes the engine's default. */
export interface EngineOptions {
  /** The gravity that the body feels. Default: the engine's own, or (0, -9.81) where it has none. */
  gravity?: Vec;
  /** The length of a step. Default: 1/60. */
  dt?: number;
  /** The body's linear damping, as the engine takes it. */
  damping?: number;
  /** For an engine that has none: how many calls of its step, of equal length, make up `dt`. */
  substeps?: number;
  /** The engine's speed cap, if you have changed it. It may be Infinity. */
  speedCap?: number;
}

export interface HandleOptions extends EngineOptions {
  /** The engine's loaded module. It is needed when `world` and `body` are plain ids. */
  module?: object;
}

/** Makes the physics of one engine. */
export interface Preset<Options, FromOptions = Options> {
  (options?: Options): Physics;
  /**
   * Reads the settings off the engine's live objects, once.
   * @param options What the engine does not expose, such as `dt`. They override what is read.
   */
  from(world: object, body: object, options?: FromOptions): Physics;
}

export type { Live };

/** Options in the form that all engines share, and the further arguments of the C++ preset. */
export interface Translated extends Fields {
  extras?: Partial<EnginePresetQuestion>;
  /** The cap is on the speed, in an engine that usually caps each axis. */
  roundCap?: boolean;
}

export interface Engine {
  name: EnginePresetQuestion['engine'];
  /** What `from` takes, for error messages. */
  objects: string;
  /** How to lift the speed cap, for error messages. */
  capSetting?: string;
  /** Beyond those of {@link EngineOptions}. */
  optionNames?: string[];
  /** Whether `from` takes handles, which need the option `module`. */
  hasHandles?: boolean;
  translate?(options: Fields): Translated;
  /** `given` has the options of `from`, which override what this returns. */
  read(world: Live, body: Live, given: Live): Fields;
}

const NAMES = ['gravity', 'dt', 'damping', 'substeps', 'speedCap'];
const MAX_SUBSTEPS = 1000;

export function preset<Options, FromOptions = Options>(
  engine: Engine,
): Preset<Options, FromOptions> {
  const names = [...NAMES, ...(engine.optionNames ?? [])];
  const make = (options: unknown = {}): Physics =>
    physicsOf(engine, checkOptions(options, `${engine.name}()`, names));
  const from = (world: object, body: object, options: unknown = {}): Physics => {
    const allowed = engine.hasHandles ? [...names, 'module'] : names;
    const given = checkOptions(options, `${engine.name}.from()`, allowed);
    const settings = read(engine, world, body, given);
    for (const name of names) if (given[name] !== undefined) settings[name] = given[name];
    return physicsOf(engine, settings);
  };
  return Object.assign(make, { from });
}

/** For a setting that the right object always has, lest a wrong one pass with the default. */
export function present<T>(setting: T | undefined): T {
  if (setting === undefined) throw new TypeError('a setting is missing');
  return setting;
}

/** For an engine that steps by each frame's length unless it is told otherwise. */
export function variableStep(remedy: string): RangeError {
  return new RangeError(
    `Exact aim needs a fixed step: ${remedy}, or give dt if you step it yourself`,
  );
}

export function scaled(vector: unknown, factor: number): Vec {
  const { x, y, z } = checkVec(vector, 'gravity');
  return [x * factor, y * factor, z * factor];
}

function read(engine: Engine, world: object, body: object, given: Fields): Fields {
  try {
    return engine.read(world, body, given);
  } catch (cause) {
    if (cause instanceof RangeError) throw cause;
    throw new TypeError(`${engine.name}.from(world, body) takes ${engine.objects}`, { cause });
  }
}

function physicsOf(engine: Engine, options: Fields): Physics {
  const translated: Translated = engine.translate?.(options) ?? options;
  const { gravity, dt, damping, substeps, speedCap, extras } = translated;
  use(own);
  const {
    axisDrag,
    speedCap: speed,
    capPerAxis,
    acceleration,
    topSpeed,
    ...physics
  } = ask(ENGINE_PRESET, {
    engine: engine.name,
    gravity: gravity === undefined ? gravity : checkVec(gravity, 'gravity'),
    dt: dt === undefined ? dt : checkNumber(dt, 'dt', MIN_DT),
    damping: damping === undefined ? damping : checkNumber(damping, 'damping', 0),
    substeps:
      substeps === undefined ? substeps : checkInteger(substeps, 'substeps', 1, MAX_SUBSTEPS),
    speedCap: speedCap === undefined ? speedCap : checkPositive(speedCap, 'speedCap', Infinity),
    ...extras,
  });
  if (!(physics.step.keep > 0)) {
    throw wrongValue('damping', 'too weak to stop a body within one step', damping);
  }
  const { keep, slowdown } = axisDrag;
  const byAxis = keep.x !== keep.y || slowdown.x > 0 || slowdown.y > 0;
  const cap = {
    speed,
    perAxis: capPerAxis && !translated.roundCap,
    setting: engine.capSetting ?? 'the speedCap option',
  };
  const parts = {
    axisDrag: byAxis ? axisDrag : undefined,
    speedCap: speed < Infinity ? cap : undefined,
    acceleration: isNone(acceleration) ? undefined : acceleration,
    topSpeed: topSpeed < Infinity ? topSpeed : undefined,
  };
  return checkPhysics({ kind: 'stepped', ...physics, ...parts }, engine.name);
}

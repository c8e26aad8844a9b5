import {
  checkNumber,
  checkPositive,
  type Fields,
  isObject,
  wrongType,
  wrongValue,
} from '../internal.js';
import type { Vec } from '../vectors.js';
import {
  type EngineOptions,
  type Live,
  type Preset,
  present,
  preset,
  variableStep,
} from './preset.js';

/** `damping` is the body's `frictionAir`. */
export interface MatterOptions extends Omit<EngineOptions, 'gravity'> {
  /** As `engine.gravity`. Default: `{ x: 0, y: 1, scale: 0.001 }`. */
  gravity?: { readonly x?: number; readonly y?: number; readonly scale?: number } | Vec;
  /** The milliseconds given to `Engine.update`. Default: 1000/60. */
  dt?: number;
  /** The engine's `timing.timeScale` times the body's. Default: 1. */
  timeScale?: number;
  /** Such as `Matter.version`. Up to 0.18, time is in updates, as in its velocities. Default: the newest rules. */
  version?: string;
}

const USUAL_DT = 1000 / 60;
const USUAL_DAMPING = 0.01;
const UNSCALED = { x: 1, y: 1 };
const WEIGHTLESS = { x: 0, y: 0 };

/** What `from` last found, by the engine's `timing`. */
const knownSteps = new WeakMap<object, { dt: number; lastDelta: number; timeScale: number }>();

function isOld(version: unknown): boolean {
  if (version === undefined) return false;
  const [, major, minor] = (typeof version === 'string' && /^(\d+)\.(\d+)/.exec(version)) || [];
  if (minor === undefined)
    throw wrongType('version', "a version of Matter, such as '0.18.0'", version);
  return Number(major) === 0 && Number(minor) < 19;
}

/** Some versions of Phaser ignore these fields, and nothing tells which. So a body is dropped in a scratch world. */
function floatsWith(world: Live, fields: Fields): boolean {
  if (!world?.create) return true;
  const scratch = new world.constructor(world.scene, { gravity: { x: 0, y: 1 } });
  const body = Object.assign(scratch.create(0, 0, 1, 1, {}), fields);
  const { y } = body.position;
  scratch.step(USUAL_DT);
  scratch.destroy();
  return Math.abs(body.position.y - y) < 1e-9;
}

/** Only Phaser's bodies have a gravity of their own. */
function shareOfGravity(world: Live, body: Live): typeof UNSCALED {
  if (!('onCollideWith' in body)) return UNSCALED;
  if (body.ignoreGravity && floatsWith(world, { ignoreGravity: true })) return WEIGHTLESS;
  const { x, y } = body.gravityScale;
  if (x === 1 && y === 1) return UNSCALED;
  return floatsWith(world, { gravityScale: WEIGHTLESS }) ? { x, y } : UNSCALED;
}

/** The step of a Phaser world that updates itself. */
function phaserStep({ runner, getDelta, correction = 1 }: Live): number {
  // From Phaser 3.85 on, the runner's step is always fixed.
  if ('timeBuffer' in runner) return runner.delta;
  if (runner.isFixed) {
    if (correction !== 1) throw wrongValue('world.correction', '1 for exact aim', correction);
    return getDelta();
  }
  if (runner.deltaMin === runner.deltaMax) return runner.deltaMin;
  throw new RangeError(
    'Exact aim needs a fixed step: set this.matter.world.runner.isFixed = true, or autoUpdate: false if you step it yourself',
  );
}

const isAbout = (a: number, b: number): boolean => Math.abs(a - b) < 1e-9;

/** An engine knows only its last step times the time scale of then, which may have changed since. */
function lastStep(timing: Live, usual: number): number {
  const { lastDelta, timeScale } = timing;
  const known = knownSteps.get(timing);
  // It is 0 before the first update, and during a pause.
  if (
    known &&
    [0, known.lastDelta, known.dt * known.timeScale].some((delta) => isAbout(delta, lastDelta))
  )
    return known.dt;
  if (!lastDelta) return usual;
  const dt = lastDelta / (timeScale || 1);
  const looksStale = isAbout(lastDelta, USUAL_DT) || (dt > USUAL_DT && !isAbout(dt, USUAL_DT));
  if (timeScale && timeScale !== 1 && !isAbout(dt, USUAL_DT) && looksStale) {
    throw new RangeError(
      'timing.timeScale may have changed since the last update: give dt, as in matter.from(engine, body, { dt: 1000 / 60 })',
    );
  }
  return dt;
}

function stepOf(world: Live, timing: Live, given: number | undefined): number {
  if (world.runner && world.autoUpdate) return phaserStep(world);
  if (given !== undefined) return given;
  const dt = lastStep(timing, world.runner?.delta ?? USUAL_DT);
  const { lastDelta, timeScale } = timing;
  if (lastDelta) knownSteps.set(timing, { dt, lastDelta, timeScale });
  return dt;
}

function gravityOf(gravity: unknown): { gravity: unknown; gravityScale?: number } {
  if (!isObject(gravity) || 'length' in gravity) return { gravity };
  const { x = 0, y = 1, scale } = gravity;
  const gravityScale = scale === undefined ? scale : checkNumber(scale, 'gravity.scale');
  return { gravity: { x, y }, gravityScale };
}

/**
 * Matter, where time is in 1/60 s and velocities are in pixels per 1/60 s. `from` takes an `Engine`,
 * or Phaser's `this.matter.world`, and a `Body`. It reads `dt` off the engine's last update.
 */
export const matter: Preset<MatterOptions> = /* @__PURE__ */ preset({
  name: 'matter',
  objects: 'a Matter Engine and Body',
  optionNames: ['timeScale', 'version'],
  translate({
    gravity: given = {},
    dt = USUAL_DT,
    damping = USUAL_DAMPING,
    timeScale = 1,
    version,
    ...options
  }) {
    const { gravity, gravityScale } = gravityOf(given);
    const pace = checkPositive(timeScale, 'timeScale');
    const paced = (value: unknown): unknown => (typeof value === 'number' ? value * pace : value);
    const old = isOld(version);
    const extras = { gravityScale, engine: old ? 'oldMatter' : 'matter' } as const;
    return { ...options, gravity, dt: paced(dt), damping: old ? paced(damping) : damping, extras };
  },
  read(host, body, given): Fields {
    const world = host.engine ? host : (body.gameObject?.world ?? host);
    // Phaser wraps the engine in a world. Up to Matter 0.16, gravity is in the engine's own world.
    const engine = world.engine ?? world;
    if (
      world === engine &&
      'onCollideWith' in body &&
      !('lastUpdatesPerFrame' in engine.timing) &&
      given.dt === undefined
    )
      throw variableStep('in Phaser, call matter.from(this.matter.world, body)');
    const gravity = engine.gravity ?? engine.world.gravity;
    const { x, y } = shareOfGravity(world, body);
    return {
      gravity: { x: gravity.x * x, y: gravity.y * y, scale: gravity.scale },
      dt: stepOf(world, engine.timing, given.dt),
      // A game that is paused is taken to go on at its usual speed.
      timeScale: (engine.timing.timeScale || 1) * (body.timeScale || 1),
      damping: present(body.frictionAir),
      version: 'deltaTime' in body ? undefined : '0.18',
    };
  },
});

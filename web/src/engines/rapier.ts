import { checkPositive, checkVec, isNone, wrongType, wrongValue } from '../internal.js';
import type { Vec } from '../vectors.js';
import { type EngineOptions, type Live, type Preset, preset, scaled } from './preset.js';

/** `substeps` is `numSolverIterations` plus the body's `additionalSolverIterations`. */
export interface RapierOptions extends EngineOptions {
  /** Such as `'0.14.0'` or `RAPIER.version()`, from 0.11 on. Default: the newest rules. */
  version?: string;
  /** The world's, which scales the speed cap. Default: 1. */
  lengthUnit?: number;
}

/** The half extents of a box round any game. */
const EVERYWHERE = { x: 1e9, y: 1e9, z: 1e9 };
const VERSIONS = "a version of Rapier from '0.11.0' on";

/** Undefined for the newest rules. */
function minorOf(version: unknown): number | undefined {
  if (version === undefined) return undefined;
  if (typeof version !== 'string') throw wrongType('version', VERSIONS, version);
  const [, major, minor] = /^(\d{1,3})\.(\d{1,3})(?:\.\d[\w.+-]*)?$/.exec(version) ?? [];
  if (Number(major) > 0) return undefined;
  if (Number(minor) >= 11) return Number(minor);
  throw wrongValue('version', VERSIONS, version);
}

/** A world does not know its version, but each change of the rules also dropped a parameter. */
function versionOf(parameters: Live): string | undefined {
  if ('maxVelocityIterations' in parameters) return '0.11';
  if ('numAdditionalFrictionIterations' in parameters) return '0.18';
  return 'minIslandSize' in parameters ? '0.19' : undefined;
}

/**
 * `@react-three/rapier` gives its settings to the world only by the first step, and hands out the
 * world behind a Proxy with no keys. Queries find no collider until that step.
 */
function isUnset(world: Live): boolean {
  if ('gravity' in world) return false;
  let isEmpty = true;
  world.collidersWithAabbIntersectingAabb({ x: 0, y: 0, z: 0 }, EVERYWHERE, () => {
    isEmpty = false;
    return false;
  });
  return isEmpty;
}

/** Gravity is a force in Rapier, so it needs a mass, and does not act along a locked axis. */
function gravityOn(body: Live, gravity: unknown): Vec {
  const pull = checkVec(scaled(gravity, body.gravityScale()), 'gravity');
  if (isNone(pull)) return pull;
  // An additional mass does not show until the next step, which begins with this call.
  if (body.mass() === 0) body.recomputeMassPropertiesFromColliders?.();
  if (body.mass() === 0) {
    throw new RangeError(
      'The body has no mass, so it ignores gravity: create its collider first, or give gravity',
    );
  }
  if (!body.isDynamic()) return pull;
  const { x, y, z = 1 } = body.effectiveInvMass();
  return [x && pull.x, y && pull.y, z && pull.z];
}

/** Rapier 2D and 3D. `from` takes a `World` and a `RigidBody`, and tells the version by itself. */
export const rapier: Preset<RapierOptions> = /* @__PURE__ */ preset({
  name: 'rapier',
  objects: 'a Rapier World and RigidBody',
  capSetting: 'raise world.lengthUnit, and give it as lengthUnit',
  optionNames: ['version', 'lengthUnit'],
  translate: ({ version, lengthUnit = 1, ...options }) => ({
    ...options,
    extras: { minorVersion: minorOf(version), lengthUnit: checkPositive(lengthUnit, 'lengthUnit') },
  }),
  read(world, body, given) {
    const { gravity, integrationParameters: parameters } = world;
    if (isUnset(world) && (given.dt === undefined || given.substeps === undefined)) {
      throw new RangeError(
        '<Physics> has not set up its world yet: call rapier.from when you fire, or give its timeStep as dt and its numSolverIterations as substeps',
      );
    }
    return {
      gravity: given.gravity ?? gravityOn(body, gravity),
      dt: parameters.dt,
      damping: body.linearDamping(),
      substeps: (parameters.numSolverIterations ?? 1) + (body.additionalSolverIterations?.() ?? 0),
      version: versionOf(parameters),
      lengthUnit: parameters.lengthUnit,
    };
  },
});

import { checkPositive, wrongType, wrongValue } from '../internal.js';
import { type EngineOptions, type Live, type Preset, preset, scaled } from './preset.js';

/** `substeps` is `numSolverIterations` plus the body's `additionalSolverIterations`. */
export interface RapierOptions extends EngineOptions {
  /** Such as `'0.14.0'` or `RAPIER.version()`, from 0.11 on. Default: the newest rules. */
  version?: string;
  /** The world's, which scales the speed cap. Default: 1. */
  lengthUnit?: number;
}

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
  read: ({ gravity, integrationParameters: parameters }, body) => ({
    gravity: scaled(gravity, body.gravityScale()),
    dt: parameters.dt,
    damping: body.linearDamping(),
    substeps: (parameters.numSolverIterations ?? 1) + (body.additionalSolverIterations?.() ?? 0),
    version: versionOf(parameters),
    lengthUnit: parameters.lengthUnit,
  }),
});

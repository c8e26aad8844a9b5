/**
 * The core: closed forms, and targets that stand, run or accelerate. Each `leadshot/lite/<add-on>`
 * that is imported adds a feature.
 * @module leadshot/lite
 */

import core from 'parts:core';
import type { AddOns } from './add-ons.js';
import {
  ammo as ammoPreset,
  arcade as arcadePreset,
  box2d3 as box2d3Preset,
  box2d as box2dPreset,
  cannon as cannonPreset,
  excalibur as excaliburPreset,
  havok as havokPreset,
  jolt as joltPreset,
  kaplay as kaplayPreset,
  matter as matterPreset,
  type Preset,
  p2 as p2Preset,
  physx as physxPreset,
  planck as planckPreset,
  rapier as rapierPreset,
} from './engines/index.js';
import limits from './features/limits/index.js';
import targets from './features/targets/index.js';
import { addOnFor, launcher as bareLauncher, path as barePath, enabling } from './internal.js';

export type * from './engines/index.js';
export { colliding, continuous, custom, init, STATUS, stepped } from './internal.js';
export type * from './types.js';

/**
 * Makes a launcher from one launch rule, the game's physics and any limits. Its `aim` gives shots.
 * @function
 */
export const launcher = /* @__PURE__ */ enabling([{ name: 'core', parts: [core] }], bareLauncher);
/**
 * Makes a path for targets to follow, through up to 100,000 points.
 * @function
 */
export const path = /* @__PURE__ */ enabling([targets], barePath);

/** An engine's speed cap is a limit too. */
function withLimits<Options, FromOptions>(
  preset: Preset<Options, FromOptions>,
): Preset<Options, FromOptions> {
  return Object.assign(enabling([limits], preset), { from: enabling([limits], preset.from) });
}

export const ammo = /* @__PURE__ */ withLimits(ammoPreset);
export const arcade = /* @__PURE__ */ withLimits(arcadePreset);
export const box2d = /* @__PURE__ */ withLimits(box2dPreset);
export const box2d3 = /* @__PURE__ */ withLimits(box2d3Preset);
export const cannon = /* @__PURE__ */ withLimits(cannonPreset);
export const excalibur = /* @__PURE__ */ withLimits(excaliburPreset);
export const havok = /* @__PURE__ */ withLimits(havokPreset);
export const jolt = /* @__PURE__ */ withLimits(joltPreset);
export const kaplay = /* @__PURE__ */ withLimits(kaplayPreset);
export const matter = /* @__PURE__ */ withLimits(matterPreset);
export const p2 = /* @__PURE__ */ withLimits(p2Preset);
export const physx = /* @__PURE__ */ withLimits(physxPreset);
export const planck = /* @__PURE__ */ withLimits(planckPreset);
export const rapier = /* @__PURE__ */ withLimits(rapierPreset);

/** A function of an add-on. Without that, it names the import. */
function from<Name extends keyof AddOns, Key extends keyof AddOns[Name] & string>(
  name: Name,
  key: Key,
): AddOns[Name][Key] {
  return ((...args: unknown[]): unknown =>
    (addOnFor(name, key)[key] as (...args: unknown[]) => unknown)(...args)) as AddOns[Name][Key];
}

export const calibrate = /* @__PURE__ */ from('calibrate', 'calibrate');
export const explain = /* @__PURE__ */ from('explain', 'explain');
export const fly = /* @__PURE__ */ from('flights', 'fly');
export const flyMany = /* @__PURE__ */ from('flights', 'flyMany');
export const tracker = /* @__PURE__ */ from('tracker', 'tracker');

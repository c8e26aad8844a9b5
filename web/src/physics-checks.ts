// Checks the fields of a Physics, whether a function here made it or it came as plain data.
import { addOnFor } from './add-ons.js';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptions,
  checkPositive,
  type Fields,
  isObject,
  wrongType,
} from './checks.js';
import { DEFAULT_MAX_FLIGHTS, MOST_FLIGHTS } from './generated/layout.js';
import { STEP_ORDERS } from './generated/names.js';
import type { AxisDrag, LinearStep, Physics, SpeedCap } from './physics.js';
import { checkSizes, checkVec, hasZ, isNone, type Vec3 } from './vectors.js';

/** The step of a stepped physics must be at least this long, so that steps can be counted. */
export const MIN_DT = 1e-12;
const AXES = ['x', 'y', 'z'] as const;
/** Those that change the speed, or the fall, in a way that an engine's own step has no place for. */
const UNSTEADY = ['fallGravity', 'maxFallSpeed', 'thrust', 'topSpeed'] as const;
export const FORCE_NAMES = ['acceleration', ...UNSTEADY] as const;

export const COLLISION_NAMES = ['surfaces', 'cast', 'level', 'radius', 'extent', 'maxBounces'];
const FIELD_NAMES: readonly (keyof Physics)[] = [
  'kind',
  'dt',
  'gravity',
  'keep',
  'order',
  'drag',
  'quadraticDrag',
  'wind',
  ...FORCE_NAMES,
  'keepByAxis',
  'firstKeep',
  'step',
  'axisDrag',
  'speedCap',
  'maxVelocity',
  'ownStep',
  'controls',
  'maxFlights',
  'collisions',
];

/** Those that were made here, and so cannot change. */
const sealed = new WeakSet<object>();

export function seal(physics: Physics): Physics {
  sealed.add(Object.freeze(physics));
  return physics;
}

/** A checked and frozen copy, or the value itself if it is one. */
export function checkPhysics(value: unknown, field: string): Physics {
  if (sealed.has(value as object)) return value as Physics;
  const kind = isObject(value) ? value.kind : undefined;
  if (kind === 'continuous' || kind === 'stepped' || kind === 'custom') {
    const prefix = `${field}.`;
    for (const name of ['surfaces', 'cast', 'level']) {
      if (name in (value as Fields))
        throw new TypeError(`${prefix}${name} does nothing: give it to colliding()`);
    }
    const fields = checkOptions(value, field, FIELD_NAMES);
    const physics = { ...physicsOf(kind, fields, prefix), ...engineParts(fields, prefix) };
    checkAllApplied(physics, fields, prefix);
    const { collisions, controls, maxFlights = physics.maxFlights } = fields;
    if (controls !== undefined)
      physics.controls = addOnFor('custom', 'controls').checkControlRanges(
        controls,
        `${prefix}controls`,
      );
    if (collisions === undefined) return seal(physics);
    const given = checkOptions(collisions, `${prefix}collisions`, [...COLLISION_NAMES, 'hasCast']);
    const { checkCollisions } = addOnFor(given.cast ? 'casts' : 'surfaces', 'colliding physics');
    return seal({
      ...physics,
      collisions: checkCollisions(given, `${prefix}collisions.`),
      maxFlights: checkMaxFlights(maxFlights, prefix),
    });
  }
  throw wrongType(
    field,
    'the result of continuous(), stepped(), custom() or an engine preset',
    value,
  );
}

function frozenVec(value: unknown, field: string): Readonly<Vec3> {
  return Object.freeze(checkVec(value, field));
}

function frozenShares(value: unknown, field: string, most?: number): Readonly<Vec3> {
  return Object.freeze(checkSizes(value, field, most));
}

export function physicsOf(kind: Physics['kind'], fields: Fields, prefix: string): Physics {
  const { gravity = [0, -9.81], wind = [0, 0], drag = 0, quadraticDrag = 0 } = fields;
  const { dt, keep = 1, order = STEP_ORDERS[0] } = fields;
  const inSteps = kind !== 'continuous';
  const byAxis = isObject(keep);
  return seal({
    kind,
    gravity: frozenVec(gravity, `${prefix}gravity`),
    wind: frozenVec(wind, `${prefix}wind`),
    quadraticDrag: checkNumber(quadraticDrag, `${prefix}quadraticDrag`, 0),
    drag: inSteps ? 0 : checkNumber(drag, `${prefix}drag`, 0),
    dt: inSteps ? checkNumber(dt, `${prefix}dt`, MIN_DT) : 0,
    keep: byAxis ? 1 : checkKeep(keep, `${prefix}keep`),
    order: checkChoice(order, `${prefix}order`, STEP_ORDERS),
    ...forcesIn(fields, prefix),
    ...(byAxis && { keepByAxis: checkKeeps(keep, `${prefix}keep`) }),
    ...(kind === 'custom' && ownStepIn(fields, prefix)),
  });
}

/** Only those that are given, so that a Physics without them is the same plain data as ever. */
function forcesIn(fields: Fields, prefix: string): Partial<Physics> {
  const forces: Fields = {};
  for (const name of [...FORCE_NAMES, 'keepByAxis', 'firstKeep']) {
    const check =
      {
        acceleration: frozenVec,
        keepByAxis: checkKeeps,
        firstKeep: checkKeep,
        thrust: checkNumber,
      }[name] ?? checkPositive;
    const value = fields[name];
    if (value !== undefined) forces[name] = check(value, prefix + name);
  }
  return forces;
}

function checkKeep(value: unknown, field: string): number {
  return checkPositive(value, field, 1);
}

function checkKeeps(value: unknown, field: string): Readonly<Vec3> {
  const keeps = checkVec(value, field);
  if (!hasZ(value)) keeps.z = keeps.x;
  for (const axis of AXES) checkKeep(keeps[axis], `${field}.${axis}`);
  return Object.freeze(keeps);
}

function ownStepIn({ ownStep, maxFlights }: Fields, prefix: string): Partial<Physics> {
  if (typeof ownStep !== 'function')
    throw wrongType(prefix ? `${prefix}ownStep` : 'step', 'a function', ownStep);
  return {
    ownStep: ownStep as Physics['ownStep'],
    maxFlights: checkMaxFlights(maxFlights, prefix),
  };
}

export function checkMaxFlights(value: unknown = DEFAULT_MAX_FLIGHTS, prefix: string = ''): number {
  return checkInteger(value, `${prefix}maxFlights`, 1, MOST_FLIGHTS);
}

/** Whether a call in this physics leaves something waiting in JavaScript. */
export function isOpaque({ ownStep, collisions }: Physics): boolean {
  return ownStep !== undefined || collisions !== undefined;
}

function engineParts(fields: Fields, prefix: string): Partial<Physics> {
  const { step, axisDrag, speedCap, maxVelocity } = fields;
  const parts: { step?: LinearStep; axisDrag?: AxisDrag; speedCap?: SpeedCap; maxVelocity?: Vec3 } =
    {};
  if (maxVelocity != null) {
    if (step == null)
      throw new TypeError(
        `${prefix}maxVelocity is for arcade() to set: use topSpeed or maxFallSpeed`,
      );
    parts.maxVelocity = frozenShares(maxVelocity, `${prefix}maxVelocity`);
  }
  if (step != null) {
    const { keep, kick, move, drop } = checkOptions(step, `${prefix}step`, [
      'keep',
      'kick',
      'move',
      'drop',
    ]);
    parts.step = Object.freeze({
      keep: checkPositive(keep, `${prefix}step.keep`, 1),
      kick: checkNumber(kick, `${prefix}step.kick`),
      move: checkPositive(move, `${prefix}step.move`),
      drop: checkNumber(drop, `${prefix}step.drop`, -1e24, 1e24),
    });
  }
  if (axisDrag != null) {
    const { keep, slowdown } = checkOptions(axisDrag, `${prefix}axisDrag`, ['keep', 'slowdown']);
    parts.axisDrag = Object.freeze({
      keep: frozenShares(keep, `${prefix}axisDrag.keep`, 1),
      slowdown: frozenShares(slowdown, `${prefix}axisDrag.slowdown`),
    });
  }
  if (speedCap != null) {
    const { speed, perAxis, setting } = checkOptions(speedCap, `${prefix}speedCap`, [
      'speed',
      'perAxis',
      'setting',
    ]);
    parts.speedCap = Object.freeze({
      speed: checkPositive(speed, `${prefix}speedCap.speed`, Number.MAX_VALUE),
      perAxis: checkBoolean(perAxis, `${prefix}speedCap.perAxis`),
      setting: String(setting),
    });
  }
  return parts;
}

/** A Physics that is spread with further fields could hold some that no flight applies together. */
function checkAllApplied(physics: Physics, fields: Fields, prefix: string): void {
  const { drag, dt, ownStep, maxFlights, collisions } = fields;
  const { kind, keep, order, quadraticDrag, step, axisDrag, keepByAxis } = physics;
  const exclude = (conflict: unknown, first: string, second: string): void => {
    if (conflict)
      throw new TypeError(`${prefix}${first} and ${prefix}${second} exclude each other`);
  };
  const byAxis = dragsByAxis(physics);
  const other = `kind '${kind}'`;
  exclude(ownStep && kind !== 'custom', 'ownStep', other);
  exclude(fields.controls && kind !== 'custom', 'controls', other);
  exclude(maxFlights && !collisions && kind !== 'custom', 'maxFlights', other);
  exclude(physics.firstKeep && kind !== 'stepped', 'firstKeep', other);
  if (kind === 'custom') {
    for (const name of [...FORCE_NAMES, 'keepByAxis', 'step', 'axisDrag', 'quadraticDrag'] as const)
      exclude(physics[name], name, other);
    exclude(keep !== 1, 'keep', other);
    exclude(!isNone(physics.wind), 'wind', other);
  }
  if (kind !== 'stepped') exclude(order !== STEP_ORDERS[0], 'order', other);
  if (kind === 'continuous') {
    exclude((dt ?? 0) !== 0, 'dt', other);
    exclude(keep !== 1 || keepByAxis, 'keep', other);
    exclude(step, 'step', other);
    exclude(byAxis, 'axisDrag', other);
    return;
  }
  exclude((drag ?? 0) !== 0, 'drag', other);
  exclude(keepByAxis && keep !== 1, 'keepByAxis', 'keep');
  exclude(keepByAxis && step, 'step', 'keep');
  exclude(step && keep !== 1 && keep !== step.keep, 'step', 'keep');
  exclude(physics.maxVelocity && step && !isPlainStep(step, physics), 'maxVelocity', 'step');
  if (!(axisDrag && byAxis)) return;
  for (const name of unsteadyIn(physics)) exclude(true, 'axisDrag', name);
  exclude(quadraticDrag > 0, 'axisDrag', 'quadraticDrag');
  exclude(keep < 1, 'axisDrag', 'keep');
  exclude(step && step.keep < 1, 'axisDrag', 'step.keep');
  exclude(order !== STEP_ORDERS[0], 'axisDrag', 'order');
  exclude(step && !isPlainStep(step, physics), 'axisDrag', 'step');
  for (const axis of AXES) {
    const both = axisDrag.keep[axis] < 1 && axisDrag.slowdown[axis] > 0;
    exclude(both, `axisDrag.keep.${axis}`, `axisDrag.slowdown.${axis}`);
  }
}

export function dragsByAxis({ axisDrag }: Physics): boolean {
  if (!axisDrag) return false;
  return !isNone(axisDrag.slowdown) || AXES.some((axis) => axisDrag.keep[axis] < 1);
}

/** The names of those forces that are in play, and that no linear step expresses. */
export function unsteadyIn(physics: Physics): string[] {
  const idle: Fields = { fallGravity: 1, thrust: 0 };
  const names = [...UNSTEADY, 'keepByAxis', 'firstKeep'] as const;
  return names.filter((name) => physics[name] !== undefined && physics[name] !== idle[name]);
}

/** Whether it is gravity, drag and then the move, as Arcade's step is. Its time may be scaled. */
function isPlainStep({ keep, kick, move, drop }: LinearStep, { gravity }: Physics): boolean {
  const ratios = isNone(gravity) ? [] : [kick / move, (drop * keep) / (move * move)];
  return ratios.every((ratio) => Math.abs(ratio - 1) < 1e-9);
}

// What the fields of mineflayer's entities mean.
import type { Fields } from '../checks.js';
import type { GAITS } from '../generated/names.js';
import { isNone, wrongType } from '../internal.js';
import type { Vec3 } from '../vectors.js';

type Gait = (typeof GAITS)[number];

/** Through 1.10 the names have capitals. Any other mob walks. */
const GAITS_BY_NAME: [Gait, RegExp][] = [
  ['player', /^player$/],
  ['chicken', /^chicken$/i],
  ['blaze', /^blaze$/i],
  ['parrot', /^parrot$/],
  ['flier', /^(allay|bee|(happy_)?ghast|phantom)$/i],
  ['swimmer', /^(axolotl|(elder_)?guardian|(zombie_)?nautilus)$/i],
  ['fish', /^(cod|dolphin|pufferfish|salmon|tadpole|tropical_fish|turtle)$/],
  ['squid', /^(glow_)?squid$/i],
];
/** Servers send no velocity for bats and withers, and a dragon's drag depends on how it turns. */
const UNREADABLE_NAMES = /^(bat|wither(boss)?|ender_?dragon)$/i;
/** Boats, minecarts, items and the like each have a friction of their own. */
const LIFELESS_TYPES = /^(object|orb|other|projectile)$/;
/** The place of that flag in an entity's metadata, from 1.10 on. */
const NO_GRAVITY = 5;

/** The steps in one block a tick, as servers send velocities before 1.21.9 and from then on. */
const OLD_STEPS = 8000;
const NEW_STEPS = 16383;
/** In blocks a tick: twice the speed of the longest fall. */
const FASTEST = 8;

export function gaitOf(name: unknown, field: string): Gait {
  if (name === undefined || name === null) return 'player';
  if (typeof name !== 'string') throw wrongType(field, 'a string', name);
  return GAITS_BY_NAME.find(([, names]) => names.test(name))?.[0] ?? 'mob';
}

export function hasNoGravity({ name, metadata }: Fields): boolean {
  return name === 'vex' || (metadata as unknown[] | undefined)?.[NO_GRAVITY] === true;
}

/** Mineflayer moves the bot itself, and notes its collisions. */
const isSimulated = (entity: Fields): boolean => 'isCollidedVertically' in entity;

export function checkVelocityIsKnown(entity: Fields, velocity: Vec3): void {
  const { name = '', type, uuid } = entity;
  const isOtherPlayer = type === 'player' && uuid !== undefined && !isSimulated(entity);
  const drifts = typeof type === 'string' && LIFELESS_TYPES.test(type) && !isNone(velocity);
  if (isOtherPlayer || drifts || UNREADABLE_NAMES.test(`${name}`))
    throw new TypeError(
      `entity.velocity does not tell how this ${name} moves. Make a track = tracker(), call ` +
        'track.add(tick, entity.position) in each tick, and aim at { ...track.at(tick), height: entity.height }',
    );
}

/**
 * From 1.21.9 on, velocities come in blocks a tick, and mineflayer 4.39 still divides those of some
 * packets by 8,000. That leaves one which is tiny, and which no server could have sent.
 */
export function storedVelocity(entity: Fields, velocity: Vec3): Vec3 {
  const { x, y, z } = velocity;
  const parts = [x, y, z];
  const isWhole = (steps: number): boolean =>
    parts.every((part) => Math.abs(part * steps - Math.round(part * steps)) < 1e-6);
  const isTiny = parts.every((part) => Math.abs(part) < FASTEST / OLD_STEPS);
  if (!isTiny || isSimulated(entity) || isWhole(OLD_STEPS) || isWhole(NEW_STEPS)) return velocity;
  return { x: x * OLD_STEPS, y: y * OLD_STEPS, z: z * OLD_STEPS };
}

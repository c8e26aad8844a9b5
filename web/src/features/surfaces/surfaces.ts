// What a projectile can meet: its types, and their checks.
import {
  checkInteger,
  checkNumber,
  checkOptions,
  type Fields,
  wrongType,
  wrongValue,
} from '../../checks.js';
import { DEFAULT_MAX_BOUNCES, MOST_BOUNCES, MOST_SURFACES } from '../../generated/layout.js';
import { checkDirection, checkSizes, checkVec, type Vec, type Vec3 } from '../../vectors.js';
import { givenLevel } from '../level/given.js';
import type { Level } from '../level/level-types.js';
import { checkMaterial, type Material } from './material.js';

/** A plane, which acts only on a projectile that reaches it from the side of its normal. */
export interface Surface extends Material {
  /** Any point on the plane. */
  readonly point: Vec;
  /** Points to the plane's front, the side from which the plane is solid. */
  readonly normal: Vec;
}

/** The first thing on a straight way. */
export interface CastHit extends Material {
  /** How far along the way from `a` to `b` the contact is, from 0 to 1. */
  readonly fraction: number;
  /** The surface's normal at the contact, toward the projectile. */
  readonly normal: Vec;
}

/** The game's own ray or shape test, from `a` to `b`. */
export type Cast = (a: Vec3, b: Vec3) => CastHit | null | undefined;

/** What a projectile can meet, and the projectile's own size. */
export interface CollidingOptions {
  /** Up to 1,024 planes. */
  surfaces?: readonly Surface[];
  /** The game's own ray or shape test, which is called for each step. A `level` is much faster. */
  cast?: Cast;
  /** Tiles, boxes, meshes and more, from `leadshot/level`. */
  level?: Level;
  /** The centre stays this far from `surfaces` and the `level`. For the same in `cast`, cast a shape. Default: 0. */
  radius?: number;
  /**
   * The projectile is a box with these half-sizes that does not turn, such as a character. It takes
   * planes, and a level of unrotated boxes, polylines and grids.
   */
  extent?: Vec;
  /** How often the projectile may bounce. The next contact ends the flight. Default: 64. */
  maxBounces?: number;
  /** The most flights that one aim may try. Default: that of a custom physics, or 2,000. */
  maxFlights?: number;
}

/** The options of {@link colliding}, as a Physics holds them. */
export interface Collisions {
  /** A copy of the planes. */
  readonly surfaces: readonly (Material & Readonly<Record<'point' | 'normal', Readonly<Vec3>>>)[];
  /** The game's own ray or shape test. */
  readonly cast?: Cast;
  /** Whether there is a `cast`. JSON keeps this flag and drops the function, so such a copy can be refused. */
  readonly hasCast: boolean;
  /** The game's geometry. */
  readonly level?: Level;
  /** The projectile's radius. */
  readonly radius: number;
  /** The half-sizes of a projectile that is a box. */
  readonly extent?: Readonly<Vec3>;
  /** How often the projectile may bounce. */
  readonly maxBounces: number;
}

const SURFACE_NAMES = ['point', 'normal', 'restitution', 'friction'];

/** A checked and frozen copy. */
export function checkCollisions(fields: Fields, prefix: string): Collisions {
  const { surfaces = [], cast, hasCast, radius = 0, maxBounces = DEFAULT_MAX_BOUNCES } = fields;
  if (!Array.isArray(surfaces)) throw wrongType(`${prefix}surfaces`, 'an array', surfaces);
  const { length } = surfaces;
  if (length > MOST_SURFACES)
    throw wrongValue(`${prefix}surfaces.length`, `at most ${MOST_SURFACES}`, length);
  if (typeof cast !== 'function' && (cast !== undefined || hasCast))
    throw wrongType(`${prefix}cast`, 'a function', cast);
  const size = checkNumber(radius, `${prefix}radius`, 0);
  const level = fields.level === undefined ? undefined : givenLevel(fields.level, `${prefix}level`);
  if (size > 0 && cast && length === 0 && !level)
    throw new TypeError(
      `${prefix}radius holds for surfaces and a level alone: in cast, cast a shape of that size`,
    );
  const extent =
    fields.extent === undefined ? undefined : checkSizes(fields.extent, `${prefix}extent`);
  const round = level ? level.firstRound : -1;
  if (extent && (cast || round >= 0))
    throw new TypeError(
      `${prefix}extent excludes ${cast ? 'cast' : `the level's shapes[${round}]`}: it takes planes, unrotated boxes, polylines and grids`,
    );
  return Object.freeze({
    surfaces: Object.freeze(
      Array.from({ length }, (_, i) => checkSurface(surfaces[i], `${prefix}surfaces[${i}]`)),
    ),
    ...(cast !== undefined && { cast: cast as Cast }),
    hasCast: cast !== undefined,
    ...(level && { level }),
    radius: size,
    ...(extent && { extent: Object.freeze(extent) }),
    maxBounces: checkInteger(maxBounces, `${prefix}maxBounces`, 0, MOST_BOUNCES),
  });
}

function checkSurface(value: unknown, field: string): Collisions['surfaces'][number] {
  const fields = checkOptions(value, field, SURFACE_NAMES);
  const point = Object.freeze(checkVec(fields.point, `${field}.point`));
  const normal = Object.freeze(checkDirection(fields.normal, `${field}.normal`));
  return Object.freeze({ point, normal, ...checkMaterial(fields, field) });
}

import { need } from './add-ons.js';
import { checkChoice, checkNumber, type Fields, unknownOption } from './checks.js';
import type { Level } from './features/level/level-types.js';
import type { Mount } from './features/mounts/mount.js';
import { Flag, InFrame, WRONG_FLOOR } from './generated/layout.js';
import { ARCS } from './generated/names.js';
import { writeShooterVelocity } from './shooter-velocity.js';
import type { Shot } from './shot.js';
import { solver } from './solver.js';
import type { EntityTarget } from './target.js';
import { isZero, noDirection, type Vec, type Vec3, writeVec } from './vectors.js';

/** `'low'` is the earliest valid hit, and `'high'` the latest. */
export type Arc = 'low' | 'high';

/** The shot passes within `radius` of the target with probability `hitChance`. */
export interface Skill {
  /** The share of shots that pass within `radius` of the target, from 0 to 1. */
  hitChance: number;
  /** How near to the target a shot must pass to count for `hitChance`. */
  radius: number;
  /**
   * Decides whether and how this shot misses. The same seed gives the same shot, so change it for each
   * shot.
   */
  seed: number;
}

/**
 * The game's ray test, asked about successive pieces of the flight. `t0` and `t1` are the times of
 * `a` and `b`, counted from now. Any truthy result blocks. It must not be async.
 */
export type RayTest = (a: Vec3, b: Vec3, t0: number, t1: number) => unknown;

/** What may change from one aim to the next. */
export interface AimOptions {
  /** Which hit to prefer in this aim, in place of the launcher's `arc`. */
  arc?: Arc;
  /**
   * The shooter's own velocity, or a sprite or entity that has one. The projectile gets the launcher's
   * `inherit` share of it.
   */
  shooterVelocity?: Vec | EntityTarget;
  /**
   * The time from now until the launch, such as a wind-up or latency. Shooter and target move on
   * meanwhile. Default: 0.
   */
  delay?: number;
  /** Under the rule `velocity`: the solver chooses the earliest delay that hits, from `delay` up to this. */
  maxDelay?: number;
  /**
   * The hull that carries the turret. `yawRange` and `pitchRange` count from it. `facing` is in the
   * world's frame all the same, and turns with the hull.
   */
  mount?: Mount;
  /** Where the launcher points now. With its `turnRate`, the time to turn is added to the delay. */
  facing?: Vec;
  /** What the flight must stay clear of: a Level, the game's ray test, or an array of those. */
  blocked?: RayTest | Level | readonly (RayTest | Level)[];
  /** How far the flight must stay from the Levels in `blocked`. Default: 0. */
  clearance?: number;
  /**
   * The game's last word on a hit. On a falsy result the search goes on to the other hits. It may
   * call `fly`, and must not be async.
   */
  accept?: (shot: Shot) => unknown;
  /** How far the pieces of a ray test may stray from the flight. Default: a thousandth of its length. */
  blockedTolerance?: number;
  /** Last frame's shot. Its arc is kept while that arc is valid. */
  previous?: Shot | null;
  /** Makes the shooter miss on purpose, at a true rate. Such a miss has the status `scattered`. */
  skill?: Skill;
  /**
   * The target's size. Where the centre cannot be hit, the Shot is the allowed launch
   * that passes nearest, and within this distance that is a hit. `miss` says how near.
   */
  radius?: number;
  /**
   * The target is a box with these half-sizes, rounded by `radius`: a capsule, a crate or a ledge.
   * Where the centre cannot be hit, any part of it makes a hit.
   */
  extent?: Vec;
  /**
   * The shot must end within this distance of the target's shape, with nothing solid between. `time`
   * is then that of the burst, and `miss` its distance from the centre. It needs `colliding` or `custom`.
   */
  blast?: number;
  /**
   * Where a falling target lands, and then runs on level: a point on the floor, or the floor's height
   * along up. Where y points down, that height is -y.
   */
  targetFloor?: number | Vec;
  /** A Shot (or at first `{}`) to fill and return, so that the call allocates nothing. */
  out?: Partial<Shot>;
}

const NAMES = [
  'out',
  'arc',
  'shooterVelocity',
  'delay',
  'maxDelay',
  'facing',
  'mount',
  'blocked',
  'blockedTolerance',
  'accept',
  'previous',
  'skill',
  'clearance',
  'radius',
  'extent',
  'blast',
  'targetFloor',
];

/** Stores all but `out` in the frame that starts at `at`, and returns the flags. */
export function writeOptions(memory: Float64Array, at: number, options: Fields): number {
  for (const name in options) {
    // These two come in every frame, and a comparison is quicker than the search.
    if (name === 'out' || name === 'previous') continue;
    if (!NAMES.includes(name)) throw unknownOption('options', name, NAMES);
  }
  const { arc, shooterVelocity, delay, facing, blocked, blockedTolerance, previous, skill } =
    options;
  let flags = 0;
  if (arc !== undefined)
    flags = checkChoice(arc, 'options.arc', ARCS) === 'low' ? Flag.lowArc : Flag.highArc;
  if (shooterVelocity !== undefined) {
    writeShooterVelocity(memory, at + InFrame.shooterVelocity, shooterVelocity);
    flags |= Flag.hasShooterVelocity;
  }
  if (delay !== undefined) {
    memory[at + InFrame.delay] = checkNumber(delay, 'options.delay', 0);
    flags |= Flag.hasDelay;
  }
  if (facing !== undefined) flags |= writeFacing(memory, at, facing);
  const { clearance, mount, maxDelay } = options;
  if (mount !== undefined) flags |= need('mounts', 'options.mount').writeMount(memory, at, mount);
  if (maxDelay !== undefined) {
    memory[at + InFrame.maxDelay] = checkNumber(maxDelay, 'options.maxDelay', 0);
    flags |= Flag.hasMaxDelay;
  }
  if (blocked !== undefined || blockedTolerance !== undefined || clearance !== undefined) {
    flags |= need('walls', 'options.blocked').writeBlocked(
      memory,
      at,
      blocked,
      blockedTolerance,
      clearance,
    );
  }
  if (previous !== undefined && previous !== null)
    flags |= need('arcs', 'options.previous').writePrevious(memory, at, previous);
  if (skill !== undefined) flags |= need('skill', 'options.skill').writeSkill(memory, at, skill);
  const { radius, extent, blast, targetFloor, accept } = options;
  if (accept !== undefined) flags |= need('walls', 'options.accept').writeAccept(at, accept);
  if (radius !== undefined) {
    memory[at + InFrame.radius] = checkSize(radius, 'options.radius');
    flags |= Flag.hasRadius;
  }
  if (blast !== undefined) {
    memory[at + InFrame.blast] = checkSize(blast, 'options.blast');
    flags |= Flag.hasBlast;
  }
  if (extent !== undefined)
    flags |= need('search', 'options.extent').writeExtent(memory, at, extent);
  if (targetFloor === undefined) return flags;
  return flags | need('targets', 'options.targetFloor').writeFloor(memory, at, targetFloor);
}

/** Passes on what an aim has returned, unless that is the refusal of its `targetFloor`. */
export function checkFloorSign(code: number, at: number): number {
  if (code === WRONG_FLOOR)
    throw need('targets').wrongFloor(solver().memory[at + InFrame.targetFloor]);
  return code;
}

function checkSize(value: unknown, field: string): number {
  const size = checkNumber(value, field, 0);
  need('search', field);
  return size;
}

function writeFacing(memory: Float64Array, at: number, facing: unknown): number {
  writeVec(memory, at + InFrame.facing, facing, 'options.facing');
  if (isZero(memory, at + InFrame.facing)) throw noDirection('options.facing');
  return Flag.hasFacing;
}

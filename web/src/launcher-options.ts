import { addOnFor } from './add-ons.js';
import type { Arc } from './aim-options.js';
import {
  checkChoice,
  checkNumber,
  checkOptions,
  checkPositive,
  checkRange,
  type Fields,
  isObject,
  wrongType,
  wrongValue,
} from './checks.js';
import { MOST_OWN_STEPS } from './generated/layout.js';
import { ARCS, type REFUSALS, RULES } from './generated/names.js';
import type { LauncherRecord } from './generated/records.js';
import { continuous } from './make-physics.js';
import type { Physics } from './physics.js';
import { checkPhysics, dragsByAxis, isOpaque, unsteadyIn } from './physics-checks.js';
import { checkDirection, isNone, type Vec } from './vectors.js';

/** What a launcher holds fixed. It takes exactly one of these. */
export interface LaunchRules {
  /** A fixed launch speed, or `'min'` for the least that hits. */
  speed: number | 'min';
  /** A fixed flight time. */
  time: number;
  /** A fixed top of the arc, above the launch point. The shot hits on the way down. */
  apex: number;
  /** A fixed elevation in radians, positive upward. */
  pitch: number;
  /** A fixed horizontal part of the launch speed. */
  groundSpeed: number;
  /** A fixed pitch of the flight on arrival, in radians. It is negative when the shot descends. */
  impactPitch: number;
  /**
   * The whole launch, on top of what is inherited. Zero is a drop. The solver then chooses the moment,
   * up to an aim's `maxDelay`, and the `controls` of `custom`.
   */
  velocity: Vec;
}

/** One of the {@link LaunchRules}, and none of the others. A given `velocity` has no turret. */
export type OneRule = {
  [Name in keyof LaunchRules]: Pick<LaunchRules, Name> & {
    [Other in
      | Exclude<keyof LaunchRules, Name>
      | (Name extends 'velocity' ? 'turnRate' | 'yawRange' : never)]?: undefined;
  };
}[keyof LaunchRules];

/** One of the {@link LaunchRules}, and any of the {@link LauncherSettings}. */
export type LauncherOptions = LauncherSettings & OneRule;

/** Two motors that run at once, in radians per unit of time. */
export interface TwoMotors {
  /** How fast the turret turns round the mount's `up`. */
  yaw: number;
  /** How fast the barrel goes up and down. */
  pitch: number;
}

/** All options of a launcher but its rule. */
export interface LauncherSettings {
  /**
   * How the projectile moves in your game. Default: `continuous()`, a vacuum with a gravity of 9.81
   * along -y.
   */
  physics?: Physics;
  /** Which hit to prefer: `'low'` for the earliest, or `'high'` for the latest. Default: `'low'`. */
  arc?: Arc;
  /** The fastest launch. A hit that needs more is `speed-limit`. */
  maxSpeed?: number;
  /** The limit on the horizontal part of the launch: how fast a character runs. */
  maxGroundSpeed?: number;
  /** The limit on the upward part of the launch: how hard a character jumps. */
  maxUpSpeed?: number;
  /** The longest flight time. `custom` and `colliding` physics need one, unless the rule is `time`. */
  maxTime?: number;
  /** The projectile starts this far from `from`, along the aim. Default: 0. */
  barrel?: number;
  /** The share of `shooterVelocity` that the projectile gets. Default: 1. */
  inherit?: number;
  /** The least and greatest elevation, in radians. With a `mount`, the angles count from the hull. */
  pitchRange?: readonly [number, number];
  /**
   * The firing arc, in radians from the mount's `forward`, anticlockwise seen from its `up`. The turret
   * never turns through the gap. Each aim then needs a `mount`.
   */
  yawRange?: readonly [number, number];
  /** The highest allowed point above the shooter at launch. */
  ceiling?: number;
  /**
   * How fast the launcher turns, in radians per unit of time. It counts when an aim gives `facing`.
   * With two motors, each aim needs a `mount`.
   */
  turnRate?: number | TwoMotors;
  /**
   * Which way is up, for pitch, apex, ceiling and heights. When given, it counts even under gravity.
   * Default: opposite to gravity, or +y without it. An `apex` needs a pull against it.
   */
  up?: Vec;
}

/** Each rule is the option of its name, except that the least speed is `speed: 'min'`. */
export const RULE_NAMES = /* @__PURE__ */ RULES.filter(
  (rule) => rule !== 'leastSpeed' && rule !== 'fishingRod',
);
/** Under this key, a preset gives a rule that is no option. */
export const PRESET_RULE = Symbol('leadshot.rule');
export const LAUNCHER_OPTIONS: readonly string[] = [
  'physics',
  ...RULE_NAMES,
  'arc',
  'maxSpeed',
  'maxGroundSpeed',
  'maxUpSpeed',
  'maxTime',
  'barrel',
  'inherit',
  'pitchRange',
  'yawRange',
  'ceiling',
  'turnRate',
  'up',
];

export const STRAIGHT_UP = Math.PI / 2;

export type CheckedLauncher = LauncherRecord & { physics: Physics };

export function checkLauncher(value: unknown): CheckedLauncher {
  const options = checkOptions(value, 'launcher()', LAUNCHER_OPTIONS);
  const { physics: given = continuous(), arc = 'low', barrel = 0, inherit = 1, up } = options;
  const {
    maxSpeed,
    maxGroundSpeed,
    maxUpSpeed,
    yawRange,
    maxTime,
    ceiling,
    turnRate,
    pitchRange = [-STRAIGHT_UP, STRAIGHT_UP],
  } = options;
  const physics = checkPhysics(given, 'physics');
  const { collisions } = physics;
  const limit = (bound: unknown, field: string): number =>
    bound === undefined ? Infinity : checkPositive(bound, field);
  const limitFromZero = (bound: unknown, field: string): number =>
    bound === undefined ? Infinity : checkNumber(bound, field, 0);
  const [minPitch, maxPitch] = checkRange(pitchRange, 'pitchRange', checkPitch);
  const hasTwoMotors = isObject(turnRate);

  const record: CheckedLauncher = {
    physics,
    hasStep: physics.ownStep !== undefined,
    collisions: collisions && {
      ...collisions,
      surfaceCount: collisions.surfaces.length,
      hasLevel: 'level' in collisions,
    },
    ...checkRule(options),
    arc: checkChoice(arc, 'arc', ARCS),
    maxSpeed: limit(maxSpeed, 'maxSpeed'),
    maxTime: limit(maxTime, 'maxTime'),
    barrel: checkNumber(barrel, 'barrel', 0),
    inherit: checkNumber(inherit, 'inherit'),
    maxGroundSpeed: limit(maxGroundSpeed, 'maxGroundSpeed'),
    maxUpSpeed: limitFromZero(maxUpSpeed, 'maxUpSpeed'),
    minPitch,
    maxPitch,
    ceiling: limitFromZero(ceiling, 'ceiling'),
    turnRate: hasTwoMotors ? Infinity : limit(turnRate, 'turnRate'),
    turret:
      hasTwoMotors || yawRange !== undefined
        ? addOnFor('mounts', hasTwoMotors ? 'two motors' : 'yawRange').checkTurret(
            yawRange,
            turnRate,
          )
        : undefined,
    controls: Object.values(physics.controls ?? {}).map(([min, max]) => ({ min, max })),
    up: up === undefined ? undefined : checkDirection(up, 'up'),
  };
  checkAgreement(record);
  if (isOpaque(physics)) checkDuration(record);
  return record;
}

function checkRule(options: Fields): Pick<LauncherRecord, 'rule' | 'value' | 'velocity'> {
  const preset = (options as { [PRESET_RULE]?: Pick<LauncherRecord, 'rule' | 'value'> })[
    PRESET_RULE
  ];
  if (preset) return preset;
  const given = RULE_NAMES.map((name) => [name, options[name]] as const).filter(
    ([, value]) => value !== undefined,
  );
  if (given.length !== 1) {
    const found = given.map(([name]) => name).join(' and ') || 'none';
    throw new TypeError(`launcher() takes exactly one of ${RULE_NAMES.join(', ')}, got ${found}`);
  }
  const [[name, value]] = given;
  if (name === 'velocity')
    return {
      rule: name,
      value: 0,
      velocity: addOnFor('releases', name).checkVelocityRule(value, options),
    };
  if (name === 'speed' && typeof value !== 'number') {
    if (value !== 'min') throw wrongType(name, "a number or 'min'", value);
    return { rule: 'leastSpeed', value: 0 };
  }
  return {
    rule: name,
    value: (name === 'pitch' || name === 'impactPitch' ? checkPitch : checkPositive)(value, name),
  };
}

function checkPitch(value: unknown, field: string): number {
  const pitch = checkNumber(value, field);
  if (Math.abs(pitch) <= STRAIGHT_UP) return pitch;
  throw wrongValue(field, 'in radians, from -Math.PI / 2 to Math.PI / 2', value);
}

/** Refuses a rule that some limit would forbid in every shot. */
function checkAgreement(record: CheckedLauncher): void {
  const { rule, value, minPitch, maxPitch } = record;
  const { speedCap, gravity, acceleration } = record.physics;
  const atMost = (bound: number, name: string): void => {
    if (value > bound) throw wrongValue(rule, `at most ${name} (${bound})`, value);
  };
  if (rule === 'speed' || rule === 'groundSpeed') {
    atMost(record.maxSpeed, 'maxSpeed');
    if (rule === 'groundSpeed') atMost(record.maxGroundSpeed, 'maxGroundSpeed');
    if (speedCap && value > speedCap.speed) {
      const cap = `at most the engine's speed cap of ${speedCap.speed} (${speedCap.setting})`;
      throw wrongValue(rule, cap, value);
    }
  } else if (rule === 'time') {
    atMost(record.maxTime, 'maxTime');
  } else if (rule === 'apex') {
    atMost(record.ceiling, 'ceiling');
    if (isNone(gravity) && !acceleration)
      throw new RangeError('apex needs gravity, and physics.gravity is zero');
  } else if (rule === 'pitch' && !record.turret && (value < minPitch || value > maxPitch)) {
    // On a mount, the two count from different levels.
    throw wrongValue(rule, `within pitchRange (${minPitch} to ${maxPitch})`, value);
  }
}

/** The name of one that takes more than a comparison to keep. */
export function firstLimitOf(record: CheckedLauncher): string | undefined {
  const { rule, maxTime, minPitch, maxPitch, physics } = record;
  for (const name of ['maxSpeed', 'maxGroundSpeed', 'maxUpSpeed', 'ceiling'] as const) {
    if (record[name] < Infinity) return name;
  }
  if (Math.min(-minPitch, maxPitch) < STRAIGHT_UP) return 'pitchRange';
  if (physics.speedCap || physics.maxVelocity) return "the engine's speed cap";
  if (rule !== 'leastSpeed' || isOpaque(physics)) return undefined;
  if (maxTime < Infinity) return "maxTime under speed: 'min'";
  const isSampled = physics.quadraticDrag || dragsByAxis(physics) || unsteadyIn(physics).length;
  return isSampled ? "speed: 'min' in this physics" : undefined;
}

/** Nothing else bounds a flight that can do anything. */
function checkDuration({ rule, value, maxTime, physics }: CheckedLauncher): void {
  const [field, duration] = rule === 'time' ? ['time', value] : ['maxTime', maxTime];
  if (duration === Infinity) {
    const kind = physics.ownStep ? 'custom' : 'colliding';
    throw wrongType(field, `given with ${kind} physics, unless the rule is time`, undefined);
  }
  checkOwnSteps(physics, duration, field);
}

/** Where each step calls the game. */
export function checkOwnSteps(physics: Physics, duration: number, field: string): void {
  const { ownStep, collisions, dt } = physics;
  if ((ownStep || collisions?.cast) && dt > 0 && duration > MOST_OWN_STEPS * dt)
    throw wrongValue(field, `at most ${MOST_OWN_STEPS} steps of physics.dt`, duration);
}

/**
 * Only the solver can tell whether a shot falls against a push, or along an `up` of its own, whether
 * an engine's step has a place for more forces, and whether a `velocity` keeps the limits.
 */
export function mayBeRefused({ rule, physics, up }: CheckedLauncher): boolean {
  if (rule === 'velocity' || (physics.step && unsteadyIn(physics).length > 0)) return true;
  return rule === 'apex' && Boolean(up || physics.acceleration || !isNone(physics.wind));
}

/** For a launcher that passes these checks and that the solver refuses. */
export function refusalOf(record: CheckedLauncher, fault: (typeof REFUSALS)[number]): Error {
  const { up, physics } = record;
  if (fault === 'physics')
    return new TypeError(
      `physics.step and physics.${unsteadyIn(physics)[0]} exclude each other: use custom for that force`,
    );
  if (record.velocity) return addOnFor('releases', 'velocity').refusalOfVelocity(record);
  const push = physics.acceleration ? 'physics.acceleration' : 'physics.wind';
  const cause = up
    ? `physics.gravity and ${push} do not pull it against the given up`
    : `${push} lifts it for ever`;
  return new RangeError(`apex needs a shot that falls, and ${cause}`);
}

import own from 'parts:minecraft';
import { ITEMS } from '../generated/names.js';
import { MINECRAFT_ITEM } from '../generated/records.js';
import {
  ask,
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptions,
  LAUNCHER_OPTIONS,
  PRESET_RULE,
  RULE_NAMES,
  stepped,
  use,
  wrongType,
  wrongValue,
} from '../internal.js';
import type {
  LauncherOptions,
  LauncherSettings,
  LaunchRules,
  OneRule,
} from '../launcher-options.js';

/** A projectile that `minecraft` knows. */
export type Item = (typeof ITEMS)[number];

/** A launch rule, `physics` or `inherit` replaces the item's own. */
export type MinecraftOptions = MinecraftSettings &
  (OneRule | { [Name in keyof LaunchRules]?: undefined });

/** All options of an item's launcher but a rule. */
export interface MinecraftSettings extends LauncherSettings {
  /** Such as `'1.21.4'` or `bot.version`, from 1.8 on. Default: the newest rules. */
  version?: string;
  /** For how long the bow is drawn. Other items ignore it. Default: 20, a full draw. */
  drawTicks?: number;
  /** Whether the whole flight is under water. Default: false. */
  water?: boolean;
  /** Whether a wither skull is a blue one. Default: false. */
  blue?: boolean;
  /** A firework's, as its tooltip has it. Default: 1, that of the weakest rocket. */
  flightDuration?: number;
}

const NAMES = ['version', 'drawTicks', 'water', 'blue', 'flightDuration', ...LAUNCHER_OPTIONS];
const VERSION = /^(\d\d?)\.(\d\d?)(?:\.(\d\d?))?$/;
const VERSIONS =
  "a release of Java Edition, not of Bedrock: from '1.8' to '1.21.x', or from '26.1' on";
/** The game holds it in a byte. */
const LONGEST_DURATION = 255;

export function checkItem(item: unknown): Item {
  return checkChoice(item, 'item', ITEMS);
}

export type Version = Record<'major' | 'minor' | 'patch', number>;

/** What is no version gives zeros, which the solver refuses. */
export function checkVersion(version: unknown = '26.1'): Version {
  if (typeof version !== 'string') throw wrongType('version', VERSIONS, version);
  const [, major = 0, minor = 0, patch = 0] = VERSION.exec(version) ?? [];
  return { major: +major, minor: +minor, patch: +patch };
}

export function launcherOptionsFor(item: Item, options: unknown): LauncherOptions {
  const {
    version,
    drawTicks = 20,
    water = false,
    blue = false,
    flightDuration,
    ...rest
  } = checkOptions(options, 'minecraft()', NAMES);
  use(own);
  const usual = ask(MINECRAFT_ITEM, {
    item,
    version: checkVersion(version),
    drawTicks: checkNumber(drawTicks, 'drawTicks', 0),
    water: checkBoolean(water, 'water'),
    blue: checkBoolean(blue, 'blue'),
    flightDuration: checkInteger(flightDuration ?? 1, 'flightDuration', 0, LONGEST_DURATION),
  });
  if (!usual.isJavaEdition) throw wrongValue('version', VERSIONS, version);
  const { rule, value, gravity, keep, keepByAxis, firstKeep, thrust, order, maxPitch } = usual;
  const hasRule = RULE_NAMES.some((name) => rest[name] !== undefined);
  if (blue && item !== 'wither_skull') throw wrongValue('blue', `false for ${item}`, blue);
  if (flightDuration !== undefined && item !== 'firework')
    throw wrongValue('flightDuration', `left out for ${item}`, flightDuration);
  if (keep === 0) {
    const fate = item === 'llama_spit' ? 'vanishes' : 'does not fly';
    throw wrongValue('water', `false, since ${item} ${fate} in it`, water);
  }
  if (value === 0 && item === 'bow')
    throw wrongValue('drawTicks', 'at least 3 for the bow to fire', drawTicks);
  if (value === 0 && item === 'fishing_bobber')
    throw wrongValue('version', `1.11 or later for ${item}`, version);
  if (value === 0 && !hasRule)
    throw new TypeError(
      `The game sets no launch speed for ${item}: give one of ${RULE_NAMES.join(', ')}`,
    );

  const {
    physics = {
      ...stepped({ dt: 1, gravity, keep: keepByAxis ?? keep, order }),
      ...(thrust > 0 && { thrust }),
      ...(firstKeep && { firstKeep }),
    },
    inherit = usual.inherit,
    maxTime = usual.maxTime < Infinity && rest.time === undefined ? usual.maxTime : undefined,
  } = rest;
  const made = { ...rest, physics, inherit, maxTime } as LauncherOptions;
  // A fuse can be set to any length, but no firework outlasts its duration.
  if (item === 'firework')
    made.maxTime = Math.min(usual.maxTime, checkNumber(maxTime ?? usual.maxTime, 'maxTime'));
  if (hasRule) return made;
  if (rule === 'speed') return { ...made, speed: value } as LauncherOptions;
  return Object.assign(made, {
    [PRESET_RULE]: { rule, value },
    pitchRange: within(maxPitch, made.pitchRange),
  });
}

/** A range that is no pair of numbers is left for the launcher to refuse. */
function within(most: number, range: unknown = [-most, most]): unknown {
  const cut = (pitch: unknown): unknown =>
    typeof pitch === 'number' && Math.abs(pitch) <= Math.PI / 2
      ? Math.max(-most, Math.min(most, pitch))
      : pitch;
  return Array.isArray(range) ? range.map(cut) : range;
}

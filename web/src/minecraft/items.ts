import { ITEMS } from '../generated/names.js';
import { MINECRAFT_ITEM } from '../generated/records.js';
import {
  ask,
  checkBoolean,
  checkChoice,
  checkNumber,
  checkOptions,
  LAUNCHER_OPTIONS,
  RULE_NAMES,
  stepped,
  wrongType,
  wrongValue,
} from '../internal.js';
import type { LauncherOptions } from '../launcher-options.js';

export type Item = (typeof ITEMS)[number];

/** A launch rule, `physics` or `inherit` replaces the item's own. */
export interface MinecraftOptions extends LauncherOptions {
  /** Such as `'1.21.4'` or `bot.version`, from 1.8 on. Default: the newest rules. */
  version?: string;
  /** For how long the bow is drawn. Other items ignore it. Default: 20, a full draw. */
  drawTicks?: number;
  /** Whether the whole flight is under water. Default: false. */
  water?: boolean;
}

const NAMES = ['version', 'drawTicks', 'water', ...LAUNCHER_OPTIONS];
const VERSION = /^(\d\d?)\.(\d\d?)(?:\.(\d\d?))?$/;
const VERSIONS = "a release from '1.8' to '1.21.x', or from '26.1' on";

export function checkItem(item: unknown): Item {
  return checkChoice(item, 'item', ITEMS);
}

function checkVersion(version: unknown): { major: number; minor: number; patch: number } {
  if (typeof version !== 'string') throw wrongType('version', VERSIONS, version);
  const [, major, minor, patch = 0] = VERSION.exec(version) ?? [];
  const exists = major === '1' ? +minor >= 8 && +minor <= 21 : +major >= 26 && +minor >= 1;
  if (!exists) throw wrongValue('version', VERSIONS, version);
  return { major: +major, minor: +minor, patch: +patch };
}

export function launcherOptionsFor(item: Item, options: unknown): LauncherOptions {
  const {
    version = '26.1',
    drawTicks = 20,
    water = false,
    ...rest
  } = checkOptions(options, 'minecraft()', NAMES);
  const {
    speed,
    inherit: usualInherit,
    gravity,
    keep,
    order,
  } = ask(MINECRAFT_ITEM, {
    item,
    ...checkVersion(version),
    drawTicks: checkNumber(drawTicks, 'drawTicks', 0),
    water: checkBoolean(water, 'water'),
  });
  if (speed === 0) throw wrongValue('drawTicks', 'at least 3 for the bow to fire', drawTicks);
  if (keep === 0) throw wrongValue('water', `false, since ${item} vanishes in it`, water);

  const { physics = stepped({ dt: 1, gravity, keep, order }), inherit = usualInherit } = rest;
  const hasRule = RULE_NAMES.some((name) => rest[name] !== undefined);
  return { ...rest, physics, inherit, ...(hasRule ? {} : { speed }) } as LauncherOptions;
}

import type { AimOptions } from '../aim-options.js';
import { anyAim } from '../features/all.js';
import { MINECRAFT_LOOK } from '../generated/records.js';
import { ask, checkObject, checkVec, enable, hide, Launcher } from '../internal.js';
import type { Shot } from '../shot.js';
import { aimAtEntity, type Weapon } from './encounter.js';
import type { Shooter, TargetEntity } from './entities.js';
import {
  checkItem,
  checkVersion,
  type Item,
  launcherOptionsFor,
  type MinecraftOptions,
} from './items.js';

/** Where to look. The method that gives the angles says in which unit and from which zero. */
export interface Angles {
  /** The heading. */
  yaw: number;
  /** The angle up or down. */
  pitch: number;
}

const WEAPON = Symbol('leadshot.weapon');

function look(item: Item, shot: unknown, forMineflayer: boolean): Angles {
  const direction = checkVec(checkObject(shot, 'shot').direction, 'shot.direction');
  return ask(MINECRAFT_LOOK, { item, forMineflayer, direction });
}

/** A launcher in blocks and ticks, whose `from` is the spawn point. Make one with {@link minecraft}. */
export class MinecraftLauncher extends Launcher {
  /** @internal */
  declare readonly [WEAPON]: () => Weapon;

  /** @hidden */
  constructor(item: Item, options: MinecraftOptions) {
    const settled = launcherOptionsFor(checkItem(item), options);
    super(settled);
    const isUsual = options.inherit === undefined && settled.inherit === 0;
    const airborne = isUsual ? new Launcher({ ...settled, inherit: 1 }) : undefined;
    hide(this, WEAPON, { item, version: checkVersion(options.version), airborne });
  }

  /**
   * Aims from the shooter's eye at the target's middle, allowing for the motion of both. A target
   * that has jumped lands where it took off, or with its feet at `targetFloor`.
   */
  aimAt(shooter: Shooter, target: TargetEntity, options: AimOptions = {}): Shot {
    return aimAtEntity(this, this[WEAPON](), shooter, target, options);
  }

  /** Where to look, in degrees as on the F3 screen: yaw 0 is south, and positive pitch is down. */
  vanilla(shot: Pick<Shot, 'direction'>): Angles {
    return look(this[WEAPON]().item, shot, false);
  }

  /** Where to look, in radians for `bot.look`: yaw 0 is north, and positive pitch is up. */
  mineflayer(shot: Pick<Shot, 'direction'>): Angles {
    return look(this[WEAPON]().item, shot, true);
  }
}

/** Makes the launcher of an item. */
export function minecraft(item: Item, options: MinecraftOptions = {}): MinecraftLauncher {
  enable(anyAim);
  return new MinecraftLauncher(item, options);
}

import type { AimOptions } from '../aim-options.js';
import { MINECRAFT_LOOK } from '../generated/records.js';
import { ask, checkObject, checkVec, hide, Launcher } from '../internal.js';
import type { Shot } from '../shot.js';
import { encounter, type Shooter, type TargetEntity } from './entities.js';
import { checkItem, type Item, launcherOptionsFor, type MinecraftOptions } from './items.js';

export interface Angles {
  yaw: number;
  pitch: number;
}

const ITEM = Symbol('leadshot.item');

function look(item: Item, shot: unknown, forMineflayer: boolean): Angles {
  const direction = checkVec(checkObject(shot, 'shot').direction, 'shot.direction');
  return ask(MINECRAFT_LOOK, { item, forMineflayer, direction });
}

/** A launcher in blocks and ticks, whose `from` is the spawn point. Make one with {@link minecraft}. */
export class MinecraftLauncher extends Launcher {
  /** @internal */
  declare readonly [ITEM]: () => Item;

  /** @hidden */
  constructor(item: Item, options: MinecraftOptions) {
    super(launcherOptionsFor(checkItem(item), options));
    hide(this, ITEM, item);
  }

  /** Aims from the shooter's eye at the target's middle, allowing for the motion of both. */
  aimAt(shooter: Shooter, target: TargetEntity, options: AimOptions = {}): Shot {
    const { from, shooterVelocity: own, target: middle } = encounter(this[ITEM](), shooter, target);
    const { shooterVelocity = own, ...rest } = checkObject(options, 'options') as AimOptions;
    // Here a floor would be that of the feet, and an entity would fall by the game's own rule.
    if (rest.targetFloor !== undefined)
      throw new TypeError('aimAt has no option "targetFloor": use aim');
    return this.aim(from, middle, { ...rest, shooterVelocity });
  }

  /** Where to look, in degrees as on the F3 screen: yaw 0 is south, and positive pitch is down. */
  vanilla(shot: Pick<Shot, 'direction'>): Angles {
    return look(this[ITEM](), shot, false);
  }

  /** Where to look, in radians for `bot.look`: yaw 0 is north, and positive pitch is up. */
  mineflayer(shot: Pick<Shot, 'direction'>): Angles {
    return look(this[ITEM](), shot, true);
  }
}

/** Makes the launcher of an item. */
export function minecraft(item: Item, options: MinecraftOptions = {}): MinecraftLauncher {
  return new MinecraftLauncher(item, options);
}

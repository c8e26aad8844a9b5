// The shot of the Minecraft scene. It is solved in 3D, and shown in the plane of its bearing.
import type { Shot, Vec3 } from 'leadshot';
import { type Angles, type MinecraftLauncher, minecraft } from 'leadshot/minecraft';
import { clamp, DEGREE, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { fixed, vectorCode } from '../words.js';

export const BODY_HEIGHT = 1.8;
/** Half the width of a player. */
export const HIT_RADIUS = 0.3;
const SEA_LEVEL = 64;

export interface Plan {
  readonly weapon: MinecraftLauncher;
  readonly shot: Shot;
  readonly look: Angles;
  /** False where the solver vouches for no look that gives the shot, so that there is no best try. */
  readonly fires: boolean;
  /** The farthest that the item flies on level ground. */
  readonly range: number;
  /** The rest is in the plane, from the shooter's feet. */
  readonly origin: Point;
  readonly velocity: Point;
  /** Where the target's feet start. */
  readonly feet: Point;
  readonly walk: number;
  readonly code: string;
}

/** A place that the item can reach. */
function suitableFeet(range: number): Point {
  return { x: clamp(Math.floor(0.8 * range), 4, 35), y: range > 80 ? 10 : range > 20 ? 2 : 0 };
}

export function planOf({ item, version, arc, blocks, walk, bearing }: Settings): Plan {
  // Bearings run clockwise from north, which is -z.
  const east = Math.sin(bearing * DEGREE);
  const south = -Math.cos(bearing * DEGREE);
  const toWorld = (x: number, y: number): Vec3 => ({ x: x * east, y, z: x * south });
  const toPlane = ({ x, z }: Vec3, y: number): Point => ({ x: x * east + z * south, y });

  const weapon = minecraft(item, { version, arc });
  const range = weapon.range();
  const feet = blocks === 'auto' ? suitableFeet(range) : blocks;
  const position = toWorld(feet.x, SEA_LEVEL + feet.y);
  const velocity = toWorld(walk, 0);
  const shot = weapon.aimAt(
    { position: toWorld(0, SEA_LEVEL) },
    { position, velocity, height: BODY_HEIGHT },
    { radius: HIT_RADIUS },
  );
  const look = weapon.vanilla(shot);
  const code = `import { minecraft } from 'leadshot/minecraft';

const weapon = minecraft('${item}', { version: '${version}'${arc === 'high' ? ", arc: 'high'" : ''} });
const me = { position: { x: 0, y: ${SEA_LEVEL}, z: 0 } };
const target = {
  position: ${vectorCode(position, true)},
  velocity: ${vectorCode(velocity, true)},
  height: ${BODY_HEIGHT},
};

const shot = weapon.aimAt(me, target, { radius: ${HIT_RADIUS} });
const { yaw, pitch } = weapon.vanilla(shot); // or weapon.mineflayer(shot), for bot.look
console.log(shot.status, yaw, pitch); // ${shot.status}, about ${fixed(look.yaw, 2)} and ${fixed(look.pitch, 2)}`;
  return {
    weapon,
    shot,
    look,
    fires: shot.status !== 'unresolved' && shot.status !== 'too-close',
    range,
    origin: toPlane(shot.origin, shot.origin.y - SEA_LEVEL),
    velocity: toPlane(shot.velocity, shot.velocity.y),
    feet,
    walk,
    code,
  };
}

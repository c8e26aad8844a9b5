// A player on endless flat ground, moved by real prismarine-physics, which moves mineflayer's bots.
import { createRequire } from 'node:module';
import { addScaled, sub, toList } from './vectors.js';

const require = createRequire(
  new URL('../../../node_modules/prismarine-physics/', import.meta.url),
);
const { Physics, PlayerState } = require('prismarine-physics');
const { Vec3 } = require('vec3');
const VERSION = '1.18.2';
const data = require('minecraft-data')(VERSION);

export const GROUND = 64;
const worldOf = (filling) => ({
  getBlock(place) {
    const isSolid = place.y < GROUND;
    return {
      position: place.floored(),
      type: data.blocksByName[isSolid ? 'stone' : filling].id,
      metadata: 0,
      shapes: isSolid ? [[0, 0, 0, 1, 1, 1]] : [],
      getProperties: () => ({}),
    };
  },
});
const physics = Physics(data, worldOf('air'));
const KEYS = {
  forward: false,
  back: false,
  left: false,
  right: false,
  jump: false,
  sprint: false,
  sneak: false,
};

/** `entity` is as mineflayer has it. Its `velocity` is the stored one. */
export function walker(
  position,
  { yaw = 0, velocity = [0, 0, 0], ticks = 0, underWater = false, ...keys } = {},
) {
  const world = worldOf(underWater ? 'water' : 'air');
  const entity = {
    position: new Vec3(...position),
    velocity: new Vec3(...toList(velocity)),
    onGround: false,
    yaw,
    pitch: 0,
    height: 1.8,
    effects: {},
  };
  const bot = { entity, version: VERSION, jumpTicks: 0, inventory: { slots: [] } };
  const player = {
    entity,
    keys,
    /** In the last tick. */
    moved: [0, 0, 0],
    tick() {
      const before = toList(entity.position);
      physics.simulatePlayer(new PlayerState(bot, { ...KEYS, ...keys }), world).apply(bot);
      player.moved = sub(toList(entity.position), before);
    },
    /** Runs on, and returns where its feet are after so many ticks. */
    feetAfter(time) {
      for (let tick = 0; tick < time; tick++) player.tick();
      return addScaled(toList(entity.position), player.moved, time - Math.ceil(time));
    },
    /** As the server knows it, for throwItem(). */
    asShooter: () => ({
      position: toList(entity.position),
      velocity: player.moved,
      onGround: entity.onGround,
      storedRise: entity.velocity.y,
    }),
    /** As another client's mineflayer has it: the velocity is rounded, and `onGround` never changes. */
    asSeen: () => ({
      position: entity.position.clone(),
      velocity: new Vec3(...toList(entity.velocity).map((part) => Math.trunc(8000 * part) / 8000)),
      height: entity.height,
      onGround: true,
    }),
  };
  player.feetAfter(ticks);
  return player;
}

// A server on localhost with one mob at a time, for the versions that flying-squid lacks. It ticks
// only when it is told to, so that no figure depends on the machine's speed.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { sub } from '../js/support/vectors.js';

const require = createRequire(new URL('../../web/examples/mineflayer/', import.meta.url));
export const GROUND = 64;
export const FEET = [0.5, GROUND, 0.5];
/** The game sends a mob's place in this many steps a block, and in every third tick. */
const STEPS = 4096;
export const UPDATE_TICKS = 3;

const named = ([x, y, z]) => ({ x, y, z });
const inSteps = (position) => position.map((part) => Math.round(part * STEPS));

function sendGround(client, registry, version) {
  const { Vec3 } = require('vec3');
  const Chunk = require('prismarine-chunk')(version);
  const chunk = new Chunk({ minY: -64, worldHeight: 384 });
  chunk.setBlockStateId(new Vec3(0, GROUND - 1, 0), registry.blocksByName.stone.defaultState);
  client.write('map_chunk', {
    x: 0,
    z: 0,
    heightmaps: [],
    chunkData: chunk.dump(),
    blockEntities: [],
    ...chunk.dumpLight(),
  });
}

/** Resolves `joined` with the first client, which then stands on one block at FEET. */
export async function startMobServer(version) {
  const registry = require('minecraft-data')(version);
  const server = require('minecraft-protocol').createServer({
    host: '127.0.0.1',
    port: 0,
    version,
    'online-mode': false,
  });
  await once(server, 'listening');
  const joined = once(server, 'playerJoin').then(([client]) => {
    client.write('login', { ...registry.loginPacket, entityId: 1 });
    sendGround(client, registry, version);
    const still = { dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0 };
    client.write('position', { teleportId: 1, ...named(FEET), ...still, flags: {} });
    client.write('update_health', { health: 20, food: 20, foodSaturation: 5 });
    return client;
  });
  return { port: server.socketServer.address().port, registry, joined };
}

/** Spawns a mob, and returns the function that sends its next update as the game does. */
export function show(client, registry, entityId, mob) {
  let sent = { steps: inSteps(mob.position), onGround: mob.onGround };
  client.write('spawn_entity', {
    entityId,
    objectUUID: randomUUID(),
    type: registry.entitiesByName[mob.name].id,
    ...named(mob.position),
    velocity: named(mob.velocity),
    pitch: 0,
    yaw: 0,
    headPitch: 0,
    objectData: 0,
  });
  if (mob.hasNoGravityFlag)
    client.write('entity_metadata', {
      entityId,
      metadata: [{ key: 5, type: 'boolean', value: true }],
    });

  return () => {
    const now = { steps: inSteps(mob.position), onGround: mob.onGround };
    const { onGround } = now;
    client.write('entity_velocity', { entityId, velocity: named(mob.velocity) });
    if (onGround === sent.onGround) {
      const [dX, dY, dZ] = sub(now.steps, sent.steps);
      client.write('rel_entity_move', { entityId, dX, dY, dZ, onGround });
    } else {
      // Mineflayer does not divide the velocity of this packet.
      const [dx, dy, dz] = mob.velocity;
      const place = { ...named(mob.position), dx, dy, dz, yaw: 0, pitch: 0 };
      client.write('sync_entity_position', { entityId, ...place, onGround });
    }
    sent = now;
  };
}

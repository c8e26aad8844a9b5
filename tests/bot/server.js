// flying-squid on localhost. It has no bows, so this adds the game's rule for one.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { throwItem } from '../js/support/minecraft.js';
import { add, addScaled, distance, sub, toList } from '../js/support/vectors.js';

const require = createRequire(new URL('../../build/server/', import.meta.url));
const TICK_MS = 50;
/** Longer than any arrow here flies. */
const FLIGHT_TICKS = 30;

export async function startServer(version) {
  const server = require('flying-squid').createMCServer({
    ...require('flying-squid/config/default-settings.json'),
    host: '127.0.0.1',
    port: 0,
    version,
    'online-mode': false,
    logging: false,
    noConsoleOutput: true,
    worldFolder: undefined,
    gameMode: 0,
    'view-distance': 5,
    generation: { name: 'superflat', options: {} },
  });
  await once(server, 'ready');
  return server;
}

export function giveBow(server, player) {
  const Item = require('prismarine-item')(server.registry);
  player.inventory.updateSlot(36, new Item(server.registry.itemsByName.bow.id, 1));
}

/** On 1.21, flying-squid neither lists a player to another nor says that it is one. */
export function introduce(server, player, viewer) {
  const { uuid, id, position } = player;
  const data = [player, viewer].map((each) => ({
    uuid: each.uuid,
    player: { name: each.username, properties: [] },
  }));
  viewer._client.write('player_info', { action: { add_player: true }, data });
  viewer._client.write('entity_destroy', { entityIds: [id] });
  const type = server.registry.entitiesByName.player.id;
  viewer._client.write('spawn_entity', {
    ...player.getSpawnPacket(),
    objectUUID: uuid,
    type,
    ...position,
  });
}

/** Keeps what a player's client has sent. */
export function watch(player) {
  const seen = { look: { yaw: 0, pitch: 0 }, places: [], onGround: true };
  player._client.on('packet', ({ x, y, z, yaw, pitch, onGround, flags, rotation }, { name }) => {
    // From 1.21, the use of an item also turns the player.
    if (name === 'use_item' && rotation) seen.look = { yaw: rotation.x, pitch: rotation.y };
    if (!['position', 'position_look', 'look'].includes(name)) return;
    if (yaw !== undefined) seen.look = { yaw, pitch };
    if (x !== undefined) seen.places.push({ at: performance.now(), position: [x, y, z] });
    seen.onGround = onGround ?? flags.onGround;
  });
  return seen;
}

function placeAt({ places }, at) {
  const next = places.findIndex((place) => place.at > at);
  if (next < 1) return places.at(next).position;
  const [a, b] = places.slice(next - 1);
  // A player who stands sends nothing.
  const share = Math.max(0, 1 - (b.at - at) / Math.min(b.at - a.at, 2 * TICK_MS));
  return addScaled(a.position, sub(b.position, a.position), share);
}

/** Calls `report` for each arrow, with how near it came to the middle of the target. */
export function addBowRules(version, archer, seen, target, report) {
  let drawnAt;
  archer._client.on('use_item', () => {
    drawnAt = performance.now();
  });
  archer._client.on('block_dig', ({ status }) => {
    if (status !== 5 || drawnAt === undefined) return;
    const now = performance.now();
    const position = placeAt(seen, now);
    const shooter = {
      position,
      velocity: sub(position, placeAt(seen, now - TICK_MS)),
      onGround: seen.onGround,
    };
    const options = { version, drawTicks: (now - drawnAt) / TICK_MS };
    const { look } = seen;
    drawnAt = undefined;
    setTimeout(() => {
      let miss = Infinity;
      for (let time = 0; time < FLIGHT_TICKS; time += 0.005) {
        const middle = add(placeAt(target, now + time * TICK_MS), [0, 0.9, 0]);
        miss = Math.min(miss, distance(throwItem('bow', options, shooter, look, time), middle));
      }
      report({ miss, range: distance(position, toList(placeAt(target, now))) });
    }, FLIGHT_TICKS * TICK_MS);
  });
}

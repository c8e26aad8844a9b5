// Real mineflayer runs the first snippet of the docs at mobs that stand, walk, jump and fly. Each
// arrow is flown from the look that reaches the server. Run it with `npm run test:bot`.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { inMotion, minecraft } from 'leadshot/minecraft';
import { formatTable } from '../bench/table.js';
import { throwItem } from '../js/support/minecraft.js';
import { mob } from '../js/support/mobs.js';
import { add, distance } from '../js/support/vectors.js';
import { FEET, show, startMobServer, UPDATE_TICKS } from './mob-server.js';

const [version = '1.21.11'] = process.argv.slice(2);
const { createBot } = createRequire(new URL('../../web/examples/mineflayer/', import.meta.url))(
  'mineflayer',
);
const ARROWS = 12;
const AWAY = 30;
const FLIGHT_TICKS = 20;
/** `bot.look` is off by up to 0.075° on each axis, which is 0.06 blocks at this distance. */
const MOST_MISS = 0.07;

setTimeout(() => {
  console.error('The hunt did not end.');
  process.exit(1);
}, 120_000);

const { port, registry, joined } = await startMobServer(version);
const bot = createBot({ host: '127.0.0.1', port, username: 'Archer', version });
const spawned = once(bot, 'spawn');
const client = await joined;
await spawned;
await bot.waitForTicks(5);

let entityId = 1;
/** Lets the mob go on for so many updates, shoots, and returns how near to its middle the arrow came. */
async function shootAt(target, updates, start) {
  const update = show(client, registry, ++entityId, target);
  start?.(target);
  for (let count = 0; count < updates; count++) {
    // A jump is sent at once.
    for (let tick = count > 0 ? 0 : UPDATE_TICKS - 1; tick < UPDATE_TICKS; tick++) target.tick();
    update();
    await once(bot, 'entityMoved');
  }

  const bow = minecraft('bow', { version: bot.version });
  const shot = bow.aimAt(inMotion(bot.entity), inMotion(bot.entities[entityId]));
  if (!shot.hit) return Infinity;
  const { yaw, pitch } = bow.mineflayer(shot);
  await bot.look(yaw, pitch, true);
  bot.activateItem();

  const [{ rotation }] = await once(client, 'use_item');
  const look = { yaw: rotation.x, pitch: rotation.y };
  const shooter = { position: FEET, velocity: [0, 0, 0], onGround: true };
  const middleAt = target.future(FLIGHT_TICKS);
  let miss = Infinity;
  for (let time = 0; time < FLIGHT_TICKS; time += 0.002)
    miss = Math.min(miss, distance(throwItem('bow', {}, shooter, look, time), middleAt(time)));
  return miss;
}

const WALK = { speed: 0.23, heading: [0.6, 0, 0.8] };
const jump = (target) => target.jump();
const flight = (thrust) => ({ thrust, floor: 0 });
const rows = [];
for (const [doing, name, options, start] of [
  ['stands', 'zombie', {}],
  ['walks', 'zombie', WALK],
  ['jumps', 'zombie', {}, jump],
  ['walks and jumps', 'zombie', WALK, jump],
  ['flies level', 'phantom', flight([0.03, 0, 0.02])],
  ['climbs', 'ghast', flight([0.01, 0.01, 0])],
  ['sinks', 'allay', flight([0, -0.01, 0.02])],
  ['climbs', 'bee', flight([0.01, 0.005, 0.01])],
  ['sinks', 'vex', flight([0.02, -0.002, 0])],
]) {
  const misses = [];
  for (let arrow = 0; arrow < ARROWS; arrow++) {
    const bearing = (2 * Math.PI * arrow) / ARROWS + 0.1;
    const offset = [AWAY * Math.cos(bearing), options.thrust ? 8 : 0, AWAY * Math.sin(bearing)];
    misses.push(await shootAt(mob(name, add(FEET, offset), options), 1 + (arrow % 4), start));
  }
  rows.push([`${name} that ${doing}`, ARROWS, Math.max(...misses)]);
}
console.log(
  formatTable(
    [`on ${version}, ${AWAY} blocks away`, 'arrows', 'worst miss'],
    rows.map(([name, count, miss]) => [name, count, miss.toFixed(3)]),
  ),
);
process.exit(rows.every(([, , miss]) => miss < MOST_MISS) ? 0 : 1);

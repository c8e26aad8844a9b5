// The example bot, in a process of its own, shoots at a player who stands, walks and sprints. It is
// then knocked back, and must shoot on. Run it with `npm run test:bot`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatTable } from '../bench/table.js';
import { addBowRules, giveBow, introduce, startServer, watch } from './server.js';

const [version = '1.21.1'] = process.argv.slice(2);
const example = new URL('../../web/examples/mineflayer/', import.meta.url);
const { createBot } = createRequire(example)('mineflayer');
/** A player is 0.6 wide, and an arrow hits from 0.3 beyond that. */
const REACH = 0.6;

setTimeout(() => {
  console.error('The duel did not end.');
  process.exit(1);
}, 150_000);

const server = await startServer(version);
const port = server.listeningPort;
async function join(start) {
  const arrival = once(server, 'newPlayer');
  const client = start();
  const [player] = await arrival;
  const seen = watch(player);
  await once(player, 'spawned');
  return { client, player, seen };
}

const runner = await join(() =>
  createBot({ host: '127.0.0.1', port, username: 'Runner', version }),
);
const archer = await join(() =>
  spawn(process.execPath, ['main.js', '127.0.0.1', port, 'Runner'], {
    cwd: example,
    stdio: 'inherit',
  }),
);
process.on('exit', () => archer.client.kill());
archer.client.on('exit', () => {
  console.error('The bot died.');
  process.exit(1);
});
await sleep(3000);
introduce(server, runner.player, archer.player);
giveBow(server, archer.player);

let arrows = [];
addBowRules(version, archer.player, archer.seen, runner.seen, (arrow) => arrows.push(arrow));

/** The runner crosses 25 blocks east of the archer. */
async function round(name, keys, before) {
  await before?.();
  runner.client.clearControlStates();
  await runner.player.teleport(archer.player.position.offset(25, 0, keys.length > 0 ? 30 : 5));
  await sleep(500);
  await runner.client.look(0, 0, true);
  for (const key of keys) runner.client.setControlState(key, true);
  // Arrows that were aimed before it got going do not count.
  await sleep(3500);
  arrows = [];
  await sleep(8000);
  const misses = arrows.map(({ miss }) => miss);
  return { name, misses, ranges: arrows.map(({ range }) => range) };
}

async function knockBack() {
  const before = archer.player.position.clone();
  const velocity = { x: 3200, y: 3200, z: -1600 };
  const parts = { velocityX: velocity.x, velocityY: velocity.y, velocityZ: velocity.z };
  archer.player._client.write('entity_velocity', {
    entityId: archer.player.id,
    velocity,
    ...parts,
  });
  await sleep(2000);
  if (!(archer.player.position.distanceTo(before) > 1))
    throw new Error('The knockback did not move the bot.');
}

const rounds = [
  await round('stands', []),
  await round('walks', ['forward']),
  await round('sprints', ['forward', 'sprint']),
  await round('walks, after a knockback', ['forward'], knockBack),
];
const spanOf = (values, digits) =>
  [Math.min, Math.max].map((end) => end(...values).toFixed(digits)).join(' to ');
console.log(
  formatTable(
    [`on ${version}, a player who`, 'arrows', 'blocks away', 'miss'],
    rounds.map(({ name, misses, ranges }) => [
      name,
      misses.length,
      spanOf(ranges, 0),
      spanOf(misses, 2),
    ]),
  ),
);
process.exit(
  rounds.every(({ misses }) => misses.length >= 4 && Math.max(...misses) < REACH) ? 0 : 1,
);

// The example's logic, on a bot that stands in for mineflayer and the server.
import { spawnSync } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { archer } from '../../web/examples/mineflayer/archer.js';
import { unmetNeed } from '../../web/examples/mineflayer/needs.js';
import { asSent, distanceToMiddle, throwItem } from './support/minecraft.js';
import { addScaled } from './support/vectors.js';

const PING_TICKS = 2;

/** Plays 100 ticks against a player who runs straight, and returns each arrow's miss. */
function play(player, { heldItem = { name: 'bow' }, inSight = true, spoil, walls = [] } = {}) {
  const entity = { position: [0, 64, 0], velocity: [0, -0.0784, 0], onGround: true };
  const arrows = [];
  let [tick, drawnAt, looking, sent] = [0];
  const after = (ticks) => ({
    ...player,
    position: addScaled(player.position, player.velocity, ticks),
  });
  const bot = Object.assign(new EventEmitter(), {
    version: '1.21.11',
    entity,
    heldItem,
    // Each wall is the plane at its x, up to its top.
    world: {
      raycast: (from, direction, range) =>
        walls.find(({ x, top }) => {
          const way = (x - from[0]) / direction[0];
          return way >= 0 && way <= range && from[1] + way * direction[1] < top;
        }),
    },
    player: { ping: 50 * PING_TICKS },
    players: {},
    look(yaw, pitch) {
      looking = asSent({ yaw, pitch });
    },
    activateItem() {
      drawnAt = tick;
    },
    deactivateItem() {
      let miss = Infinity;
      for (let time = 0; time < 140; time += 0.01) {
        const arrow = throwItem('bow', { drawTicks: tick - drawnAt }, entity, sent, time);
        if (walls.some(({ x, top }) => Math.abs(arrow[0] - x) < 0.03 && arrow[1] < top)) break;
        miss = Math.min(miss, distanceToMiddle(arrow, after(tick + PING_TICKS), time));
      }
      arrows.push(miss);
    },
  });
  archer(bot, 'Runner');
  for (; tick < 100; tick++) {
    // The server sends a position every other tick, and no velocity.
    const seen = { ...after(tick - (tick % 2)), velocity: [0, 0, 0] };
    bot.players.Runner = { entity: inSight ? seen : undefined };
    bot.entity = { ...entity };
    if (tick >= 30 && tick < 35) spoil?.(bot.entity, seen);
    bot.emit('physicsTick');
    sent = looking;
  }
  return arrows;
}

const sprinter = { position: [35, 66, -15], velocity: [-0.1, 0, 0.26], height: 1.8 };

test('every arrow hits a sprinting player', () => {
  const misses = play(sprinter);
  expect(misses).toHaveLength(4);
  // The search above steps 0.03 blocks at a time.
  expect(Math.max(...misses)).toBeLessThan(0.03);
});

test('it lobs its arrows over a wall', () => {
  const standing = { ...sprinter, velocity: [0, 0, 0] };
  const misses = play(standing, { walls: [{ x: 12, top: 75 }] });
  expect(misses).toHaveLength(4);
  expect(Math.max(...misses)).toBeLessThan(0.03);
});

test.each([
  ['behind a wall that no arrow can pass', sprinter, { walls: [{ x: 12, top: 320 }] }],
  ['out of range', { ...sprinter, position: [300, 64, 0] }, {}],
  ['out of sight', sprinter, { inSight: false }],
  ['there, but the hand is empty', sprinter, { heldItem: null }],
])('it holds fire when the player is %s', (_, player, options) => {
  expect(play(player, options)).toEqual([]);
});

const BAD = [Number.NaN, 64, 0];
test.each([
  ['its own position', (own) => Object.assign(own, { position: BAD })],
  ['its own velocity', (own) => Object.assign(own, { velocity: BAD })],
  ["the player's position", (_, seen) => Object.assign(seen, { position: BAD })],
])('it shoots on after %s was NaN', (_, spoil) => {
  const misses = play(sprinter, { spoil });
  expect(misses).toHaveLength(3);
  expect(Math.max(...misses)).toBeLessThan(0.03);
});

test.each([
  ['20.20.2', '4.39.0', 'Node 22'],
  ['22.1.0', '4.25.0', 'mineflayer 4.39'],
  ['22.1.0', '4.4.0', 'mineflayer 4.39'],
  ['22.1.0', undefined, 'npm install'],
  ['22.1.0', '4.39.0', 'nothing'],
  ['24.0.0', '4.100.1', 'nothing'],
])('with Node %s and mineflayer %s, it asks for %s', (node, mineflayer, need) => {
  expect(unmetNeed(node, mineflayer) ?? 'nothing').toContain(need);
});

test('without a host, it only prints its usage', () => {
  const main = 'web/examples/mineflayer/main.js';
  const { status, stderr } = spawnSync(process.execPath, [main], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Usage:')]);
});

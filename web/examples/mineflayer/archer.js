import { tracker } from 'leadshot';
import { inMotion, minecraft } from 'leadshot/minecraft';
import { wallsOf } from './walls.js';

/**
 * @typedef {import('leadshot/minecraft').Shooter} Shooter
 * @typedef {import('leadshot/minecraft').TargetEntity} TargetEntity
 * @typedef {object} Bot What this uses of a mineflayer bot.
 * @property {string} version
 * @property {Shooter} entity
 * @property {import('./walls.js').World} world
 * @property {{ ping?: number }} [player]
 * @property {Record<string, { entity?: TargetEntity } | undefined>} players
 * @property {{ name: string } | null} heldItem
 * @property {(event: 'physicsTick', listener: () => void) => unknown} on
 * @property {(yaw: number, pitch: number, force: boolean) => unknown} look
 * @property {() => void} activateItem
 * @property {() => void} deactivateItem
 */

const TICK_MS = 50;
/** A full draw takes 20, and the server may count a few fewer than the bot. */
const DRAW_TICKS = 23;

/**
 * Mineflayer's numbers come from the network, and can be NaN for a while.
 * @param {object | undefined} vector
 */
const isSound = (vector = {}) => Object.values(vector).every((part) => Math.abs(part) < 1e9);

/**
 * Makes a bot shoot at a player, whenever it holds a bow and an arrow can get there.
 * @param {Bot} bot
 * @param {string} username
 */
export function archer(bot, username) {
  const bow = minecraft('bow', { version: bot.version });
  // Mineflayer's velocity of another player is stale, so it is estimated from the positions.
  const track = tracker();
  const blocked = wallsOf(bot);
  let tick = 0;
  let drawnFor = 0;
  let onTarget = false;

  bot.on('physicsTick', () => {
    tick++;
    const entity = bot.players[username]?.entity;
    const vectors = [entity?.position, bot.entity.position, bot.entity.velocity];
    if (!entity || bot.heldItem?.name !== 'bow' || !vectors.every(isSound)) {
      track.reset();
      drawnFor = 0;
      onTarget = false;
      return;
    }
    // A look goes to the server at the end of its tick, so this lets go along the last one.
    if (onTarget && drawnFor >= DRAW_TICKS) {
      bot.deactivateItem();
      drawnFor = 0;
    } else if (drawnFor++ === 0) {
      bot.activateItem();
    }

    track.add(tick, entity.position);
    const { position, velocity } = track.at(tick);
    // A jump is over before the arrow arrives, so the lead is level.
    const target = { position, velocity: { ...velocity, y: 0 }, height: entity.height };
    const shot = bow.aimAt(inMotion(bot.entity), target, {
      delay: 1 + (bot.player?.ping ?? 0) / TICK_MS,
      blocked,
    });
    const { yaw, pitch } = bow.mineflayer(shot);
    bot.look(yaw, pitch, true);
    onTarget = shot.hit;
  });
}

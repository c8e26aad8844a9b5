// An archer for a server of your own. docs/minecraft.md says how to run it.
import { createRequire } from 'node:module';
import { archer } from './archer.js';
import { unmetNeed } from './needs.js';

/** @param {string} message */
function quit(message) {
  console.error(message);
  process.exit(2);
}

const [host, port, username] = process.argv.slice(2);
if (username === undefined) quit('Usage: node main.js <host> <port> <player to shoot at>');

// Mineflayer is no dependency of this project, since it takes 500 MB.
const require = createRequire(import.meta.url);
function installedVersion() {
  try {
    return require('mineflayer/package.json').version;
  } catch {
    return undefined;
  }
}
const need = unmetNeed(process.versions.node, installedVersion());
if (need) quit(need);

const bot = require('mineflayer').createBot({ host, port: Number(port), username: 'Archer' });
bot.once('spawn', () => archer(bot, username));
bot.on('kicked', console.error);
bot.on('error', console.error);

// Installs the example bot as its docs say, and runs it against a real server on localhost.
import { delimiter, join } from 'node:path';
import { MINEFLAYER, NODE } from '../web/examples/mineflayer/needs.js';
import { ensureDependencies } from './lib/dependencies.mjs';
import { findIn } from './lib/programs.mjs';
import { run } from './lib/shell.mjs';
import { ensureNode } from './lib/toolchain.mjs';

ensureDependencies();
await (await import('./lib/package.mjs')).buildPackage();
const bin = ensureNode(NODE);
const env = { ...process.env, PATH: [bin, process.env.PATH].join(delimiter) };
for (const [folder, name] of [
  ['web/examples/mineflayer', `mineflayer@^${MINEFLAYER}`],
  ['build/server', 'flying-squid@~1.12'],
]) {
  run(
    findIn([bin], 'npm') ?? 'npm',
    ['install', '--prefix', folder, '--no-save', '--loglevel=error', name],
    { env },
  );
}
run(join(bin, 'node'), ['tests/bot/duel.js', ...process.argv.slice(2)], { env, stdio: 'inherit' });

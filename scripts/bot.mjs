// Installs the example bot as its docs say, and runs it against servers on localhost.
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
for (const args of [
  ['tests/bot/hunt.js', '1.21.9'],
  ['tests/bot/hunt.js', '26.1'],
  ['tests/bot/duel.js', ...process.argv.slice(2)],
])
  run(join(bin, 'node'), args, { env, stdio: 'inherit' });

// Installs what is missing, builds the site, and serves it on PORT. `--watch` rebuilds and reloads it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { liveReload } from './lib/live-reload.mjs';
import { buildPackage } from './lib/package.mjs';
import { serveOnFreePort } from './lib/server.mjs';
import { announce, root } from './lib/shell.mjs';
import { SITE, writeSite } from './lib/site.mjs';

const port = process.env.PORT || '8080';
if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  announce(`PORT must be a whole number from 0 to 65535, got "${port}".`);
  process.exit(1);
}

await buildPackage();
await writeSite();
const live = process.argv.includes('--watch') ? liveReload(SITE) : undefined;
const { url } = await serveOnFreePort(SITE, Number(port), live?.handle);
if (live) {
  const { watch } = await import('chokidar');
  /** @type {Set<string>} */
  const changed = new Set();
  let running = Promise.resolve();
  const rebuild = async () => {
    const parts = [...changed];
    changed.clear();
    if (parts.length === 0) return;
    // In a process of its own, since a build that fails exits.
    const [status] = await once(fork(join(root, 'scripts', 'rebuild.mjs'), parts), 'exit');
    announce(status === 0 ? 'Rebuilt.' : 'The build failed. Save again to retry.');
    if (status === 0) live.reload();
  };
  const options = { cwd: root, ignoreInitial: true, ignored: /generated|node_modules/ };
  watch(['cpp', 'web', 'docs'], options).on('all', (_, file) => {
    changed.add(file.startsWith('docs') ? 'docs' : 'code');
    running = running.then(rebuild);
  });
}
console.log(`\nThe demo is at ${url}\nPress Ctrl+C to stop.`);

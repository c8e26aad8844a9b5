// Rebuilds when a source changes, and has the open pages load again.
import { existsSync, readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';

const EVENTS = '/leadshot-rebuilt';
const LISTENER = `<script>new EventSource('${EVENTS}').onmessage = () => location.reload();</script>`;
/** Milliseconds. An editor saves a file in several steps. */
const SETTLE = 100;
const SOURCE = /^[^.].*\.([ch]pp|ts|m?js|css|html|svg|png|md|txt)$/;

/**
 * @param {string} folder That is served.
 * @returns {{ handle: import('./server.mjs').Handler, reload(): void }}
 */
export function liveReload(folder) {
  /** @type {Set<import('node:http').ServerResponse>} */
  const pages = new Set();
  return {
    handle(request, response) {
      // The URL parser has resolved any `..`, so the file is inside the folder.
      const { pathname } = new URL(`http://localhost${request.url}`);
      if (pathname === EVENTS) {
        response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
        pages.add(response.on('close', () => pages.delete(response)));
        return true;
      }
      const file = join(folder, pathname.replace(/\/$/, '/index.html'));
      if (!file.endsWith('.html') || !existsSync(file)) return false;
      response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8' });
      response.end(readFileSync(file, 'utf8') + LISTENER);
      return true;
    },
    reload() {
      for (const page of pages) page.write('data: rebuilt\n\n');
    },
  };
}

/**
 * Calls `rebuild` with the parts whose sources have changed, one call at a time.
 * @param {Record<string, string>} sources The part that each folder belongs to.
 * @param {(parts: string[]) => Promise<void>} rebuild
 * @returns {() => void} Stops watching.
 */
export function watchSources(sources, rebuild) {
  /** @type {Set<string>} */
  const changed = new Set();
  let running = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const next = async () => {
    const parts = [...changed];
    changed.clear();
    if (parts.length > 0) await rebuild(parts);
  };
  // Node 20 loses a file that an editor replaces, unless its own folder is watched.
  const watchers = Object.entries(sources).flatMap(([source, part]) =>
    foldersIn(source).map((folder) =>
      watch(folder, (_, file) => {
        if (!SOURCE.test(file ?? '')) return;
        changed.add(part);
        clearTimeout(timer);
        timer = setTimeout(() => {
          running = running.then(next);
        }, SETTLE);
      }),
    ),
  );
  return () => {
    for (const watcher of watchers) watcher.close();
  };
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function foldersIn(folder) {
  const inner = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !/^(generated|node_modules)$/.test(entry.name),
  );
  return [folder, ...inner.flatMap(({ name }) => foldersIn(join(folder, name)))];
}

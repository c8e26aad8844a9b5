// Has the open pages load again after a rebuild.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const EVENTS = '/leadshot-rebuilt';
const LISTENER = `<script>new EventSource('${EVENTS}').onmessage = () => location.reload();</script>`;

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

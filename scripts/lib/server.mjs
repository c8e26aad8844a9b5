// Serves a folder to this machine alone.
import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * Returns whether it has answered.
 * @typedef {(request: import('node:http').IncomingMessage, response: import('node:http').ServerResponse) => boolean} Handler
 */

/**
 * @param {string} folder
 * @param {{ port?: number, headers?: Record<string, string>, handle?: Handler }} [options] Port 0 is any free one.
 * @returns {Promise<{ url: string, close(): void }>}
 */
export async function serve(folder, { port = 0, headers = {}, handle } = {}) {
  const { default: sirv } = await import('sirv');
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!handle?.(request, response)) files(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Takes any free port if this one is in use.
 * @param {string} folder
 * @param {number} port
 * @param {Handler} [handle]
 */
export function serveOnFreePort(folder, port, handle) {
  return serve(folder, { port, handle }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    console.error(`Port ${port} is in use, so this is another.`);
    return serve(folder, { handle });
  });
}

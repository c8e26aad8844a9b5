// Firefox and WebKit behind one small interface: goto, evaluate, drag, screenshot and close.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../scripts/lib/programs.mjs';

const WINDOW = { width: 1280, height: 800 };

function need(...names) {
  const found = findProgram(...names);
  if (!found) throw new Error(`${names[0]} is not on PATH. CONTRIBUTING.md lists what to install.`);
  return found;
}

export async function firefox() {
  const { launch } = await import('puppeteer-core');
  const executablePath = need('firefox-esr', 'firefox');
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, ...args) => page.evaluate(run, ...args),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, over plain WebDriver. It has no headless mode, so it gets a virtual screen. */
export async function webkit() {
  const port = await freePort();
  const args = ['-a', '-s', '-screen 0 1400x1000x24', need('WebKitWebDriver'), `--port=${port}`];
  const driver = spawn(need('xvfb-run'), args, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid);
  async function call(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let left = 300; left > 0 && !(await call('GET', '/status').catch(() => false)); left--)
      await sleep(100);
    const capabilities = { alwaysMatch: { timeouts: { script: 110_000 } } };
    const { sessionId } = await call('POST', '/session', { capabilities });
    const post = (path, body) => call('POST', `/session/${sessionId}/${path}`, body);
    await post('window/rect', WINDOW);
    const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
    return {
      goto: (url) => post('url', { url }),
      evaluate: (run, ...values) =>
        post('execute/sync', { script: `return (${run})(...arguments)`, args: values }),
      drag(from, to) {
        const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
        const actions = [moveTo(from), down, moveTo(to), up];
        return post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      screenshot: async () =>
        Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
      close: () => call('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

// The installed package in a real browser, under a content security policy.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { expectHit, expectPlayed, IMPORTS, PLAY, SHOOT } from '../js/support/game.js';
import { useProject } from '../js/support/scratch.js';
import { useSite } from './support/pages.js';

const project = useProject();
const site = useSite((folder) => {
  cpSync(join(project.folder, 'node_modules/leadshot/dist'), folder, { recursive: true });
});

const html = (body) => `<!doctype html><link rel="icon" href="solver.wasm">${body}`;
const SCRIPT_TAG = '<script src="leadshot.min.js"></script>';

/** Opens a page, and returns what its scripts put in the global `report`. */
async function reportOf(body) {
  site.write('index.html', html(body));
  const page = await site.open('index.html');
  return page.evaluate(() => globalThis.report);
}

describe.each([
  {
    bundler: 'Vite',
    build() {
      project.write('index.html', html('<script type="module" src="src/index.js"></script>'));
      project.tool('vite', 'build', '--base=./');
    },
  },
  {
    bundler: 'webpack',
    build() {
      const webpack = JSON.stringify(join(root, 'node_modules/webpack'));
      const errors = project.node(
        'build.cjs',
        `require(${webpack})({ mode: 'production', output: { clean: true } }, (error, stats) => {
          console.log(JSON.stringify(error?.message ?? stats.toJson().errors));
        });`,
      );
      expect(errors).toEqual([]);
      project.write('dist/index.html', html('<script src="main.js"></script>'));
    },
  },
])('$bundler', ({ bundler, build }) => {
  async function bundled(source) {
    project.write('src/index.js', source);
    build();
    cpSync(join(project.folder, 'dist'), join(site.folder, bundler), { recursive: true });
    cpSync(join(site.folder, 'solver.wasm'), join(site.folder, bundler, 'solver.wasm'));
    const page = await site.open(`${bundler}/index.html`);
    return page.evaluate(() => globalThis.report);
  }

  test('bundles entry points that hit and share one instance', async () => {
    expectPlayed(await bundled(`${IMPORTS}\nglobalThis.report = ${PLAY};`));
  });

  test('bundles a worker that hits, and keeps a bare import of the figure', async () => {
    project.write('src/worker.js', `${IMPORTS}\npostMessage(${PLAY});`);
    const [played, element] = await bundled(
      `import 'leadshot/figure';
      const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
      globalThis.report = new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve([data, typeof customElements.get('leadshot-figure')]);
      });`,
    );
    expectPlayed(played);
    expect(element).toBe('function');
  });
});

test('a script tag gives the global leadshot, which hits', async () => {
  site.write('game.js', `var report = ${SHOOT};`);
  expectHit(await reportOf(`${SCRIPT_TAG}<script src="game.js"></script>`));
});

test('the ES modules load with no bundler', async () => {
  const imports = IMPORTS.replace("'leadshot'", "'./index.js'").replace(
    /leadshot(\/\w+)/g,
    '.$1.js',
  );
  site.write('game.js', `${imports}\nglobalThis.report = ${PLAY};`);
  expectPlayed(await reportOf('<script type="module" src="game.js"></script>'));
});

test('a second script tag adds `level`', async () => {
  site.write(
    'game.js',
    `const blocked = leadshot.level([{ type: 'box', center: [20, 0], size: [1, 30] }]);
    const bow = leadshot.launcher({ speed: 30 });
    var report = [{}, { blocked }].map((options) => bow.aim([0, 0], [40, 0], options).time > 3);`,
  );
  const tags = ['leadshot-level.min.js', 'game.js'].map(
    (file) => `<script src="${file}"></script>`,
  );
  expect(await reportOf(SCRIPT_TAG + tags.join(''))).toEqual([false, true]);
});

test('a classic worker hits with a physics that the page has sent to it', async () => {
  site.write(
    'worker.js',
    `importScripts('leadshot.min.js');
    onmessage = ({ data }) => postMessage(${SHOOT.replace(/leadshot.continuous\(.*?\)/, 'data')});`,
  );
  site.write(
    'game.js',
    `const worker = new Worker('worker.js');
    worker.postMessage(leadshot.continuous({ drag: 0.1 }));
    var report = new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data); });`,
  );
  expectHit(await reportOf(`${SCRIPT_TAG}<script src="game.js"></script>`));
});

test('init takes a module that was compiled from solver.wasm as it streamed in', async () => {
  site.write(
    'game.js',
    `var report = WebAssembly.compileStreaming(fetch('solver.wasm')).then((module) => {
      WebAssembly.Module = undefined;
      leadshot.init(module);
      return ${SHOOT};
    });`,
  );
  expectHit(await reportOf(`${SCRIPT_TAG}<script src="game.js"></script>`));
});

describe('under a policy that forbids WebAssembly', () => {
  const FORBID = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;
  const ADVICE = /Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy/;
  const outcomeOf = async (call) => {
    site.write('game.js', `var report = (async () => ${call})().catch(({ message }) => message);`);
    return reportOf(`${FORBID}${SCRIPT_TAG}<script src="game.js"></script>`);
  };

  test('the first shot says what to add to the policy', async () => {
    expect(await outcomeOf(SHOOT)).toMatch(ADVICE);
  });

  test('a module that a worker has compiled still serves init', async () => {
    site.write(
      'worker.js',
      "WebAssembly.compileStreaming(fetch('solver.wasm')).then(postMessage);",
    );
    const module = `(await new Promise((resolve) => { new Worker('worker.js').onmessage = resolve; })).data`;
    expectHit(await outcomeOf(`(leadshot.init(${module}), ${SHOOT})`));
  });
});

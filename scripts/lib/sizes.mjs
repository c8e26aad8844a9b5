// What each way of importing the package weighs in a game, bundled, minified and gzipped.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { addOns } from './entries.mjs';
import { root } from './shell.mjs';

/**
 * @typedef {object} Import
 * @property {string} name
 * @property {string} holds
 * @property {number} limit In kB.
 * @property {string} [source] Of a game that uses it. Without one, it is the script tag.
 */

const LITE = "export { launcher, stepped } from 'leadshot/lite';";

/** @param {string} name The first comment of its index.ts says what it holds. */
function addOn(name) {
  const index = readFileSync(join(root, 'web', 'src', 'features', name, 'index.ts'), 'utf8');
  return {
    name: `with \`leadshot/lite/${name}\``,
    holds: index.match(/(?<= \* ).*(?=\.)/)?.[0] ?? '',
    limit: 70,
    source: `${LITE} export * from 'leadshot/lite/${name}';`,
  };
}

/** @type {Import[]} */
export const IMPORTS = [
  {
    name: '`launcher` and `stepped` from `leadshot/lite`',
    holds: 'The core',
    limit: 45,
    source: LITE,
  },
  ...addOns().map(addOn),
  {
    name: '`launcher` and `stepped` from `leadshot`',
    holds: 'All that a launcher can do',
    limit: 135,
    source: "export { launcher, stepped } from 'leadshot';",
  },
  {
    name: '`tracker` from `leadshot`',
    holds: "The tracker, on the core's WebAssembly",
    limit: 45,
    source: "export { tracker } from 'leadshot';",
  },
  {
    name: '`rapier` from `leadshot/engines`',
    holds: "One preset, on the core's WebAssembly",
    limit: 45,
    source: "export { rapier } from 'leadshot/engines';",
  },
  {
    name: '`launcher`, `stepped` and `init` from `leadshot/external`',
    holds: 'All that a launcher can do, with no WebAssembly',
    limit: 25,
    source: "export { init, launcher, stepped } from 'leadshot/external';",
  },
  {
    name: 'All of `leadshot/external`',
    holds: 'The exports of `leadshot` and `level`, with no WebAssembly',
    limit: 30,
    source: "export * from 'leadshot/external';",
  },
  {
    name: '`leadshot` with `leadshot/level`',
    holds: 'All that a launcher can do, in a level',
    limit: 150,
    source:
      "export { launcher, stepped, colliding } from 'leadshot'; export * from 'leadshot/level';",
  },
  { name: '`dist/leadshot.min.js`', holds: 'All of `leadshot`, for a script tag', limit: 150 },
];

/** @type {Record<string, (source: string) => Promise<string>>} */
export const BUNDLERS = {
  async esbuild(contents) {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: root },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
      tsconfigRaw: {},
    });
    return outputFiles[0].text;
  },
  async Vite(contents) {
    const { build } = await import('vite');
    const input = join(root, 'game.js');
    /** @type {import('vite').Plugin} */
    const game = {
      name: 'game',
      resolveId: (id) => (id === input ? id : null),
      load: (id) => (id === input ? contents : null),
    };
    const built = await build({
      root,
      configFile: false,
      logLevel: 'silent',
      plugins: [game],
      build: { write: false, rollupOptions: { input, preserveEntrySignatures: 'strict' } },
    });
    return /** @type {import('vite').Rollup.RollupOutput} */ (built).output[0].code;
  },
};

/**
 * In kB.
 * @param {Import} imported
 * @param {string} bundler A key of BUNDLERS.
 */
export async function weigh({ source }, bundler) {
  const script = join(root, 'dist', 'leadshot.min.js');
  return gzipSync(source ? await BUNDLERS[bundler](source) : readFileSync(script)).length / 1000;
}

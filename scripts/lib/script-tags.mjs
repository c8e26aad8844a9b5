// The bundles for script tags. Each has all that it needs in one module, which packs better.
import { join } from 'node:path';
import { listParts, partSources } from './inline.mjs';
import { root } from './shell.mjs';

/** @type {import('esbuild').Plugin} The level's script takes what has state from the main one. */
const shareState = {
  name: 'share-state',
  setup(build) {
    build.onResolve({ filter: /\/(add-ons|frames|internal|pending|solver|waiting)\.js$/ }, () => ({
      path: join(root, 'web', 'src', 'script-shared.ts'),
    }));
  },
};

/**
 * Makes an import of `leadshot/level` turn it on, as in the package.
 * @param {string} contents The source of that module.
 * @returns {import('esbuild').Plugin}
 */
const enableLevel = (contents) => ({
  name: 'enable-level',
  setup(build) {
    const resolveDir = join(root, 'web', 'src');
    build.onResolve({ filter: /^leadshot\/level$/ }, ({ path }) => ({ path, namespace: 'add-on' }));
    build.onLoad({ filter: /./, namespace: 'add-on' }, () => ({ contents, resolveDir }));
  },
});

/**
 * @param {string} wasm The folder of a WebAssembly build.
 * @param {string} outdir
 * @param {import('esbuild').BuildOptions} common
 * @param {string} levelSource The source of `leadshot/level`.
 */
export async function bundleScripts(wasm, outdir, common, levelSource) {
  const { build } = await import('esbuild');
  const unpacker = join(wasm, 'parts', 'unpack.wasm');
  /** @type {(source: string, file: string, part: string, code: string, ...more: import('esbuild').Plugin[]) => Promise<unknown>} */
  const write = (source, file, part, code, ...more) =>
    build({
      ...common,
      entryPoints: [source],
      outfile: join(outdir, file),
      format: 'iife',
      minify: true,
      // Gzip finds no repeats across the long text, so that comes before all the code.
      inject: ['part:first'],
      plugins: [listParts(() => part, { [part]: code, first: `import 'part:${part}';` }), ...more],
    });
  const { core, level } = partSources(
    { core: join(wasm, 'solver-script.wasm'), level: join(wasm, 'solver-script-level.wasm') },
    unpacker,
    './bytes.js',
  );
  const whole = partSources({ core: join(wasm, 'solver.wasm') }, unpacker, './bytes.js').core;
  await write('web/src/script-tag.ts', 'leadshot.min.js', 'core', core);
  await write('web/src/script-level.ts', 'leadshot-level.min.js', 'level', level, shareState);
  await write(
    'web/figure/script-tag.ts',
    'leadshot-figure.js',
    'core',
    whole,
    enableLevel(levelSource),
  );
}

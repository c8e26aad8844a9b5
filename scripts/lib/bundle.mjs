// Bundles the package from the TypeScript and a WebAssembly build. core.js has all the logic, and
// parts/ the WebAssembly. An entry point only puts them together.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { addOns, entryPoints } from './entries.mjs';
import { inWhole, partsInOrder } from './features.mjs';
import { listParts, partSources } from './inline.mjs';
import { bundleScripts } from './script-tags.mjs';
import { announce, root, runPackage } from './shell.mjs';
import { shortNames } from './short-names.mjs';
import { split } from './split.mjs';

/**
 * Leaves imports of the shared core, of the parts and of other entry points to their own files.
 * @param {string} top The way from the bundle to the package's folder.
 * @param {string} extension
 * @returns {import('esbuild').Plugin}
 */
function importShared(top, extension) {
  return {
    name: 'import-shared',
    setup(build) {
      const shared = /\/internal\.js$|^\.\/engines\/|^leadshot(\/|$)|^part:/;
      build.onResolve({ filter: shared }, ({ path }) => {
        const entry = path.endsWith('/internal.js') ? 'core' : (path.split('/')[1] ?? 'index');
        const file = entry === 'level' ? 'lite/level' : entry;
        const name = path.startsWith('part:') ? path.replace(':', 's/') : file;
        return { path: `${top}/${name}${extension}`, external: true, sideEffects: false };
      });
    },
  };
}

/** @param {string} part */
const alone = (part) => part;

/** @param {string} name */
function addOnSource(name) {
  return `import addOn from './features/${name}/index.js';
    import { enable } from './internal.js';
    export * from './features/${name}/index.js';
    enable(addOn);`;
}

/**
 * @param {string} wasm The folder of a WebAssembly build.
 * @param {string} outdir
 */
export async function bundle(wasm, outdir) {
  split(wasm);
  announce(`Bundling ${outdir}`);
  const { build } = await import('esbuild');
  rmSync(join(root, outdir), { recursive: true, force: true });
  /** @type {import('esbuild').BuildOptions} */
  const common = {
    absWorkingDir: root,
    bundle: true,
    target: 'es2022',
    logLevel: 'error',
    ...(await shortNames()),
  };
  const files = [...partsInOrder().keys(), 'launcher'].map((name) => [
    name,
    join(wasm, 'parts', `${name}.wasm`),
  ]);
  const unpacker = join(wasm, 'parts', 'unpack.wasm');
  const parts = partSources(Object.fromEntries(files), unpacker, './internal.js');
  const { external, lite, ...entries } = entryPoints();

  for (const format of /** @type {const} */ (['esm', 'cjs'])) {
    const extension = format === 'esm' ? '.js' : '.cjs';
    // With platform node, esbuild marks a CommonJS bundle's names for Node's own `import`.
    const platform = format === 'esm' ? 'neutral' : 'node';
    /** @type {(name: string, options: import('esbuild').BuildOptions) => Promise<unknown>} */
    const write = (name, { plugins = [], ...options }) =>
      build({
        ...{ ...common, format, platform, outfile: join(outdir, name + extension), ...options },
        plugins: [...plugins, importShared(name.includes('/') ? '..' : '.', extension)],
      });
    /** @param {string} contents */
    const from = (contents) => ({ stdin: { contents, resolveDir: join(root, 'web', 'src') } });
    await Promise.all([
      write('core', {
        ...from("export * from './internal.ts';"),
        // Turns the layout's constants into literals, which the JIT need not load.
        minifySyntax: true,
      }),
      write('external', { entryPoints: [external], plugins: [listParts(inWhole, {})] }),
      ...Object.entries(entries).map(([name, source]) =>
        write(name, { entryPoints: [source], plugins: [listParts(inWhole)] }),
      ),
      write('lite', { entryPoints: [lite], plugins: [listParts(alone)] }),
      ...addOns().map((name) =>
        write(`lite/${name}`, { ...from(addOnSource(name)), plugins: [listParts(alone)] }),
      ),
      ...Object.entries(parts).map(([name, source]) =>
        write(`parts/${name}`, { ...from(source), minify: true }),
      ),
    ]);
  }
  await bundleScripts(wasm, outdir, common, addOnSource('level'));
  for (const file of ['solver.wasm', 'solver-lite.wasm'])
    copyFileSync(join(wasm, file), join(root, outdir, file));
}

/**
 * TypeScript tells ESM types from CommonJS ones by the nearest package.json. The ESM ones only
 * pass the others on, since two copies of a class would be two types to a project that uses both.
 */
export function writeTypes() {
  announce('Writing types');
  runPackage('tsc', ['-p', 'tsconfig.types.json']);
  const types = join(root, 'dist', 'types');
  writeFileSync(join(types, 'cjs', 'package.json'), '{ "type": "commonjs" }\n');
  const features = addOns().map((name) => `web/src/features/${name}/index.ts`);
  for (const source of [...Object.values(entryPoints()), ...features]) {
    const { dir, name } = posix.parse(posix.relative('web', source));
    const original = posix.relative(`esm/${dir}`, `cjs/${dir}/${name}.js`);
    mkdirSync(join(types, 'esm', dir), { recursive: true });
    writeFileSync(join(types, 'esm', dir, `${name}.d.ts`), `export * from '${original}';\n`);
  }
}

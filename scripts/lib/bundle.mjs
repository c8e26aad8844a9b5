// Bundles the package from the TypeScript and a WebAssembly build.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { inlineSolver } from './inline.mjs';
import { announce, root, runPackage } from './shell.mjs';

const LITE = 'solver-lite.wasm';

/** The script-tag bundles. */
const SCRIPTS = [
  { source: 'web/src/script-tag.ts', file: 'leadshot.min.js', module: 'solver-script.wasm' },
  { source: 'web/figure/script-tag.ts', file: 'leadshot-figure.js' },
];

/** The source of each entry point in package.json, by the name of its bundle. */
function entryPoints() {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return Object.fromEntries(
    Object.values(exports)
      .filter((entry) => entry.import)
      .map(({ import: { types, default: file } }) => [
        file.replace(/^.\/dist\/(.*)\.js$/, '$1'),
        types.replace(/^.\/dist\/types\/esm(.*)\.d\.ts$/, 'web$1.ts'),
      ]),
  );
}

/**
 * Leaves imports of the shared core, and of other entry points, to the bundles beside this one.
 * @param {string} extension
 * @returns {import('esbuild').Plugin}
 */
function shareCore(extension) {
  return {
    name: 'share-core',
    setup(build) {
      build.onResolve({ filter: /\/internal\.js$|^leadshot(\/|$)/ }, ({ path }) => {
        const name = path.startsWith('.') ? 'core' : (path.split('/')[1] ?? 'index');
        return { path: `./${name}${extension}`, external: true };
      });
    },
  };
}

/**
 * Takes a module of web/src/lite in place of the one of its name in web/src.
 * @returns {import('esbuild').Plugin}
 */
function linkLite() {
  const sources = join(root, 'web', 'src');
  return {
    name: 'link-lite',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const wanted = join(resolveDir, path);
        const stand = join(sources, 'lite', `${basename(wanted, '.js')}.ts`);
        return dirname(wanted) === sources && existsSync(stand) ? { path: stand } : undefined;
      });
    },
  };
}

/**
 * @param {string} wasm The folder of a WebAssembly build.
 * @param {string} outdir
 */
export async function bundle(wasm, outdir) {
  announce(`Bundling ${outdir}`);
  const { build } = await import('esbuild');
  rmSync(join(root, outdir), { recursive: true, force: true });
  /** @type {import('esbuild').BuildOptions} */
  const common = { absWorkingDir: root, bundle: true, target: 'es2022', logLevel: 'error' };

  const { lite, ...sharing } = entryPoints();
  for (const format of /** @type {const} */ (['esm', 'cjs'])) {
    const extension = format === 'esm' ? '.js' : '.cjs';
    const module = { ...common, format, outdir, outExtension: { '.js': extension } };
    // With platform node, esbuild marks a CommonJS bundle's names for Node's own `import`.
    const platform = format === 'esm' ? 'neutral' : 'node';
    await build({
      ...module,
      platform,
      entryPoints: { core: 'web/src/internal.ts' },
      // Turns the layout's constants into literals, which the JIT need not load.
      minifySyntax: true,
      plugins: [inlineSolver(wasm)],
    });
    await build({
      ...module,
      platform,
      entryPoints: sharing,
      plugins: [shareCore(extension)],
    });
    await build({
      ...module,
      platform,
      entryPoints: { lite },
      minifySyntax: true,
      plugins: [linkLite(), inlineSolver(wasm, LITE)],
    });
  }
  for (const { source, file, module } of SCRIPTS) {
    await build({
      ...common,
      entryPoints: [source],
      outfile: join(outdir, file),
      format: 'iife',
      minify: true,
      plugins: [inlineSolver(wasm, module)],
    });
  }
  for (const file of ['solver.wasm', LITE])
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
  for (const source of Object.values(entryPoints())) {
    const folder = posix.dirname(posix.relative('web', source));
    const original = posix.relative(`esm/${folder}`, `cjs/${folder}/index.js`);
    mkdirSync(join(types, 'esm', folder), { recursive: true });
    writeFileSync(join(types, 'esm', folder, 'index.d.ts'), `export * from '${original}';\n`);
  }
}

// Writes the static site from a built dist/.
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { announce, root, runPackage } from './shell.mjs';
import { writeTarball } from './tarball.mjs';

export const SITE = join(root, 'build', 'site');
/** The games that run in a page. */
export const EXAMPLES = readdirSync(join(root, 'web', 'examples')).filter((name) =>
  existsSync(join(root, 'web', 'examples', name, 'index.html')),
);

/**
 * @param {string} source
 * @param {string} destination
 */
function copyPages(source, destination) {
  const filter = (/** @type {string} */ file) => !/\.(ts|js|mjs)$|examples.mineflayer/.test(file);
  cpSync(join(root, source), destination, { recursive: true, filter });
}

/**
 * @param {string[]} entryPoints
 * @param {string} outdir
 * @param {'iife' | 'esm'} format
 */
async function bundlePages(entryPoints, outdir, format) {
  const { build } = await import('esbuild');
  // With no tsconfig, 'leadshot' is the built package, as it is for its users.
  const options = { bundle: true, minify: true, target: 'es2022', tsconfigRaw: {} };
  await build({ ...options, absWorkingDir: root, entryPoints, outdir, format, logLevel: 'error' });
}

/**
 * The demo, the page for iframes, and the figure's script.
 * @param {string} folder
 */
export async function writeDemo(folder) {
  copyPages('web/demo', folder);
  for (const file of ['dist/leadshot-figure.js', 'node_modules/matter-js/build/matter.min.js']) {
    copyFileSync(join(root, file), join(folder, file.replace(/.*\//, '')));
  }
  await bundlePages(['web/demo/demo.ts', 'web/demo/embed.ts'], folder, 'iife');
}

/**
 * All the modules of an example in one text, its main one first.
 * @param {string} name
 */
function sourceOf(name) {
  const folder = join(root, 'web', 'examples', name);
  const modules = new Set([
    'main.ts',
    ...readdirSync(folder).filter((file) => file.endsWith('.ts')),
  ]);
  return [...modules]
    .map((file) => `// ---- ${file} ----\n\n${readFileSync(join(folder, file), 'utf8')}`)
    .join('\n');
}

/** @param {string} folder */
export async function writeExamples(folder) {
  const examples = join(folder, 'examples');
  copyPages('web/examples', examples);
  // As text, since servers send .ts as video.
  for (const name of EXAMPLES) writeFileSync(join(examples, name, 'source.txt'), sourceOf(name));
  const games = EXAMPLES.map((name) => `web/examples/${name}/main.ts`);
  await bundlePages(games, examples, 'esm');
  await bundlePages(['web/examples/theme.ts'], examples, 'iife');
}

/**
 * The README, the pages of docs/ and the API reference.
 * @param {string} folder
 */
export function writeDocs(folder) {
  runPackage('typedoc', [
    '--options',
    'scripts/typedoc/options.json',
    '--out',
    join(folder, 'docs'),
  ]);
}

export async function writeSite() {
  announce('Writing build/site');
  rmSync(SITE, { recursive: true, force: true });
  await writeDemo(SITE);
  await writeExamples(SITE);
  writeTarball(SITE);
  writeDocs(SITE);
}

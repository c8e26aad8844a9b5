// Loads an example's logic in Node, bundled as its page has it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { root } from '../../../scripts/lib/shell.mjs';

/** The exports of these modules of the example, in one object. */
export async function importExample(name, modules) {
  const folder = mkdtempSync(join(tmpdir(), 'leadshot-'));
  const outfile = join(folder, 'example.mjs');
  const contents = modules.map((module) => `export * from '${module}';`).join('\n');
  const stdin = { contents, resolveDir: join(root, 'web', 'examples', name) };
  try {
    buildSync({ stdin, outfile, bundle: true, format: 'esm', tsconfigRaw: {} });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

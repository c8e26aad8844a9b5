// These keep the bundles from growing unnoticed. Both have the WebAssembly in them.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

test('the script-tag bundle is at most 148 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/leadshot.min.js')).length).toBeLessThanOrEqual(148_000);
});

test('a launcher from leadshot/lite is at most 85 kB, bundled and gzipped', async () => {
  const stdin = { contents: "export { launcher, stepped } from 'leadshot/lite';", resolveDir: '.' };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(85_000);
});

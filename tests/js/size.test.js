import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

test('the script-tag bundle is at most 130 kB gzipped, WebAssembly included', () => {
  expect(gzipSync(readFileSync('dist/leadshot.min.js')).length).toBeLessThanOrEqual(130_000);
});

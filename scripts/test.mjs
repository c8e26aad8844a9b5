// Runs Catch2 and Jest's quick suite. Arguments go to Jest, which then runs alone, and takes tests
// from any suite: `npm test -- tests/js/walls`.
import { join } from 'node:path';
import { findChromium } from './lib/chromium.mjs';
import { compile } from './lib/cmake.mjs';
import { runJest } from './lib/jest.mjs';
import { buildPackage } from './lib/package.mjs';
import { announce, run } from './lib/shell.mjs';

const chosen = process.argv.slice(2);
const hasBrowser = findChromium() !== undefined;
if (!hasBrowser && process.env.LEADSHOT_REQUIRE_BROWSER) {
  announce('Failed: LEADSHOT_REQUIRE_BROWSER is set, and there is no Chromium.');
  process.exit(1);
}

await buildPackage();
if (chosen.length === 0) {
  const tests = join(compile('native'), 'leadshot_tests');
  announce('Running Catch2');
  run(tests, [], { stdio: 'inherit' });
  chosen.push('--selectProjects=quick');
}
await runJest(chosen);
if (!hasBrowser) announce('Skipped the browser tests: no Chromium on PATH or in CHROME_BIN.');

// Runs Catch2 and Jest. Arguments go to Jest, and then only Jest runs: `npm test -- tests/js/aim`.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { bundle } from './lib/bundle.mjs';
import { findChromium } from './lib/chromium.mjs';
import { compile } from './lib/cmake.mjs';
import { buildPackage } from './lib/package.mjs';
import { announce, root, run, runPackage } from './lib/shell.mjs';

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
}

// These take long to build, so a choice of other tests does without them.
const listed = spawnSync(join(root, 'node_modules/.bin/jest'), ['--listTests', ...chosen], {
  cwd: root,
  encoding: 'utf8',
});
if (listed.stdout.includes('lockstep.test.js')) {
  compile('native', 'leadshot_lockstep');
  await bundle(compile('wasm-scalar', 'solver', 'solver-lite'), 'build/dist-scalar');
}

announce('Running Jest');
const skip = hasBrowser ? [] : ['--testPathIgnorePatterns=tests/browser'];
runPackage('jest', [...chosen, ...skip], {
  stdio: 'inherit',
  env: { ...process.env, NODE_OPTIONS: '--experimental-vm-modules --no-warnings' },
});
if (!hasBrowser) announce('Skipped the browser tests: no Chromium on PATH or in CHROME_BIN.');

import { findChromium } from './scripts/lib/chromium.mjs';

const skipped = findChromium() ? [] : ['tests/browser'];
const project = (displayName, testRegex, ...others) => ({
  displayName,
  testRegex,
  testPathIgnorePatterns: [...skipped, ...others],
  roots: ['tests'],
  transform: {},
  testEnvironment: './tests/js/support/environment.js',
});

export default {
  testTimeout: 120_000,
  // Jest would leave a core to itself, which is half of a small machine.
  maxWorkers: '100%',
  projects: [
    project('quick', '\\.test\\.js$', '\\.slow\\.test', 'tests/platforms'),
    project('slow', '\\.slow\\.test\\.js$'),
    project('platforms', 'tests/platforms/.*\\.test\\.js$'),
  ],
};

// Runs one or more of the projects of jest.config.js.
import { compile } from './cmake.mjs';
import { buildScalarPackage } from './package.mjs';
import { announce, CAPTURE, runPackage } from './shell.mjs';

/** @param {string[]} args For Jest. */
export async function runJest(args) {
  // These take long to build, so only the tests that need them wait for them.
  const files = runPackage('jest', ['--listTests', ...args], CAPTURE);
  if (/lockstep|platforms/.test(files)) {
    compile('native', 'leadshot_lockstep');
    await buildScalarPackage();
  }
  if (files.includes('arm64.test.js')) compile('arm64', 'leadshot_lockstep');
  if (files.includes('optimisation.test.js'))
    for (const level of ['O0', 'O1']) compile(level, 'leadshot_lockstep');

  announce('Running Jest');
  runPackage('jest', args, {
    stdio: 'inherit',
    env: { ...process.env, NODE_OPTIONS: '--experimental-vm-modules --no-warnings' },
  });
}

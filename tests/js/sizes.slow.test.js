import { root } from '../../scripts/lib/shell.mjs';
import { runIn } from './support/scratch.js';

test('under esbuild and Vite, each import is within its limit, and as the docs say', () => {
  expect(runIn(root, process.execPath, 'scripts/sizes.mjs', '--check')).toBe('');
});

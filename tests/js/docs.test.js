// Runs every ```js block of the README and the docs against the built package, a page to a process.
// tests/js/snippets/run.js says what a block may rely on.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const hasCode = (page) => page.endsWith('.md') && /```js$/m.test(readFileSync(root + page, 'utf8'));
const pages = ['README.md', ...readdirSync(`${root}docs`).map((name) => `docs/${name}`)].filter(
  hasCode,
);

const run = (page) =>
  spawnSync(process.execPath, ['tests/js/snippets/run.js', page], {
    cwd: root,
    encoding: 'utf8',
    timeout: 100_000,
  });

test.each(pages)('the snippets of %s run', (page) => {
  const { status, stderr } = run(page);
  expect(status === 0 ? '' : stderr || 'it did not end').toBe('');
});

test('a snippet sees the names of earlier ones, and its failure is reported by line', () => {
  const { status, stderr } = run('tests/js/snippets/broken.md');
  expect(status).toBe(1);
  expect(stderr).toContain('broken.md:10');
  expect(stderr).toContain('height must be a number');
});

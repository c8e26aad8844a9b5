// Prints each section as Markdown. Each runs in a process of its own, so that the JIT's view of one
// does not colour another.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { GROUPS } from './groups.js';

const OTHERS = [
  'frame',
  'own-step',
  'surfaces',
  'search',
  'levels',
  'launchers',
  'explain',
  'games',
  'absurd',
  'slow',
  'hawkeye',
  'builds',
  'chromium',
  'memory',
  'startup',
];
const known = [...Object.keys(GROUPS), ...OTHERS];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}\n`);
for (const name of chosen) {
  if (!known.includes(name)) throw new RangeError(`No section ${name}: use ${known.join(', ')}`);
  const file = new URL(OTHERS.includes(name) ? `${name}.js` : 'group.js', import.meta.url);
  execFileSync(process.execPath, ['--expose-gc', fileURLToPath(file), name], { stdio: 'inherit' });
}

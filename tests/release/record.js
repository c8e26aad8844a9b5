// Records a release: its answers in place of the last one's, and its Physics beside those of all
// earlier ones. Build it in another clone, and then run
//   node tests/release/record.js <that clone>
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { answerOf } from './answers.js';
import { callsOn } from './calls.js';
import { physicsBy } from './physics.js';

const inClone = (file) => pathToFileURL(resolve(process.argv[2], file));
const here = (file) => new URL(file, import.meta.url);
const read = (url) => JSON.parse(readFileSync(url, 'utf8'));
const write = (url, value) => writeFileSync(url, `${JSON.stringify(value, null, 2)}\n`);
const load = (name) => import(inClone(`dist/${name}.js`));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

const release = {
  leadshot: await load('index'),
  engines: await load('engines'),
  minecraft: await load('minecraft'),
  classic: await load('classic'),
};
const makers = await physicsBy(release);
const saved = read(here('saved-physics.json'));
saved[read(inClone('package.json')).version] = mapValues(makers, (make) =>
  JSON.stringify(release.leadshot.launcher({ physics: make(), time: 1 }).physics),
);
write(here('saved-physics.json'), saved);
write(
  here('last-release.json'),
  mapValues(callsOn(release, makers, saved), (calls) => mapValues(calls, answerOf)),
);
// An engine's workers would keep the process alive.
process.exit(0);

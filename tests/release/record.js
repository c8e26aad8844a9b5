// Writes first-release.json. Build commit 0dd31c6 in another clone, and then run
//   node tests/release/record.js <that clone>/dist
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { answerOf } from './answers.js';
import { callsOn } from './calls.js';
import { physicsBy } from './physics.js';

const load = (name) => import(pathToFileURL(resolve(process.argv[2], `${name}.js`)));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

const release = {
  leadshot: await load('index'),
  engines: await load('engines'),
  minecraft: await load('minecraft'),
  classic: await load('classic'),
};
const makers = await physicsBy(release);
const recording = {
  answers: mapValues(callsOn(release, makers), (calls) => mapValues(calls, answerOf)),
  saved: mapValues(makers, (make) =>
    JSON.stringify(release.leadshot.launcher({ physics: make(), time: 1 }).physics),
  ),
};
const file = new URL('first-release.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(recording, null, 2)}\n`);
// An engine's workers would keep the process alive.
process.exit(0);

// Compares a native build with the pinned hashes: `node check.js <folder>`. `--pin` pins them instead.
import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { hashesOfNative, PIN, pinned } from './builds.js';

const [folder, flag] = process.argv.slice(2);
const hashes = await hashesOfNative(folder);
if (flag === '--pin') writeFileSync(PIN, `${JSON.stringify(hashes, null, 2)}\n`);
deepStrictEqual(hashes, pinned());
console.log(hashes);

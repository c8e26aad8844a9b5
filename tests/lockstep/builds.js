// The pinned hashes, and the builds that must give them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { corpus } from './corpus/index.js';
import { hashOf } from './fire/index.js';

export const PIN = join(root, 'tests', 'lockstep', 'pinned.json');
export const pinned = () => JSON.parse(readFileSync(PIN, 'utf8'));

/** The folders of the bundled package. */
export const PACKAGES = {
  SIMD: join(root, 'dist'),
  scalar: join(root, 'build', 'dist-scalar'),
};

const numbersIn = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [Number(value)];

/** For the native build in this folder. One for another processor needs an emulator. */
export async function hashesOfNative(folder, ...emulator) {
  const [program, ...args] = [...emulator, join(folder, 'leadshot_lockstep')];
  const hashes = {};
  for (const [name, cases] of Object.entries(corpus())) {
    const input = new Uint8Array(Float64Array.from(numbersIn([cases.length, cases])).buffer);
    hashes[name] = await hashOf(
      execFileSync(program, [...args, name], { input, maxBuffer: 2 ** 26 }),
    );
  }
  return hashes;
}

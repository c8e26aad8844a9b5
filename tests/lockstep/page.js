// A page on which a browser runs the corpus.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { PACKAGES } from './builds.js';
import { corpus } from './corpus/index.js';

/** Writes lockstep.html, and all that it needs. */
export function writeLockstepPage(folder) {
  const copied = { ...PACKAGES, fire: join(root, 'tests', 'lockstep', 'fire') };
  for (const [name, source] of Object.entries(copied))
    cpSync(source, join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'corpus.json'), JSON.stringify(corpus()));
  writeFileSync(join(folder, 'blank.svg'), '<svg xmlns="http://www.w3.org/2000/svg"/>');
  writeFileSync(join(folder, 'lockstep.html'), '<!doctype html><link rel="icon" href="blank.svg">');
}

/** To be run in that page, with a key of PACKAGES. */
export async function hashesInPage(name) {
  const { hashesOfPackage } = await import(new URL('fire/index.js', location).href);
  return hashesOfPackage(new URL(name, location), await (await fetch('corpus.json')).json());
}

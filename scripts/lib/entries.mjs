// The entry points of package.json, and their sources.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldersIn } from './features.mjs';
import { root } from './shell.mjs';

/** The names of leadshot/lite/<add-on>. */
export function addOns() {
  return foldersIn(join(root, 'web', 'src', 'features'));
}

/**
 * The source of each but the add-ons, by the name of its bundle.
 * @returns {Record<string, string>}
 */
export function entryPoints() {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return Object.fromEntries(
    Object.entries(exports)
      .filter(([, entry]) => entry.import && !entry.import.default.includes('/lite/'))
      .map(([, { import: entry }]) => [
        entry.default.replace(/^.\/dist\/(.*)\.js$/, '$1'),
        entry.types.replace(/^.\/dist\/types\/esm(.*)\.d\.ts$/, 'web$1.ts'),
      ]),
  );
}

// Copies of the package that share nothing, as in separate games.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as whole from 'leadshot';
import { root } from '../../../scripts/lib/shell.mjs';

/** Returns a `require` for the entry points of a new copy, such as `'lite/turrets'`. */
export function newCopy() {
  const modules = new Map();
  const load = (file) => {
    if (!modules.has(file)) {
      modules.set(file, { exports: {} });
      const run = new Function('module', 'exports', 'require', readFileSync(file, 'utf8'));
      const module = modules.get(file);
      run(module, module.exports, (name) => load(join(dirname(file), name)));
    }
    return modules.get(file).exports;
  };
  return (entry) => load(join(root, 'dist', `${entry}.cjs`));
}

export function liteWith(...addOns) {
  const load = newCopy();
  for (const name of addOns) load(`lite/${name}`);
  return load('lite');
}

const copies = new Map();

/**
 * Runs `game` on leadshot/lite, as a user would: it adds each import that an error asks for, and no
 * other. Returns what the game does, and those add-ons.
 */
function onLeastLite(game, addOns = []) {
  const key = addOns.toSorted().join();
  // `path` and the presets turn on add-ons by themselves, so a game here must not call them.
  if (!copies.has(key)) copies.set(key, liteWith(...addOns));
  try {
    return { result: game(copies.get(key)), addOns };
  } catch (error) {
    const [, asked] = /import 'leadshot\/lite\/(\w+)'$/.exec(error.message) ?? [];
    if (!asked || addOns.includes(asked)) throw error;
    return onLeastLite(game, [...addOns, asked]);
  }
}

/** Returns the add-ons that it needed. */
export function expectSameBits(seed, game) {
  const { result, addOns } = onLeastLite(game);
  expect([seed, result]).toEqual([seed, game(whole)]);
  return addOns;
}

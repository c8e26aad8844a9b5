// The features are the folders of cpp/src/features. One needs another if it includes its headers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

const FOLDER = join(root, 'cpp', 'src', 'features');

/** @param {string} folder */
export function foldersIn(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** @param {string} feature */
function includedBy(feature) {
  const files = readdirSync(join(FOLDER, feature));
  const text = files.map((file) => readFileSync(join(FOLDER, feature, file), 'utf8')).join('');
  const names = text.match(/(?<=#include "features\/)\w+/g) ?? [];
  return names.filter((name) => name !== feature);
}

/** The core, and then each feature after those that it needs, with all of those. */
export function partsInOrder() {
  /** @type {Map<string, string[]>} */
  const parts = new Map([['core', []]]);
  /**
   * @param {string} name
   * @returns {string[]}
   */
  const add = (name) => {
    const needs = parts.get(name) ?? [...new Set(['core', ...includedBy(name).flatMap(add)])];
    parts.set(name, needs);
    return [...needs, name];
  };
  for (const name of foldersIn(FOLDER)) add(name);
  return parts;
}

/** Only a function of their own brings these. A launcher can need any other feature. */
const APART = [
  'core',
  'calibrate',
  'classic',
  'engines',
  'explain',
  'flights',
  'level',
  'minecraft',
  'tracker',
];

/**
 * `leadshot` has all that a launcher can need in one part, which is 10 kB less than those it holds.
 * @param {string} part
 */
export function inWhole(part) {
  return APART.includes(part) ? part : 'launcher';
}

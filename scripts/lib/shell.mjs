// Runs other programs from the project's root, with progress on stderr.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commandFor, findProgram } from './programs.mjs';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} message */
export function announce(message) {
  process.stderr.write(`\n[leadshot] ${message}\n`);
}

/**
 * Runs a program to its end. Its output goes to stderr, because `npm pack --json` shares stdout
 * with the build.
 * @param {string} program A full path, or a name on PATH.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(program, args, options = {}) {
  const found = isAbsolute(program) ? program : (findProgram(program) ?? program);
  const { file, args: words, ...how } = commandFor(found, args);
  return spawnSync(file, words, { cwd: root, stdio: ['ignore', 2, 2], ...how, ...options });
}

/**
 * The same, but it exits if the program fails. Returns what was piped from its stdout.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  const { status, error, stdout } = attempt(program, args, options);
  if (status === 0) return `${stdout ?? ''}`;
  announce(`Failed: ${program} ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
  return process.exit(status ?? 1);
}

/** For `run`, to return what the program prints. @type {Options} */
export const CAPTURE = { stdio: ['ignore', 'pipe', 2] };

/**
 * Runs the command of an installed npm package. Each is a Node script, so it needs no shell.
 * @param {string} name
 * @param {string[]} args
 * @param {Options} [options]
 */
export function runPackage(name, args, options) {
  const folder = join(
    root,
    'node_modules',
    { tsc: 'typescript', biome: '@biomejs/biome' }[name] ?? name,
  );
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, bin[name] ?? bin), ...args], options);
}

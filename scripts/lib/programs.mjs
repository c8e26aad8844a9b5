// Finds programs, and says how to start them, on Windows too. It runs before any package is installed.
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @typedef {{ platform: string, env: NodeJS.ProcessEnv }} Host */

/**
 * The full path of a program in the first of these folders that has it.
 * @param {string[]} folders
 * @param {string} name
 * @param {Host} [host]
 */
export function findIn(folders, name, { platform, env } = process) {
  const suffixes =
    platform === 'win32' ? (env.PATHEXT ?? '.exe;.bat;.cmd').toLowerCase().split(';') : [''];
  return folders
    .flatMap((folder) => suffixes.map((suffix) => join(folder, name + suffix)))
    .find(isExecutable);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.map((name) => findIn(folders, name)).find(Boolean);
}

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * What to spawn. Windows starts a batch file only through cmd.exe, which takes one line.
 * @param {string} program A full path.
 * @param {string[]} args
 * @param {Host} [host]
 * @returns {{ file: string, args: string[], windowsVerbatimArguments?: boolean }}
 */
export function commandFor(program, args, { platform, env } = process) {
  if (platform !== 'win32' || !/\.(bat|cmd)$/i.test(program)) return { file: program, args };
  const words = [program, ...args].map((word) => {
    if (/["%\r\n]/.test(word)) throw new Error(`cmd.exe cannot be given ${word}`);
    // A backslash before the closing quote would escape it.
    return `"${word.replace(/\\+$/, '$&$&')}"`;
  });
  return {
    file: env.ComSpec ?? 'cmd.exe',
    args: ['/d', '/s', '/c', `"${words.join(' ')}"`],
    windowsVerbatimArguments: true,
  };
}

// Finds Emscripten, or installs it into a per-user cache that all clones share.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { announce, findProgram, run } from './shell.mjs';

const EMSCRIPTEN = '4.0.9';
const cache =
  process.env.LEADSHOT_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'leadshot');

/**
 * @typedef {object} Toolchain
 * @property {string} bin The folder that holds `emcc`.
 * @property {NodeJS.ProcessEnv} env For Emscripten only: its PATH may hold another Node.
 * @property {string} [prefix] The conda prefix, which also has CMake, Catch2 and the clang tools.
 */

/** @returns {Toolchain} */
export function ensureToolchain() {
  const toolchain = fromPath() ?? fromConda() ?? fromEmsdk();
  const PATH = [toolchain.bin, process.env.PATH].join(delimiter);
  return { ...toolchain, env: { ...process.env, ...toolchain.env, PATH } };
}

/**
 * The toolchain's own copy of a program, or else the one on PATH.
 * @param {Toolchain} toolchain
 * @param {string} name
 */
export function tool(toolchain, name) {
  const own = join(toolchain.bin, name);
  const found = existsSync(own) ? own : findProgram(name);
  if (found) return found;
  announce(`${name} is needed and is not on PATH. Install it and try again.`);
  return process.exit(1);
}

/** @returns {Toolchain | undefined} */
function fromPath() {
  const emcc = findProgram('emcc');
  if (!emcc) return undefined;
  const version = spawnSync(emcc, ['-dumpversion'], { encoding: 'utf8' }).stdout?.trim();
  return version?.split('-')[0] === EMSCRIPTEN ? { bin: dirname(emcc), env: {} } : undefined;
}

/** @returns {Toolchain | undefined} */
function fromConda() {
  const prefix = join(cache, `emscripten-${EMSCRIPTEN}`);
  // Emscripten's package brings Binaryen 117, with which optimised links fail.
  const binaryen = join(cache, 'binaryen-121');
  const wanted = {
    [prefix]: [`emscripten=${EMSCRIPTEN}`, 'catch2', 'cmake', 'ninja', 'clang-tools=21'],
    [binaryen]: ['binaryen=121'],
  };
  if (!Object.entries(wanted).every(([folder, packages]) => ensureInConda(folder, packages)))
    return undefined;
  return { bin: join(prefix, 'bin'), prefix, env: { EM_BINARYEN_ROOT: binaryen } };
}

/**
 * Returns whether the packages are there, which they cannot be without a conda.
 * @param {string} folder
 * @param {string[]} packages
 */
function ensureInConda(folder, packages) {
  if (isInstalled(folder)) return true;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) return false;
  install(folder, `${packages.join(' ')} from conda-forge`, () => {
    run(conda, [
      'create',
      '-y',
      '-p',
      folder,
      '--override-channels',
      '-c',
      'conda-forge',
      ...packages,
    ]);
  });
  return true;
}

/**
 * The folder of a Node that is at least this new: the one that runs, or else conda-forge's.
 * @param {number} major
 */
export function ensureNode(major) {
  if (Number.parseInt(process.versions.node, 10) >= major) return dirname(process.execPath);
  const folder = join(cache, `node-${major}`);
  if (ensureInConda(folder, [`nodejs=${major}`])) return join(folder, 'bin');
  announce(`This needs Node ${major}, or micromamba on PATH to fetch it.`);
  return process.exit(1);
}

/** @returns {Toolchain} */
function fromEmsdk() {
  const folder = join(cache, `emsdk-${EMSCRIPTEN}`);
  if (!isInstalled(folder)) {
    install(folder, `emsdk ${EMSCRIPTEN} (if this fails, put micromamba on PATH)`, () => {
      run('git', ['clone', '--depth=1', 'https://github.com/emscripten-core/emsdk.git', folder]);
      run(join(folder, 'emsdk'), ['install', EMSCRIPTEN]);
      run(join(folder, 'emsdk'), ['activate', EMSCRIPTEN]);
    });
  }
  const bin = join(folder, 'upstream', 'emscripten');
  return { bin, env: { EM_CONFIG: join(folder, '.emscripten') } };
}

/** @param {string} folder */
function isInstalled(folder) {
  return existsSync(join(folder, '.complete'));
}

/**
 * The marker is written last, so that an interrupted install is done again.
 * @param {string} folder
 * @param {string} what
 * @param {() => void} fetch
 */
function install(folder, what, fetch) {
  announce(`Installing ${what} into ${folder}. This happens once.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  fetch();
  writeFileSync(join(folder, '.complete'), '');
}

// Finds Emscripten, or installs it into a per-user cache that all clones share.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findIn, findProgram } from './programs.mjs';
import { announce, attempt, CAPTURE } from './shell.mjs';

const EMSCRIPTEN = '4.0.9';
const cache =
  process.env.LEADSHOT_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'leadshot');

const EMSDK = join(cache, `emsdk-${EMSCRIPTEN}`);

/**
 * @typedef {object} Toolchain
 * @property {string[]} bins The folders of its programs, `emcc` among them.
 * @property {NodeJS.ProcessEnv} env For Emscripten only: its PATH may hold another Node.
 * @property {string} [prefix] The conda prefix, which also has CMake, Catch2 and the clang tools.
 */

/** @returns {Toolchain} */
export function ensureToolchain() {
  // Once emsdk has stood in for a conda that failed, conda is not tried again.
  const toolchain = fromPath() ?? (isInstalled(EMSDK) ? undefined : fromConda()) ?? fromEmsdk();
  const PATH = [...toolchain.bins, process.env.PATH].join(delimiter);
  return { ...toolchain, env: { ...process.env, ...toolchain.env, PATH } };
}

/**
 * The toolchain's own copy of a program, or else the one on PATH.
 * @param {Toolchain} toolchain
 * @param {string} name
 */
export function tool(toolchain, name) {
  const found = findIn(toolchain.bins, name) ?? findProgram(name);
  return found ?? giveUp(`${name} is needed and is not on PATH. Install it and try again.`);
}

/**
 * The folder of a Node that is at least this new: the one that runs, or else conda-forge's.
 * @param {number} major
 */
export function ensureNode(major) {
  if (Number.parseInt(process.versions.node, 10) >= major) return dirname(process.execPath);
  const folder = join(cache, `node-${major}`);
  const node = ensureInConda(folder, [`nodejs=${major}`]) && findIn(binsOf(folder), 'node');
  return node
    ? dirname(node)
    : giveUp(`This needs Node ${major}, or micromamba on PATH to fetch it.`);
}

/**
 * clang-tidy 22 leaves system headers out of its search, which makes it several times as fast.
 * @param {Toolchain} toolchain
 * @returns {Toolchain} With that first, where conda can fetch it.
 */
export function withLinter(toolchain) {
  const folder = join(cache, 'clang-tools-22');
  if (!ensureInConda(folder, ['clang-tools=22'])) return toolchain;
  return { ...toolchain, bins: [...binsOf(folder), ...toolchain.bins] };
}

/** @returns {Toolchain | undefined} */
function fromPath() {
  const emcc = findProgram('emcc');
  if (!emcc) return undefined;
  const version = `${attempt(emcc, ['-dumpversion'], CAPTURE).stdout}`.trim();
  return version.split('-')[0] === EMSCRIPTEN ? { bins: [dirname(emcc)], env: {} } : undefined;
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
  return {
    bins: binsOf(prefix),
    prefix: rootOf(prefix),
    env: { EM_BINARYEN_ROOT: rootOf(binaryen) },
  };
}

/**
 * Where a conda environment has its `bin`, `lib` and `include`.
 * @param {string} folder
 */
function rootOf(folder) {
  return process.platform === 'win32' ? join(folder, 'Library') : folder;
}

/** @param {string} folder A conda environment. */
function binsOf(folder) {
  const others = process.platform === 'win32' ? [join(folder, 'Scripts'), folder] : [];
  return [join(rootOf(folder), 'bin'), ...others];
}

/**
 * Returns whether the packages are there.
 * @param {string} folder
 * @param {string[]} packages
 */
function ensureInConda(folder, packages) {
  if (isInstalled(folder)) return true;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) return false;
  const args = ['create', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge'];
  const fetch = () => succeeds(conda, ...args, ...packages);
  return install(folder, `${packages.join(' ')} from conda-forge`, fetch);
}

/** @returns {Toolchain} */
function fromEmsdk() {
  /** @param {string} command */
  const emsdk = (command) => succeeds(findIn([EMSDK], 'emsdk') ?? 'emsdk', command, EMSCRIPTEN);
  const fetch = () =>
    succeeds('git', 'clone', '--depth=1', 'https://github.com/emscripten-core/emsdk.git', EMSDK) &&
    emsdk('install') &&
    emsdk('activate');
  if (!isInstalled(EMSDK) && !install(EMSDK, `emsdk ${EMSCRIPTEN}`, fetch)) {
    giveUp(
      `Emscripten ${EMSCRIPTEN} is needed. Put it or micromamba on PATH, or git and Python 3.10 for emsdk.`,
    );
  }
  const bins = [join(EMSDK, 'upstream', 'emscripten')];
  return { bins, env: { EM_CONFIG: join(EMSDK, '.emscripten') } };
}

/**
 * @param {string} program
 * @param {...string} args
 */
function succeeds(program, ...args) {
  return attempt(program, args).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
function giveUp(message) {
  announce(message);
  process.exit(1);
}

/** @param {string} folder */
function isInstalled(folder) {
  return existsSync(join(folder, '.complete'));
}

/**
 * Returns whether it worked. The marker is written last, so that an interrupted install is done again.
 * @param {string} folder
 * @param {string} what
 * @param {() => boolean} fetch
 */
function install(folder, what, fetch) {
  announce(`Installing ${what} into ${folder}. This happens once.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  if (!fetch()) {
    announce(`Could not install ${what}.`);
    return false;
  }
  writeFileSync(join(folder, '.complete'), '');
  return true;
}

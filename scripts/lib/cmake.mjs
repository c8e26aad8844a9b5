// The CMake builds, each in its own folder under build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findIn, findProgram } from './programs.mjs';
import { announce, root, run } from './shell.mjs';
import { ensureToolchain, tool } from './toolchain.mjs';

/** @type {Record<string, { wasm?: boolean, compiler?: string, flags: string[] }>} */
const BUILDS = {
  wasm: { wasm: true, flags: [] },
  'wasm-scalar': { wasm: true, flags: ['-DLEADSHOT_SIMD=OFF'] },
  native: { flags: ['-DLEADSHOT_TESTS=ON'] },
  sanitized: { compiler: 'clang++', flags: ['-DLEADSHOT_TESTS=ON', '-DLEADSHOT_SANITIZE=ON'] },
  // Never compiled. The linter cannot read another version's precompiled headers.
  lint: {
    compiler: 'clang++',
    flags: [
      '-DLEADSHOT_TESTS=ON',
      '-DLEADSHOT_SANITIZE=ON',
      '-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON',
    ],
  },
  O0: { flags: ['-DLEADSHOT_TESTS=ON', '-DCMAKE_CXX_FLAGS_RELEASE=-O0'] },
  O1: { flags: ['-DLEADSHOT_TESTS=ON', '-DCMAKE_CXX_FLAGS_RELEASE=-O1'] },
  // Linked statically, so that qemu needs no libraries.
  arm64: {
    compiler: 'aarch64-linux-gnu-g++',
    flags: ['-DLEADSHOT_TESTS=ON', '-DCMAKE_SYSTEM_NAME=Linux', '-DCMAKE_EXE_LINKER_FLAGS=-static'],
  },
};

/**
 * Configures a build unless it is already configured in the same way.
 * @param {string} name A key of BUILDS.
 */
export function configure(name) {
  const toolchain = ensureToolchain();
  const {
    wasm,
    flags,
    compiler = wasm || findProgram('c++') ? undefined : 'clang++',
  } = BUILDS[name];
  const folder = join(root, 'build', name);
  const cmake = tool(toolchain, 'cmake');
  const args = ['-S', root, '-B', folder, '-DCMAKE_BUILD_TYPE=Release', ...flags];
  args.push('-DCMAKE_EXPORT_COMPILE_COMMANDS=ON');
  const ninja = findIn(toolchain.bins, 'ninja') ?? findProgram('ninja');
  if (ninja) args.push('-GNinja', `-DCMAKE_MAKE_PROGRAM=${ninja}`);
  if (toolchain.prefix && !wasm) args.push(`-DCatch2_ROOT=${toolchain.prefix}`);
  if (compiler) args.push(`-DCMAKE_CXX_COMPILER=${tool(toolchain, compiler)}`);

  const env = wasm ? toolchain.env : process.env;
  const stamp = join(folder, 'arguments.txt');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== args.join('\n')) {
    announce(`Configuring build/${name}`);
    rmSync(folder, { recursive: true, force: true });
    if (wasm) run(tool(toolchain, 'emcmake'), [cmake, ...args], { env });
    else run(cmake, args, { env });
    writeFileSync(stamp, args.join('\n'));
  }
  return { cmake, folder, env };
}

/**
 * Builds targets (all, by default) and returns the build's folder.
 * @param {string} name A key of BUILDS.
 * @param {...string} targets
 */
export function compile(name, ...targets) {
  const { cmake, folder, env } = configure(name);
  const note = BUILDS[name].wasm ? ' (the first link on a machine also builds libc: minutes)' : '';
  announce(`Compiling build/${name}${note}`);
  const only = targets.flatMap((target) => ['--target', target]);
  run(cmake, ['--build', folder, '-j', `${availableParallelism()}`, ...only], { env });
  return folder;
}

// Biome, tsc, clang-format and clang-tidy. `--fix` only formats, and applies Biome's safe fixes.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compile, configure } from './lib/cmake.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { generateBoundary } from './lib/generate.mjs';
import { announce, CAPTURE, root, run, runPackage } from './lib/shell.mjs';
import { ensureToolchain, tool } from './lib/toolchain.mjs';

const fix = process.argv.includes('--fix');
ensureDependencies();
const toolchain = ensureToolchain();
const cppFiles = ['cpp', 'tests'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => join(folder, file)),
);

announce('clang-format');
run(tool(toolchain, 'clang-format'), [...(fix ? ['-i'] : ['--dry-run', '-Werror']), ...cppFiles]);
announce('Biome');
runPackage('biome', ['check', '--error-on-warnings', ...(fix ? ['--write'] : [])]);

if (!fix) {
  // tsc needs the generated files. clang-tidy needs Emscripten's headers, which a build installs.
  const wasm = compile('wasm');
  generateBoundary(wasm);
  announce('tsc');
  runPackage('tsc', []);

  const { env } = toolchain;
  const tidy = tool(toolchain, 'run-clang-tidy');
  const native = configure('sanitized').folder;
  announce('clang-tidy');
  run(tidy, ['-quiet', '-p', native], { env });

  // The bindings and the SIMD lanes.
  const flags = run(tool(toolchain, 'em++'), ['--cflags'], { ...CAPTURE, env });
  const extra = flags.match(/--sysroot=\S+|-Xclang -iwithsysroot\S+/g) ?? [];
  const before = [
    '--target=wasm32-unknown-emscripten',
    ...extra.flatMap((flag) => flag.split(' ')),
  ];
  const args = before.map((flag) => `-extra-arg-before=${flag}`);
  run(tidy, ['-quiet', '-p', wasm, ...args, 'cpp/wasm/', 'kernels/(bare_)?block'], { env });
}

// Biome, tsc, clang-format and clang-tidy. `--fix` only formats, and applies Biome's safe fixes.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compile, configure } from './lib/cmake.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { generateBoundary } from './lib/generate.mjs';
import { announce, CAPTURE, root, run, runPackage } from './lib/shell.mjs';
import { ensureToolchain, tool, withLinter } from './lib/toolchain.mjs';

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
  const linter = withLinter(toolchain);
  const headers = run(tool(toolchain, 'clang++'), ['-print-resource-dir'], CAPTURE).trim();
  /** @param {string[]} args */
  const tidy = (...args) => {
    const own = [
      `-clang-tidy-binary=${tool(linter, 'clang-tidy')}`,
      `-extra-arg=-resource-dir=${headers}`,
    ];
    run(tool(linter, 'run-clang-tidy'), ['-quiet', ...own, ...args], { env });
  };
  const native = configure('lint').folder;
  announce('clang-tidy');
  tidy('-p', native);

  // The bindings and the SIMD lanes.
  const flags = run(tool(toolchain, 'em++'), ['--cflags'], { ...CAPTURE, env });
  const extra = flags.match(/--sysroot=\S+|-Xclang -iwithsysroot\S+/g) ?? [];
  const before = [
    '--target=wasm32-unknown-emscripten',
    ...extra.flatMap((flag) => flag.split(' ')),
  ];
  const args = before.map((flag) => `-extra-arg-before=${flag}`);
  tidy('-p', wasm, ...args, 'cpp/wasm/', 'batches/(bare_)?block');
}

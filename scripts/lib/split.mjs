// Cuts the linked module into the core and a part for each feature. They share one memory and one
// table, and all data stays in the core. A call into another part goes through the table.
import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inWhole, partsInOrder } from './features.mjs';
import { readFunctions, sinkToCallers, withExports, withSlots } from './placement.mjs';
import { announce, CAPTURE, run } from './shell.mjs';
import { ensureToolchain, tool } from './toolchain.mjs';

/** The script tag has no entry point for these, and another script for the last. */
const NOT_IN_SCRIPT = ['engines', 'minecraft', 'classic', 'level'];
/** solver-lite.wasm is the core with these. They are cut out last, so that the other parts fit both. */
const IN_LITE = ['engines', 'limits', 'slowest'];

const FEATURES = ['simd', 'nontrapping-float-to-int', 'bulk-memory', 'reference-types'].map(
  (f) => `--enable-${f}`,
);
/** An alignment is only a hint, and the same one throughout packs into nothing. */
const PASSES = [
  '--low-memory-unused',
  '--zero-filled-memory',
  '--traps-never-happen',
  '-Oz',
  '-Oz',
  '--dealign',
];
/** Gzip packs runs of zeros better than Binaryen does. */
const SKIPPED = '--skip-pass=memory-packing';
/** For Emscripten's own JavaScript. */
const UNUSED_EXPORT =
  /^ \(export "(?!__wasm_call_ctors|__indirect_function_table)(_|emscripten_).*/gm;
const LARGE = { ...CAPTURE, maxBuffer: 2 ** 28 };

/** @param {string} setting Of Emscripten's. Returns a way to run the programs in that folder. */
function programsIn(setting) {
  const toolchain = ensureToolchain();
  const folder = run(tool(toolchain, 'em-config'), [setting], { ...CAPTURE, env: toolchain.env });
  /** @type {(name: string, ...args: string[]) => string} */
  return (name, ...args) => run(join(folder.trim(), name), args, LARGE);
}

/** @param {string} name Of a custom section that has nothing in it. */
function emptySection(name) {
  return Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
}

/**
 * Writes parts/<name>.wasm, solver.wasm, solver-lite.wasm and those of the scripts, unless they are newer than the link.
 * @param {string} folder A WebAssembly build.
 */
export function split(folder) {
  const [linked, done] = [join(folder, 'linked.wasm'), join(folder, 'parts', 'placement.txt')];
  if ((statSync(done, { throwIfNoEntry: false })?.mtimeMs ?? 0) > statSync(linked).mtimeMs) return;
  announce('Splitting the WebAssembly');
  rmSync(join(folder, 'parts'), { recursive: true, force: true });
  mkdirSync(join(folder, 'parts'));
  const [llvm, binaryen] = [programsIn('LLVM_ROOT'), programsIn('BINARYEN_ROOT')];

  const map = readFileSync(join(folder, 'linked.map'), 'utf8');
  const objects = [...new Set(map.match(/\S+\.cpp\.o(?=:)/g))].map((file) => join(folder, file));
  const inline = new Set(llvm('llvm-nm', ...objects).match(/(?<= W )\S+/g));
  const text = binaryen('bin/wasm-dis', ...FEATURES, linked).replace(UNUSED_EXPORT, '');
  const functions = readFunctions(map, text, inline);
  const parts = partsInOrder();
  sinkToCallers(functions, parts);

  /** @param {string} name */
  const fileOf = (name) => join(folder, 'parts', name);
  // Read back from text, the functions keep their names from one cut to the next.
  /** @type {(name: string, source: string) => void} */
  const assemble = (name, source) => {
    writeFileSync(fileOf(`${name}.wat`), source);
    binaryen('bin/wasm-as', ...FEATURES, '-g', fileOf(`${name}.wat`), '-o', fileOf(name));
  };
  /** @type {(from: string, names: string[]) => void} Leaves the rest in `rest`. */
  const cutOut = (from, names) => {
    for (const [i, name] of names.entries()) {
      const own = functions
        .filter(({ part }) => part === name || inWhole(part) === name)
        .map((code) => code.name);
      binaryen(
        ...['bin/wasm-split', fileOf(i > 0 ? 'rest' : from), ...FEATURES, '-g', '--quiet'],
        ...['--no-placeholders', '--import-namespace=c', `--split-funcs=${own}`],
        ...['-o1', fileOf('rest'), '-o2', fileOf(name)],
      );
    }
  };
  /** @type {(from: string, output: string, holds?: string[]) => void} */
  const finish = (from, output, holds = []) => {
    binaryen('bin/wasm-opt', ...FEATURES, ...PASSES, SKIPPED, fileOf(from), '-o', output);
    for (const name of holds) appendFileSync(output, emptySection(name));
  };

  assemble('plain', text);
  finish('plain', join(folder, 'solver.wasm'));

  assemble('whole', withExports(withSlots(text, functions), functions));
  cutOut('whole', NOT_IN_SCRIPT);
  finish('rest', join(folder, 'solver-script.wasm'), ['core']);
  finish('level', join(folder, 'solver-script-level.wasm'));
  // A launcher calls the level, so that must be gone by then.
  cutOut('whole', ['level', 'launcher']);
  // In this order, a call to a part that is needed takes no detour through the core.
  const features = [...parts.keys()].slice(1);
  const notInLite = features.filter((name) => !IN_LITE.includes(name));
  cutOut('whole', notInLite);
  finish('rest', join(folder, 'solver-lite.wasm'), ['core', ...IN_LITE]);
  cutOut('rest', IN_LITE);
  finish('rest', fileOf('core.wasm'), ['core']);
  for (const name of [...features, 'launcher']) finish(name, fileOf(`${name}.wasm`));
  const unpacker = binaryen('bin/wasm-dis', ...FEATURES, join(folder, 'unpack.wasm'));
  assemble('unpack', unpacker.replace(/^ \(export "(?!memory|input|unpack).*/gm, ''));
  finish('unpack', fileOf('unpack.wasm'));
  writeFileSync(done, functions.map(({ part, symbol }) => `${part} ${symbol}\n`).join(''));
}

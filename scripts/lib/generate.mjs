// Writes web/src/generated, the TypeScript side of the boundary, from what cpp/wasm/describe prints.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isVector, offsetOf, RecordCode } from './records.mjs';
import { root } from './shell.mjs';

/**
 * @typedef {import('./records.mjs').Shape} Shape
 * @typedef {object} Description
 * @property {string} version
 * @property {Record<string, number>} constants
 * @property {Record<string, number>} flags
 * @property {Record<string, { constant: string, separator: string, names: string[] }>} enums
 * @property {Record<string, Shape>} offsets
 * @property {Record<string, { question: Shape, answer: Shape }>} routines
 * @property {Shape} launcher
 */

/**
 * @param {string} name In camel case.
 * @param {string} separator
 */
function separated(name, separator) {
  return separator ? name.replace(/\B[A-Z]/g, `${separator}$&`).toLowerCase() : name;
}

/**
 * The offset of each field, with `target.position` named `targetPosition`.
 * @param {Shape} shape
 * @param {string} path
 * @returns {[string, number][]}
 */
function offsetsIn(shape, path = '') {
  // The one field of a std::array has a reserved name.
  if (shape.kind !== 'struct' || isVector(shape) || Object.keys(shape.fields)[0].startsWith('_')) {
    return [[path, offsetOf(shape)]];
  }
  return Object.entries(shape.fields).flatMap(([name, field]) =>
    offsetsIn(field, path ? path + name[0].toUpperCase() + name.slice(1) : name),
  );
}

/**
 * esbuild turns each use of a member into a literal.
 * @param {string} name
 * @param {[string, number][]} members
 */
function constEnum(name, members) {
  const lines = members
    .filter(([, value]) => Number.isInteger(value))
    .map(([member, value]) => `  ${member} = ${value},`);
  return [`export const enum ${name} {`, ...lines, '}'];
}

/** @param {Description} description */
function layoutLines({ version, constants, flags, offsets }) {
  return [
    `export const VERSION = '${version}';`,
    '// Offsets and sizes are in doubles. A field that does not start on a double has no offset.',
    ...Object.entries(constants).map(([name, value]) => `export const ${name} = ${value};`),
    ...constEnum('Flag', Object.entries(flags)),
    ...Object.entries(offsets).flatMap(([name, shape]) => constEnum(name, offsetsIn(shape))),
  ];
}

/** @param {Description} description */
function nameLines({ enums }) {
  return Object.values(enums).map(({ constant, separator, names }) => {
    const list = names.map((name) => `'${separated(name, separator)}'`).join(', ');
    return `export const ${constant} = [${list}] as const;`;
  });
}

/** @param {Description} description */
function recordLines({ enums, launcher, routines }) {
  const code = new RecordCode(enums);
  return [
    "import type { Routine } from '../routine.js';",
    "import { readVec, storeOptional, storeVec, type Vec3 } from '../vectors.js';",
    "import * as names from './names.js';",
    '/** @shorten */',
    `export type LauncherRecord = ${code.type(launcher)};`,
    'export function writeLauncher(memory: Float64Array, record: LauncherRecord): void {',
    ...code.write(launcher, 'record').map((line) => `  ${line}`),
    '}',
    ...Object.entries(routines).flatMap(([name, { question, answer }], index) => [
      `export type ${name}Question = ${code.type(question)};`,
      `export type ${name}Answer = ${code.type(answer)};`,
      `export const ${separated(name, '_').toUpperCase()}: Routine<${name}Question, ${name}Answer> = {`,
      `  index: ${index},`,
      '  write(memory, asked) {',
      ...code.write(question, 'asked').map((line) => `    ${line}`),
      '  },',
      `  read: (memory) => ${code.read(answer)},`,
      '};',
    ]),
  ];
}

/** @param {string} wasm The folder of a WebAssembly build. */
export function generateBoundary(wasm) {
  const printed = execFileSync(process.execPath, [join(wasm, 'describe.cjs')], {
    encoding: 'utf8',
  });
  const version = JSON.parse(readFileSync(join(wasm, 'version.json'), 'utf8'));
  /** @type {Description} */
  const description = { version, ...JSON.parse(printed) };
  const folder = join(root, 'web', 'src', 'generated');
  mkdirSync(folder, { recursive: true });
  const files = { layout: layoutLines, names: nameLines, records: recordLines };
  for (const [name, linesOf] of Object.entries(files)) {
    const head = '// Generated from cpp/wasm by scripts/lib/generate.mjs. Do not edit.';
    writeFileSync(join(folder, `${name}.ts`), [head, ...linesOf(description), ''].join('\n'));
  }
}

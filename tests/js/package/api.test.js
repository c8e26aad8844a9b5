// What has been published stays. api.txt lists each public name, and each member of each type.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { addOns } from '../../../scripts/lib/entries.mjs';
import { root } from '../../../scripts/lib/shell.mjs';

const require = createRequire(import.meta.url);
const ts = require('typescript');
const RECORD = join(root, 'tests/js/package/api.txt');

const entries = Object.entries(require('leadshot/package.json').exports).flatMap(([key, entry]) =>
  (key.includes('*') ? addOns() : ['']).map((name) => ({
    id: key.replace('.', 'leadshot').replace('*', name),
    types: entry.import && join(root, entry.import.types.replace('*', name)),
  })),
);
const modules = entries.filter(({ types }) => types);
const program = ts.createProgram(
  modules.map(({ types }) => types),
  { module: ts.ModuleKind.Node16, types: [] },
);
const checker = program.getTypeChecker();

function exportsOf({ types }) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(types));
  return checker.getExportsOfModule(module).map((symbol) => ({
    name: symbol.name,
    typeOnly: symbol.declarations.some(ts.isTypeOnlyExportDeclaration),
    symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
  }));
}

/** The strings of a union, or the fields and methods that the package itself declares. */
function membersOf(type) {
  if (type.isUnion() && !type.types.every((t) => t.isIntersection()))
    return type.types.filter((t) => t.isStringLiteral()).map((t) => t.value);
  const isOurs = (node) => !program.isSourceFileDefaultLibrary(node.getSourceFile());
  return checker
    .getPropertiesOfType(type)
    .filter(({ name, declarations }) => !name.startsWith('#') && declarations?.some(isOurs))
    .map(({ name }) => name);
}

function namesIn(entry) {
  return exportsOf(entry).flatMap(({ name, symbol }) => {
    const isType = symbol.flags & ts.SymbolFlags.Type;
    const type = isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
    const members = membersOf(type).map((member) => `${name}.${member}`);
    return [name, ...members].map((line) => `${entry.id} ${line}`);
  });
}

const current = [...entries.map(({ id }) => id), ...modules.flatMap(namesIn)].sort();
const readRecord = () => readFileSync(RECORD, 'utf8').trim().split(/\r?\n/);
// This only ever adds: a name leaves the record by hand or not at all.
if (process.env.RECORD_API) {
  writeFileSync(RECORD, `${[...new Set([...readRecord(), ...current])].sort().join('\n')}\n`);
}
const recorded = readRecord();

test('no public name has gone missing', () => {
  expect(recorded.filter((name) => !current.includes(name))).toEqual([]);
});

test('each public name is on record (RECORD_API=1 adds the new ones)', () => {
  expect(current.filter((name) => !recorded.includes(name))).toEqual([]);
});

test.each(modules)('$id has at run time the values that its types declare', async (entry) => {
  const declared = exportsOf(entry)
    .filter(({ symbol, typeOnly }) => symbol.flags & ts.SymbolFlags.Value && !typeOnly)
    .map(({ name }) => name)
    .sort();
  expect(Object.keys(await import(entry.id)).sort()).toEqual(declared);
  expect(Object.keys(require(entry.id)).sort()).toEqual(declared);
});

test('the status codes keep their places', () => {
  expect(require('leadshot').STATUS.slice(0, 9).join(' ')).toBe(
    'hit out-of-range too-close pitch-limit speed-limit blocked scattered unresolved invalid',
  );
});

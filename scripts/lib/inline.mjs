// Gives esbuild the compiled solver, as the modules of web/src/solver-modules.d.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from './encode.mjs';
import { partsInOrder } from './features.mjs';
import { root } from './shell.mjs';

/**
 * The source of a module that exports each as `part`.
 * @param {Record<string, string>} files The WebAssembly of each part.
 * @param {string} unpacker The file of the module that unpacks them.
 * @param {string} home The module of web/src from which the core takes `compileText`.
 * @returns {Record<string, string>}
 */
export function partSources(files, unpacker, home) {
  const names = Object.keys(files);
  const { codebook, codes } = encode(names.map((name) => readFileSync(files[name])));
  const bytes = [...readFileSync(unpacker)];
  const compile = `(code) => compileText([${bytes}], ${JSON.stringify(codebook)} + code)`;
  return Object.fromEntries(
    names.map((name, i) => {
      const fields = `name: '${name}', code: ${JSON.stringify(codes[i])}`;
      if (name !== 'core') return [name, `export const part = { ${fields} };`];
      const source = `import { compileText } from '${home}';
        export const part = { ${fields}, compile: ${compile} };`;
      return [name, source];
    }),
  );
}

/**
 * Makes `parts:<feature>` the list of the parts that a feature needs, the core first.
 * @param {(part: string) => string} holderOf The part to take for one, which may hold others too.
 * @param {Record<string, string>} [inlined] With these sources, any other part is a name alone.
 * Without them, `part:<name>` is left to another plugin.
 * @returns {import('esbuild').Plugin}
 */
export function listParts(holderOf, inlined) {
  const needs = partsInOrder();
  return {
    name: 'list-parts',
    setup(build) {
      build.onResolve({ filter: /^parts:/ }, ({ path }) => {
        const name = path.slice('parts:'.length);
        const names = new Set([...(needs.get(name) ?? []), name].map(holderOf));
        return { path: [...names].join(), namespace: 'parts' };
      });
      build.onLoad({ filter: /./, namespace: 'parts' }, ({ path }) => {
        const imports = path.replace(/(\w+),?/g, "import { part as $1 } from 'part:$1';");
        return { contents: `${imports} export default [${path}];` };
      });
      if (!inlined) return;
      build.onResolve({ filter: /^part:/ }, ({ path }) => ({
        path: path.slice('part:'.length),
        namespace: 'part',
      }));
      build.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
        contents: inlined[path] ?? `export const part = { name: '${path}' };`,
        resolveDir: join(root, 'web', 'src'),
      }));
    },
  };
}

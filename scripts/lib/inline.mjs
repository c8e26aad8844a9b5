// Gives esbuild the compiled solver, as the modules of web/src/solver-modules.d.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from './encode.mjs';

/**
 * @param {string} folder A WebAssembly build.
 * @param {string} file The module in it.
 * @returns {import('esbuild').Plugin}
 */
export function inlineSolver(folder, file = 'solver.wasm') {
  return {
    name: 'inline-solver',
    setup(build) {
      build.onResolve({ filter: /^solver:/ }, ({ path }) => ({ path, namespace: 'solver' }));
      build.onLoad({ filter: /first$/, namespace: 'solver' }, () => ({
        contents: "import 'solver:bytes';",
      }));
      build.onLoad({ filter: /bytes$/, namespace: 'solver' }, () => ({
        contents: JSON.stringify(encode(readFileSync(join(folder, file)))),
        loader: 'json',
      }));
      if (build.initialOptions.format === 'cjs') {
        build.onResolve({ filter: /^\.\/bytes\.js$/ }, ({ resolveDir }) => ({
          path: join(resolveDir, 'bytes-base64.ts'),
        }));
      } else {
        // Gzip finds no repeats across the long text, so that comes before all the code.
        build.initialOptions.inject = ['solver:first'];
      }
      build.onLoad({ filter: /base64$/, namespace: 'solver' }, () => ({
        contents: JSON.stringify({ base64: readFileSync(join(folder, file), 'base64') }),
        loader: 'json',
      }));
      build.onLoad({ filter: /glue$/, namespace: 'solver' }, () => {
        // The glue fills in the `Module` that it finds in scope. With -sMODULARIZE it would also
        // have exports of its own, which confuse the users' bundlers.
        const glue = readFileSync(join(folder, 'solver.js'), 'utf8');
        return { contents: `export default function start(Module) {\n${glue}\nreturn Module;\n}` };
      });
    },
  };
}

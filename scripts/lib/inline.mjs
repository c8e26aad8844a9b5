// Gives esbuild the compiled solver, as the modules of web/src/solver-modules.d.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Each byte becomes its rank by frequency, as a character from `(` on, behind `#` or `$` for each
 * further 86. Base64 would shift bytes across characters, which hides repeats from gzip.
 * @param {Uint8Array} bytes
 */
function encode(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranking = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const symbols = counts.map((_, byte) => {
    const rank = ranking.indexOf(byte);
    return ['', '#', '$'][Math.floor(rank / 86)] + String.fromCharCode(40 + (rank % 86));
  });
  return {
    length: bytes.length,
    ranking,
    text: Array.from(bytes, (byte) => symbols[byte]).join(''),
  };
}

/**
 * @param {string} folder A WebAssembly build.
 * @returns {import('esbuild').Plugin}
 */
export function inlineSolver(folder) {
  return {
    name: 'inline-solver',
    setup(build) {
      build.onResolve({ filter: /^solver:/ }, ({ path }) => ({ path, namespace: 'solver' }));
      build.onLoad({ filter: /bytes$/, namespace: 'solver' }, () => ({
        contents: JSON.stringify(encode(readFileSync(join(folder, 'solver.wasm')))),
        loader: 'json',
      }));
      if (build.initialOptions.format === 'cjs') {
        build.onResolve({ filter: /^\.\/bytes\.js$/ }, ({ resolveDir }) => ({
          path: join(resolveDir, 'bytes-base64.ts'),
        }));
      }
      build.onLoad({ filter: /base64$/, namespace: 'solver' }, () => ({
        contents: JSON.stringify({ base64: readFileSync(join(folder, 'solver.wasm'), 'base64') }),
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

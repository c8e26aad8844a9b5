import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { root } from '../../scripts/lib/shell.mjs';

test.each([
  ['module', "import * as figure from 'leadshot/figure';"],
  ['commonjs', "const figure = require('leadshot/figure');"],
])('importing leadshot/figure on a server is harmless (%s)', (type, load) => {
  const input = `${load} console.log(Object.keys(figure).sort().join(), 'HTMLElement' in globalThis);`;
  const output = execFileSync(process.execPath, [`--input-type=${type}`], {
    cwd: root,
    input,
    encoding: 'utf8',
  });
  expect(output).toBe('LeadshotFigure,useMatter false\n');
});

test('leadshot/figure holds no solver of its own, and does not import Matter', () => {
  const bundle = readFileSync(`${root}dist/figure.js`, 'utf8');
  const imports = [...bundle.matchAll(/^import .* from "(.*)";$/gm)].map(([, file]) => file);
  expect(new Set(imports)).toEqual(
    new Set(['./index.js', './classic.js', './engines.js', './lite/level.js', './minecraft.js']),
  );
  expect(bundle).not.toContain('WebAssembly');
});

// The C++ keeps to the order of the layers that docs/architecture.md gives.
import { readdirSync, readFileSync } from 'node:fs';

const layers = [
  ...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `cpp\/src\/([^|]+)/gm),
].map(([, cell]) => cell.match(/\w+/g));
const layerOf = (folder) => layers.findIndex((folders) => folders.includes(folder));

test.each(readdirSync('cpp/src'))('cpp/src/%s includes nothing from a later layer', (folder) => {
  const included = readdirSync(`cpp/src/${folder}`).flatMap(
    (file) =>
      readFileSync(`cpp/src/${folder}/${file}`, 'utf8').match(/(?<=#include ")\w+(?=\/)/g) ?? [],
  );
  expect(layerOf(folder)).toBeGreaterThanOrEqual(0);
  expect(included.filter((other) => layerOf(other) > layerOf(folder))).toEqual([]);
});

test.each(['time_search', 'rules', 'shooting', 'pipeline'])(
  'cpp/src/%s reads no field of Physics',
  (folder) => {
    const readers = readdirSync(`cpp/src/${folder}`).filter((file) =>
      /physics\.\w|isOpaque/.test(
        readFileSync(`cpp/src/${folder}/${file}`, 'utf8').replace(/"[^"\n]*"/g, ''),
      ),
    );
    expect(readers).toEqual([]);
  },
);

// The C++ keeps to the order of the layers that docs/architecture.md gives.
import { readdirSync, readFileSync } from 'node:fs';

const layers = [
  ...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `cpp\/src\/([^|]+)/gm),
].map(([, cell]) => cell.match(/\w+/g));
const layerOf = (folder) => layers.findIndex((folders) => folders.includes(folder));
const textsIn = (folder) =>
  readdirSync(`cpp/src/${folder}`, { recursive: true })
    .filter((file) => file.endsWith('pp'))
    .map((file) => [file, readFileSync(`cpp/src/${folder}/${file}`, 'utf8')]);

// `features` is the last, so the core includes nothing of a feature.
test.each(readdirSync('cpp/src'))('cpp/src/%s includes nothing from a later layer', (folder) => {
  const included = textsIn(folder).flatMap(
    ([, text]) => text.match(/(?<=#include ")\w+(?=\/)/g) ?? [],
  );
  expect(layerOf(folder)).toBeGreaterThanOrEqual(0);
  expect(included.filter((other) => layerOf(other) > layerOf(folder))).toEqual([]);
});

const ABOVE_MODELS =
  'arcs batches limits mounts range releases search shooting skill slowest turrets walls';

test.each([
  'time_search',
  'rules',
  'pipeline',
  ...ABOVE_MODELS.split(' ').map((name) => `features/${name}`),
])('cpp/src/%s reads no field of Physics', (folder) => {
  const readers = textsIn(folder).filter(([, text]) =>
    /physics\.\w|isOpaque/.test(text.replace(/"[^"\n]*"/g, '')),
  );
  expect(readers.map(([file]) => file)).toEqual([]);
});

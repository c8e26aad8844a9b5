// After a change to the solver's arithmetic, `npm run lockstep:pin` pins the new hashes.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/shell.mjs';
import { hashesOfNative, PACKAGES, pinned } from './builds.js';
import { corpus } from './corpus/index.js';
import { hashesOfPackage } from './fire/index.js';

test('the corpus has over 10,000 shots', () => {
  expect(corpus().volleys.flatMap(({ shots }) => shots).length).toBeGreaterThan(10_000);
});

test('native C++ gives the pinned bits', async () => {
  expect(await hashesOfNative(join(root, 'build', 'native'))).toEqual(pinned());
});

test.each(Object.entries(PACKAGES))('the %s build gives them in Node', async (_, folder) => {
  expect(await hashesOfPackage(pathToFileURL(folder), corpus())).toEqual(pinned());
});

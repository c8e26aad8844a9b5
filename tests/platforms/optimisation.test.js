// A game builds the library with its own flags. Forced inlining fails to compile at some levels only.
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { hashesOfNative, pinned } from '../lockstep/builds.js';

test.each(['O0', 'O1'])(
  'C++ built with -%s gives the pinned bits',
  async (level) => {
    expect(await hashesOfNative(join(root, 'build', level))).toEqual(pinned());
  },
  600_000,
);

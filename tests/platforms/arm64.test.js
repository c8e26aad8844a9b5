import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { hashesOfNative, pinned } from '../lockstep/builds.js';

test('C++ for ARM64 gives the pinned bits, under qemu', async () => {
  expect(await hashesOfNative(join(root, 'build', 'arm64'), 'qemu-aarch64')).toEqual(pinned());
}, 600_000);

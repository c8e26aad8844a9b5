// Packs the built package, as `npm pack` does, without building it again.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CAPTURE, root, run } from './shell.mjs';

const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

/**
 * Packs a copy that has no scripts: npm 10 runs `prepare` even under --ignore-scripts.
 * @param {string} folder Where the tarball goes.
 */
export function writeTarball(folder) {
  const copy = mkdtempSync(join(tmpdir(), 'leadshot-'));
  for (const name of [...manifest.files, 'LICENSE', 'README.md'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
  run('npm', ['pack', copy, '--offline', '--silent', '--pack-destination', folder], CAPTURE);
  rmSync(copy, { recursive: true });
  return join(folder, TARBALL);
}

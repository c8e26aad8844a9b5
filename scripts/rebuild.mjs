// Rebuilds a part of the site for `npm run dev`: `code`, or `docs`.
import { buildPackage } from './lib/package.mjs';
import { SITE, writeDemo, writeDocs, writeExamples } from './lib/site.mjs';
import { writeTarball } from './lib/tarball.mjs';

const parts = process.argv.slice(2);
if (parts.includes('code')) {
  await buildPackage();
  await writeDemo(SITE);
  await writeExamples(SITE);
  writeTarball(SITE);
}
if (parts.includes('docs')) writeDocs(SITE);

// Runs the benchmark. Arguments choose its sections: `npm run bench -- vacuum chromium`.
import { compile } from './lib/cmake.mjs';
import { buildPackage, buildScalarPackage } from './lib/package.mjs';
import { run } from './lib/shell.mjs';

const chosen = process.argv.slice(2);
await buildPackage();
if (chosen.length === 0 || chosen.includes('builds')) {
  await buildScalarPackage();
  compile('native', 'leadshot_bench');
}
run(process.execPath, ['tests/bench/all.js', ...chosen], { stdio: 'inherit' });

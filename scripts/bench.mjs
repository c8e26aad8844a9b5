// Runs the benchmark. Arguments choose its sections: `npm run bench -- vacuum chromium`.
import { bundle } from './lib/bundle.mjs';
import { compile } from './lib/cmake.mjs';
import { buildPackage } from './lib/package.mjs';
import { run } from './lib/shell.mjs';

const chosen = process.argv.slice(2);
await buildPackage();
if (chosen.length === 0 || chosen.includes('builds')) {
  await bundle(
    compile('wasm-scalar', 'solver', 'solver-lite', 'solver-script'),
    'build/dist-scalar',
  );
  compile('native', 'leadshot_bench');
}
run(process.execPath, ['tests/bench/all.js', ...chosen], { stdio: 'inherit' });

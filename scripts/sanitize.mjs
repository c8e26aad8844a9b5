// Catch2, the lockstep corpus and a short seeded fuzz, built by clang with ASan and UBSan.
import { join } from 'node:path';
import { compile } from './lib/cmake.mjs';
import { fuzz } from './lib/fuzzer.mjs';
import { announce, run } from './lib/shell.mjs';

const folder = compile('sanitized');
announce('Running Catch2 under the sanitizers');
run(join(folder, 'leadshot_tests'), []);
announce('Checking lockstep under the sanitizers');
run(process.execPath, ['tests/lockstep/check.js', folder]);
// Compared values include addresses, which would make each run another.
fuzz('-seed=1', '-runs=10000', '-use_cmp=0', '-use_memmem=0');

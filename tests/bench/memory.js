// What steady use allocates on the JS heap, and whether a batch grows the WebAssembly memory.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { launcher } from 'leadshot';
import { solver } from '../../dist/core.js';
import { runners } from './groups.js';
import { aimRow, batchOf, batchRow } from './workloads.js';

function bytesOf(run, repeats) {
  globalThis.gc();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let i = 0; i < repeats; i++) run();
  const grown = getHeapStatistics().used_heap_size - before;
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  return profiler
    .stop()
    .statistics.reduce((sum, gc) => sum + used(gc.beforeGC) - used(gc.afterGC), grown);
}

const targets = runners();
const bow = launcher({ speed: 45 });
const crowd = {
  ...batchOf(targets, 200),
  from: batchOf(targets.slice(200), 20).position,
  range: 30,
};
const chosen = bow.pick(crowd);
console.log('| memory | calls | bytes a call |\n| --- | --- | --- |');
for (const [{ name, run }, repeats, calls] of [
  [aimRow('aim with out', {}, [bow], targets), 50, 50 * targets.length],
  [batchRow('aimMany of 2,000 with out', {}, bow, targets, 2000), 10_000, 10_000],
  [{ name: 'pick of 20 by 200 with out', run: () => bow.pick(crowd, chosen) }, 10_000, 10_000],
  [aimRow('aim without out', {}, [bow], targets, {}), 50, 50 * targets.length],
]) {
  bytesOf(run, repeats);
  const bytes = bytesOf(run, repeats) - bytesOf(() => {}, repeats);
  console.log(
    `| ${name} | ${calls.toLocaleString('en')} | ${Math.max(0, bytes / calls).toFixed(2)} |`,
  );
}

const size = () => `${solver().memory.buffer.byteLength / 2 ** 20} MiB`;
const before = size();
batchRow('', {}, bow, targets, 1_000_000);
console.log(`\nWebAssembly memory: ${before} before a batch of 1,000,000 rows, ${size()} after.\n`);

// Run with --expose-gc. Prints what long use leaves in memory, as JSON.
import { setImmediate } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { launcher, path } from 'leadshot';

async function bytesInUse() {
  // A WeakRef holds its value until the turn ends, and buffers are freed a collection late.
  for (let i = 0; i < 3; i++) await setImmediate().then(() => gc());
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** A tenth of the rounds come first, to compile the code and fill the caches. */
async function growthOver(rounds, round) {
  for (let i = 0; i < rounds / 10; i++) round(i);
  const before = await bytesInUse();
  let hits = 0;
  for (let i = 0; i < rounds; i++) if (round(i).hit) hits++;
  return { hits, bytes: (await bytesInUse()) - before };
}

const bow = launcher({ speed: 30 });
const from = { x: 0, y: 1, z: 0 };
const target = { position: { x: 0, y: 0, z: 5 }, velocity: { x: 1, y: 0, z: 2 } };
const reuse = { out: {} };

function useInputs() {
  const road = path([
    [9, 0],
    [20, 0],
  ]);
  const inputs = {
    road,
    target: (t) => [9, t],
    blocked: () => false,
    out: {},
    position: new Float64Array(30_000).fill(5),
    line: new Float32Array(30),
  };
  const { blocked, out, position, line } = inputs;
  bow.aim(from, { path: road, distance: 0, speed: 1 });
  bow.aimMany({ from: new Float64Array(3), position });
  bow.pick({ from: new Float64Array(3), position });
  bow.trace(bow.aim(from, inputs.target, { blocked, out }), { out: line });
  const all = Object.entries({ ...inputs, buffer: position.buffer });
  return all.map(([name, input]) => [name, new WeakRef(input)]);
}

/** The least over several rounds, since the first ones run before the JIT has finished. */
function bytesPer(call, calls = 1000) {
  let least = Infinity;
  for (let round = 0; round < 1000 && least > 2; round++) {
    gc();
    const before = getHeapStatistics().used_heap_size;
    // Too few to fill the young generation, so no collection hides anything.
    for (let i = 0; i < calls; i++) call();
    least = Math.min(least, Math.abs(getHeapStatistics().used_heap_size - before) / calls);
  }
  return least;
}

const bytesPerAim = (goal, options) => bytesPer(() => bow.aim(from, goal, options));

/** V8 may box a fraction as it reads it off batches of several shapes, so these have none. */
function bytesPerBatch(method, batch) {
  const out = bow[method](batch);
  for (let i = 0; i < 3000; i++) bow[method](batch, out);
  return bytesPer(() => bow[method](batch, out), 2500);
}

const numbers = (length) => Float32Array.from({ length }, (_, i) => 5 + (i % 17));
const split = { x: numbers(1100), y: numbers(1100) };
const creeps = {
  path: path(
    [
      [9, 0],
      [40, 5],
    ],
    { exit: true },
  ),
  distance: numbers(1100),
  speed: 2,
};
const last = bow.aim(from, target);
const allocated = {
  plain: bytesPerAim(target, reuse),
  previous: bytesPerAim(target, { previous: last, out: last }),
  sprite: bytesPerAim({ pos: target.position, vel: target.velocity }, reuse),
  aimMany: bytesPerBatch('aimMany', {
    from: new Float64Array(2),
    position: split,
    rows: 1050,
    delay: 1,
  }),
  facing: bytesPerBatch('aimMany', {
    from: new Float64Array(2),
    position: split,
    facing: split,
    rows: 5,
  }),
  pick: bytesPerBatch('pick', {
    from: numbers(9),
    ...creeps,
    range: 30,
    priority: creeps.distance,
  }),
};
const calls = await growthOver(10_000_000, (i) => {
  target.position.x = 10 + (i % 40);
  return bow.aim(from, target, i % 8 ? reuse : undefined);
});
const made = await growthOver(30_000, (i) => {
  const road = path(Array.from({ length: 20 }, (_, corner) => [10 + corner, i % 7]));
  return launcher({ speed: 30 + (i % 99) }).aim(from, { path: road, distance: 0, speed: 1 });
});
const inputs = useInputs();
await bytesInUse();
const kept = inputs.filter(([, input]) => input.deref()).map(([name]) => name);
console.log(JSON.stringify({ allocated, calls, made, kept }));

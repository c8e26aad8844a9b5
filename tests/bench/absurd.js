// The longest that a call can take, over the legal but extreme scenes of the fuzz tests.
//
// SCENES sets their number, and SLOWEST=1 prints the worst as JSON.
import fc from 'fast-check';
import { bowOf, scenes, targetOf, unlessRefused } from '../js/support/hostile.js';
import { formatYardstick, microsecondsOf, printSlowest, spreadOf } from './call-time.js';
import { formatTable } from './table.js';

const { SCENES = 3000, SLOWEST } = process.env;

/** It throws for a scene that is refused. Aiming once also warms up the solver. */
function prepare(scene) {
  const [bow, target] = [bowOf(scene), targetOf(scene)];
  const aim = () => bow.aim(scene.from, target, scene.options);
  aim();
  return { scene, aim, range: () => bow.range() };
}

const prepared = fc
  .sample(scenes, { numRuns: Number(SCENES), seed: 1 })
  .flatMap((scene) => unlessRefused(() => prepare(scene)) ?? []);
const rows = ['aim', 'range'].map((call) => {
  const results = prepared.map((calls) => ({
    call,
    microseconds: microsecondsOf(calls[call]),
    scene: calls.scene,
  }));
  if (SLOWEST) printSlowest(results);
  const costs = results.map(({ microseconds }) => microseconds);
  return [call, costs.length, ...spreadOf(costs), costs.filter((cost) => cost > 16_667).length];
});
const head = ['absurd, µs a call', 'scenes', 'median', 'p99', 'worst', 'over a frame'];
console.log(formatTable(head, rows));
console.log(formatYardstick());

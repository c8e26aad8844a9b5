// The longest that a call can take, over the legal but extreme scenes of the fuzz tests.
//
// SCENES sets their number, and SLOWEST=1 prints the worst as JSON.
import fc from 'fast-check';
import { bowOf, scenes, targetOf, unlessRefused } from '../js/support/hostile.js';
import { formatUnit, printSlowest, spreadOf, timeCall, timeFlight } from './flight-cost.js';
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
const unit = timeFlight();
const rows = ['aim', 'range'].map((call) => {
  const results = prepared.map((calls) => ({
    call,
    flights: timeCall(calls[call]) / unit,
    scene: calls.scene,
  }));
  if (SLOWEST) printSlowest(results);
  const costs = results.map(({ flights }) => flights);
  return [call, costs.length, ...spreadOf(costs), costs.filter((cost) => cost > 1000).length];
});
const head = ['absurd, flights a call', 'scenes', 'median', 'p99', 'worst', 'over 1,000'];
console.log(formatTable(head, rows));
console.log(formatUnit(unit));

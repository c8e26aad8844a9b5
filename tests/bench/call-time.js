// Times single calls, beside a yardstick that lets runs on different machines be compared.
import { flyOnce } from './baselines.js';

const { ceil, min } = Math;

/** The yardstick is this flight, integrated in JavaScript under this drag. */
export const YARDSTICK = { velocity: { x: 248, y: 28, z: 0 }, time: 4.5 };
export const YARDSTICK_DRAG = 0.0015;

/** In ms. A sample this long is far above the clock's grain, and seldom meets other load. */
const SAMPLE = 0.05;
/** In ms. Noise matters little to a call this slow, and repeats would take long. */
const SLOW = 20;

function meanOf(call, repeats) {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) call();
  return (performance.now() - start) / repeats;
}

/** The ms of one warm call: the best of a few samples, since other load only ever adds time. */
export function timeCall(call) {
  let best = meanOf(call, 1);
  if (best > SLOW) return min(best, meanOf(call, 1));
  for (let i = 0; i < 5; i++) best = min(best, meanOf(call, ceil(SAMPLE / (best + 1e-5))));
  return best;
}

export const microsecondsOf = (call) => 1000 * timeCall(call);

export function formatYardstick() {
  const end = new Float64Array(3);
  const flight = () => flyOnce(YARDSTICK, YARDSTICK_DRAG, 9.81, end, 0);
  const best = min(...Array.from({ length: 500 }, () => microsecondsOf(flight)));
  return `The yardstick, a Runge–Kutta integration of ${YARDSTICK.time} s, takes ${best.toFixed(1)} µs.\n`;
}

/** Three digits, or all the whole ones. */
export const formatCost = (value) =>
  value < 100 ? value.toPrecision(3) : Math.round(value).toLocaleString('en');

/** The median, the 99th percentile and the worst, as cells of a table. */
export function spreadOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.5, 0.99, 1].map((share) =>
    sorted.length > 0 ? formatCost(sorted[ceil(share * sorted.length) - 1]) : '',
  );
}

/** The ten results with the most `microseconds`, as a line of JSON each. */
export function printSlowest(results) {
  for (const result of results.toSorted((a, b) => b.microseconds - a.microseconds).slice(0, 10)) {
    console.log(JSON.stringify(result));
  }
  console.log();
}

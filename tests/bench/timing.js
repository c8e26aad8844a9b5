import { Bench } from 'tinybench';

const ROUNDS = 7;

/** Times rows in turns. Each gets its best round's median, since other load only ever adds time. */
export function timeRows(rows) {
  const best = rows.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({
      time: 40,
      iterations: 3,
      warmup: round === 0,
      warmupTime: 200,
      warmupIterations: 3,
      throws: true,
    });
    for (const { name, run } of rows) bench.add(name, run, { async: false });
    for (const [i, task] of bench.runSync().entries()) {
      best[i] = Math.min(best[i], (task.result.latency.p50 * 1e6) / rows[i].count);
    }
  }
  const second = rows.findIndex((row) => row.isYardstick);
  return rows.map(({ name, judge }, i) => ({
    name,
    ns: best[i],
    ratio: best[i] / best[0],
    secondRatio: second < 0 ? undefined : best[i] / best[second],
    ...judge?.(),
  }));
}

/** As a Markdown table. */
export function formatRows(title, results) {
  const hasSecond = results[0].secondRatio !== undefined;
  const lines = results.map(({ name, ns, ratio, secondRatio, solved, miss }) => [
    name.padEnd(34),
    ns.toFixed(ns < 100 ? 1 : 0).padStart(9),
    ratio.toFixed(2).padStart(6),
    ...(hasSecond ? [secondRatio.toFixed(2).padStart(12)] : []),
    (solved === undefined ? '' : `${(100 * solved).toFixed(1)}%`).padStart(6),
    (miss ? miss.toExponential(1) : '').padStart(10),
  ]);
  const ratios = hasSecond ? [' ratio', 'second ratio'] : [' ratio'];
  const head = [title.padEnd(34), 'ns a shot', ...ratios, 'solved', 'worst miss'];
  const rule = head.map((cell) => '-'.repeat(cell.length));
  return [head, rule, ...lines].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

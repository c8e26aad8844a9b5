// Writes the table of sizes in docs/imports.md from the built package, and fails past a limit.
// `--check` leaves the page as it is, and also fails if a figure there is off by a kB.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root } from './lib/shell.mjs';
import { BUNDLERS, IMPORTS, weigh } from './lib/sizes.mjs';

const PAGE = join(root, 'docs', 'imports.md');
const isCheck = process.argv.includes('--check');
const page = readFileSync(PAGE, 'utf8');
const table = page.match(/^\| Import .*?\n(?=\n|$(?!\n))/ms)?.[0] ?? '';
const written = table.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));

/** @type {string[]} */
const faults = [];
const rows = [['Import', 'Holds', 'kB', 'Limit']];
for (const imported of IMPORTS) {
  const { name, holds, limit } = imported;
  let size = 0;
  for (const bundler in BUNDLERS) size = Math.max(size, await weigh(imported, bundler));
  if (size > limit) faults.push(`${name} is ${size} kB, and may be ${limit}.`);
  const given = Number(written.find(([, first]) => first === name)?.[3]);
  if (isCheck && !(Math.abs(given - size) < 1)) faults.push(`${name} is ${size} kB, not ${given}.`);
  rows.push([name, holds, size.toFixed(1), `${limit}`]);
}

const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
rows.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
const lines = rows.map(
  (row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |\n`,
);
if (!isCheck) writeFileSync(PAGE, page.replace(table, lines.join('')));
for (const fault of faults) announce(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

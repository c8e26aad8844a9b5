/** As Markdown, with the first column to the left and the others to the right. */
export function formatTable(head, rows) {
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => `${row[i]}`.length)));
  const pad = (cell, i) => (i === 0 ? `${cell}`.padEnd(widths[i]) : `${cell}`.padStart(widths[i]));
  const rule = widths.map((width) => '-'.repeat(width));
  return [head, rule, ...rows].map((cells) => `| ${cells.map(pad).join(' | ')} |\n`).join('');
}

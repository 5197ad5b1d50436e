import type { Estimate } from './bootstrap';

/** Results as people read them, on a terminal or in the report. */
export interface Table {
  title: string;
  header: string[];
  rows: string[][];
  note?: string;
}

export const percent = (share: number, decimals = 1): string => (100 * share).toFixed(decimals);

export const formatKeys = (keys: number): string => (Number.isFinite(keys) ? keys.toFixed(0) : 'never');

export const withInterval = (
  { value, low, high }: Estimate,
  format: (value: number) => string = percent,
): string => (Number.isNaN(value) ? 'no trials' : `${format(value)} (${format(low)}–${format(high)})`);

export function formatTable({ title, header, rows, note }: Table): string {
  const widths = header.map((name, column) =>
    Math.max(name.length, ...rows.map((row) => row[column].length)),
  );
  const line = (cells: string[]) =>
    cells
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
      .join('  ');
  const rule = widths.map((width) => '-'.repeat(width));
  return `${[title, ...[header, rule, ...rows].map(line), ...(note ? [note] : [])].join('\n')}\n`;
}

export type CsvValue = string | number | null;

/** What a spreadsheet would run as a formula. A plain negative number is not one. */
const FORMULA = /^(?!-\d+(\.\d+)?$)\s*[=+\-@]/;

/** Other separators are quoted too, since a spreadsheet may split at them. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

/** Text is changed only where it would be a formula, so that programs can still join tables on names. */
export function csvField(value: CsvValue): string {
  if (typeof value !== 'string') return value === null ? '' : String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Undoes the apostrophe that `csvField` puts before a formula. */
export const withoutFormulaGuard = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text;

export const csvLine = (values: readonly CsvValue[]): string => `${values.map(csvField).join(',')}\n`;

export function* csvLines(header: readonly string[], rows: Iterable<readonly CsvValue[]>): Generator<string> {
  yield csvLine(header);
  for (const row of rows) yield csvLine(row);
}

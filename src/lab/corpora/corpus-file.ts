import { readFileSync } from 'node:fs';
import { errorAtLine, quoted } from '../../node/user-error';
import { textBytes } from '../logs/text-bytes';

/** Only ASCII matters in a corpus, so Latin-1 reads its UTF-8 and Windows-1252 files alike. */
export const readCorpusText = (file: string): string =>
  textBytes(readFileSync(file), file).toString('latin1');

/** A quoted field ends at the first quote before a comma or a line end, however the quotes within are escaped. */
const LOOSE_CSV_FIELD = /(?:"(.*?)"|([^,\r\n]*))(,|\r?\n|\r|$)/gsy;

/** For CSV that no strict parser accepts: KLiCKe writes both `"\""` for a quote and `"\"` for a backslash. */
export function looseCsvRows(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, inQuotes, plain, end] of text.matchAll(LOOSE_CSV_FIELD)) {
    rows[rows.length - 1].push(inQuotes ?? plain);
    if (end === '') break;
    if (end !== ',') rows.push([]);
  }
  return rows;
}

export interface CorpusRow {
  readonly width: number;
  /** The fields of the columns asked for, in that order. */
  readonly fields: string[];
  readonly line: number;
}

/** Picks columns by their names in the first row, and leaves out empty rows. */
export function pickColumns(file: string, rows: string[][], names: readonly string[]): CorpusRow[] {
  const header = rows[0].map((name) => name.trim().toLowerCase());
  const columns = names.map((name) => {
    const column = header.indexOf(name.toLowerCase());
    if (column < 0)
      throw errorAtLine(
        file,
        1,
        `the header has no ${name} column; give the file as it was published, with its separator and no title`,
      );
    return column;
  });
  // A lone space is a key's name.
  const trimmed = (field = '') => field.trim() || field;
  return rows
    .map((row, index) => ({
      width: row.length,
      fields: columns.map((at) => trimmed(row[at])),
      line: index + 1,
    }))
    .filter(({ fields, line }) => line > 1 && fields.some((field) => field.trim() !== ''));
}

export function parseTime(text: string, file: string, line: number): number {
  const time = text.trim() === '' ? Number.NaN : Number(text);
  if (!Number.isFinite(time)) throw errorAtLine(file, line, `${quoted(text)} is not a time`);
  return time;
}

/** A release before its press is a fault of the recorder, and counts as unknown. */
export const plausibleRelease = (down: number, up: number): number | null => (up >= down ? up : null);

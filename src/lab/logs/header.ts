import { errorAtLine, UserError } from '../../node/user-error';

export const LOG_COLUMNS = ['person', 'session', 'code', 'down', 'up'] as const;

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 50;

export interface Header {
  /** Counted from 1. */
  line: number;
  /** The characters in the file before it. */
  offset: number;
  separator: string;
}

export const columnName = (field: string): string => field.replaceAll('"', '').trim().toLowerCase();

/** Finds the header among the first lines of a log, below any title, and with it the separator. */
export function findHeader(start: string, file: string): Header {
  const lines = [...start.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)].slice(0, MOST_TITLE_LINES);
  const candidates = lines.flatMap((match, index) =>
    SEPARATORS.map((separator) => {
      const names = match[1].split(separator).map(columnName);
      const missing = LOG_COLUMNS.filter((column) => !names.includes(column));
      return { line: index + 1, offset: match.index, separator, names, missing };
    }),
  );
  const [{ names, missing, ...header }] = candidates.sort((a, b) => a.missing.length - b.missing.length);
  const expected = `a typing log's header is ${LOG_COLUMNS.join(',')}`;
  if (start.trim() === '') throw new UserError(`${file}: the file is empty; ${expected}`);
  if (missing.length === LOG_COLUMNS.length) throw errorAtLine(file, 1, `no header found; ${expected}`);
  if (missing.length > 0)
    throw errorAtLine(file, header.line, `the header lacks ${missing.join(', ')}; ${expected}`);
  const repeated = LOG_COLUMNS.find((column) => names.indexOf(column) !== names.lastIndexOf(column));
  if (repeated) throw errorAtLine(file, header.line, `the header has two ${repeated} columns`);
  return header;
}

import { errorAtLine, quoted, type UserError } from '../../node/user-error';

const WHOLE = /^\d{1,15}$/;
const NUMBER = /^[+-]?(?=[.,]?\d)\d*(?:([.,])(\d*))?(?:e([+-]?\d+))?$/i;
const LIKE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads one file's times, with decimal points or commas. Some faults show only once all are read. */
export class TimeReader {
  private readonly decimalMarks: Set<string>;
  private readonly ambiguities = new Map<string, UserError>();
  private firstRounded: UserError | undefined;
  private roundedCount = 0;

  constructor(
    private readonly file: string,
    separator: string,
  ) {
    // Semicolons come from countries where a point groups thousands.
    this.decimalMarks = new Set(separator === ';' ? [] : ['.']);
  }

  read(column: string, text: string, line: number): number {
    if (WHOLE.test(text)) return Number(text);
    const fault = (cause: string) => errorAtLine(this.file, line, `${column} is ${quoted(text)}, ${cause}`);
    const parts = NUMBER.exec(text);
    const time = Number(text.replace(',', '.'));
    if (!parts || Math.abs(time) > Number.MAX_SAFE_INTEGER) {
      const orEmpty = column === 'up' ? ', or leave it empty if it is unknown' : '';
      throw fault(
        `not a time in milliseconds; write a plain number, with no unit or thousands separator${orEmpty}`,
      );
    }
    const [, mark, decimals = '', exponent] = parts;
    if (mark && !this.decimalMarks.has(mark)) {
      if (!LIKE_THOUSANDS.test(text)) this.decimalMarks.add(mark);
      else if (!this.ambiguities.has(mark)) {
        this.ambiguities.set(
          mark,
          fault('which may have decimals or thousands; save without thousands separators'),
        );
      }
    }
    if (Number(exponent) > decimals.length) {
      this.roundedCount++;
      this.firstRounded ??= fault('which has lost its last digits; save the times with the format "Number"');
    }
    return time;
  }

  finish(rowCount: number): void {
    for (const [mark, error] of this.ambiguities) if (!this.decimalMarks.has(mark)) throw error;
    // The odd 1e+05 is exact. Where they are the rule, a spreadsheet has rounded the column.
    if (this.roundedCount > rowCount / 2) throw this.firstRounded;
  }
}

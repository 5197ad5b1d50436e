import { withoutFormulaGuard } from '../../bytes/csv';
import type { Keystroke } from '../../engine/keystroke';
import { errorAtLine, quoted, UserError } from '../../node/user-error';
import { columnName, LOG_COLUMNS } from './header';
import { inUsualCase } from './key-codes';
import { type Gathered, inOrder, type Person } from './people';
import { TimeReader } from './time-reader';

const MAX_ROWS = 20_000_000;
const CODE = /^[A-Za-z]\w{1,39}$/;

/** Checks the rows of one log, header first, and gathers them by person and session. */
export class LogBuilder {
  private readonly people: Gathered = new Map();
  /** Also makes all rows of one key share one string. */
  private readonly checkedCodes = new Map<string, string>();
  private readonly times: TimeReader;
  private columns: number[] = [];
  private width = 0;
  private rowCount = 0;
  /** Most rows continue the session of the row before. */
  private last: { person: string; session: string; keys: Keystroke[] } | undefined;

  constructor(
    private readonly file: string,
    separator: string,
  ) {
    this.times = new TimeReader(file, separator);
  }

  addRow(fields: readonly string[], line: number): void {
    if (this.width === 0) {
      this.columns = LOG_COLUMNS.map((column) => fields.map(columnName).indexOf(column));
      this.width = fields.length;
      return;
    }
    const [person, session, code, down, up] = this.columns.map((column) => fields[column]?.trim());
    if (!down && fields.every((field) => field.trim() === '')) return;
    // Logs that were joined end to end repeat their header.
    if (down?.toLowerCase() === 'down' && code?.toLowerCase() === 'code') return;
    if (fields.length !== this.width) this.checkWidth(fields, line);
    if (++this.rowCount > MAX_ROWS) throw this.fault(line, 'a log may have 20 million rows; split it');

    const key = {
      code: this.checkedCodes.get(code) ?? this.checkCode(code, line),
      down: this.times.read('down', down, line),
      up: up ? this.times.read('up', up, line) : null,
    };
    if (key.up !== null && key.up < key.down) {
      throw this.fault(line, `up (${up}) is before down (${down}); leave up empty if it is unknown`);
    }
    if (this.last?.person !== person || this.last.session !== session) {
      this.last = { person, session, keys: this.keysOf(person, session, line) };
    }
    this.last.keys.push(key);
  }

  finish(): Person[] {
    if (this.rowCount === 0) throw new UserError(`${this.file}: there are no keystrokes below the header`);
    this.times.finish(this.rowCount);
    return inOrder(this.people);
  }

  private fault(line: number, cause: string): UserError {
    return errorAtLine(this.file, line, cause);
  }

  /** Spreadsheets add and drop empty fields at the end of a row, but one that lacks a column of ours was cut short. */
  private checkWidth(fields: readonly string[], line: number): void {
    const tooFew = this.columns.some((column) => column >= fields.length);
    if (tooFew || fields.slice(this.width).some((field) => field.trim() !== '')) {
      throw this.fault(line, `the header has ${this.width} fields and this row has ${fields.length}`);
    }
  }

  private checkCode(text: string, line: number): string {
    if (!CODE.test(text)) {
      throw this.fault(line, `code is ${quoted(text)}, not a KeyboardEvent.code such as KeyA`);
    }
    const code = inUsualCase(text);
    this.checkedCodes.set(text, code);
    return code;
  }

  private checkName(column: string, text: string, line: number): string {
    if (text === '') throw this.fault(line, `${column} is empty`);
    if (text.includes('\ufffd')) {
      throw this.fault(line, `${column} is ${quoted(text)}, which is not UTF-8; save as "CSV UTF-8"`);
    }
    return withoutFormulaGuard(text);
  }

  private keysOf(personText: string, sessionText: string, line: number): Keystroke[] {
    const person = this.checkName('person', personText, line);
    const session = this.checkName('session', sessionText, line);
    const sessions = this.people.get(person) ?? new Map<string, Keystroke[]>();
    const keys = sessions.get(session) ?? [];
    this.people.set(person, sessions.set(session, keys));
    return keys;
  }
}

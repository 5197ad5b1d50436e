import type { Keystroke } from '../../engine/keystroke';
import { codeOfKeyName } from '../logs/key-codes';
import { looseCsvRows, parseTime, pickColumns, readCorpusText } from './corpus-file';

/** The password `.tie5Roanl`, as the column names spell it and as typed. */
export const LABELS = ['period', 't', 'i', 'e', 'five', 'Shift.r', 'o', 'a', 'n', 'l', 'Return'];
const CODES = [...'.tie5Roanl', 'Enter'].map(codeOfKeyName);
const HOLDS = LABELS.map((label) => `H.${label}`);
const LATENCIES = LABELS.slice(1).map((label, index) => `DD.${LABELS[index]}.${label}`);

/** The file's resolution is a tenth of a millisecond. */
const toMilliseconds = (seconds: number): number => Math.round(seconds * 10_000) / 10;

/** Every person's repetitions of the password, in the order typed. */
export function readCmu(file: string): Map<string, Keystroke[][]> {
  const rows = pickColumns(file, looseCsvRows(readCorpusText(file)), ['subject', ...HOLDS, ...LATENCIES]);
  const people = new Map<string, Keystroke[][]>();
  for (const { fields, line } of rows) {
    const [subject, ...rest] = fields;
    const seconds = rest.map((field) => parseTime(field, file, line));
    let down = 0;
    const keys = CODES.map((code, index) => {
      if (index > 0) down += seconds[HOLDS.length + index - 1];
      return { code, down: toMilliseconds(down), up: toMilliseconds(down + seconds[index]) };
    });
    const repetitions = people.get(subject) ?? [];
    repetitions.push(keys);
    people.set(subject, repetitions);
  }
  return people;
}

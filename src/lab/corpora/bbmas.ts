import type { Keystroke } from '../../engine/keystroke';
import { codeOfKeyName } from '../logs/key-codes';
import { looseCsvRows, parseTime, pickColumns, plausibleRelease, readCorpusText } from './corpus-file';

/** Longer than any delay before auto-repeat, so a second press this late means that the release was lost. */
const LOST_RELEASE_MS = 1100;
const PRESS = 0;

/** The full data set has times like `2017-05-10 12:31:42.657`; its keystroke extract has milliseconds. */
const parseTimestamp = (text: string, file: string, line: number): number =>
  (text.includes(':') && Date.parse(`${text.replace(' ', 'T')}Z`)) || parseTime(text, file, line);

/** One sitting at the desktop keyboard. */
export function readBbmas(file: string): Keystroke[] {
  const rows = pickColumns(file, looseCsvRows(readCorpusText(file)), ['key', 'direction', 'time']);
  const keys: Keystroke[] = [];
  const held = new Map<string, { index: number; lastSeen: number }>();
  for (const { fields, line } of rows) {
    const [name, direction, timestamp] = fields;
    const code = codeOfKeyName(name);
    const time = parseTimestamp(timestamp, file, line);
    const press = held.get(code);
    if (Number.parseFloat(direction) !== PRESS) {
      if (!press) continue;
      const { down } = keys[press.index];
      keys[press.index] = { code, down, up: plausibleRelease(down, time) };
      held.delete(code);
    } else if (press && time - press.lastSeen < LOST_RELEASE_MS) {
      press.lastSeen = time;
    } else {
      held.set(code, { index: keys.length, lastSeen: time });
      keys.push({ code, down: time, up: null });
    }
  }
  return keys;
}

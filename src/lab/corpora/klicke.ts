import { isModifier, type Keystroke } from '../../engine/keystroke';
import { codeOfKeyName } from '../logs/key-codes';
import { looseCsvRows, parseTime, pickColumns, plausibleRelease, readCorpusText } from './corpus-file';

/** A row that starts this soon after the same key's last row ended is auto-repeat. */
const REPEAT_GAP_MS = 2;

/** One essay. */
export function readKlicke(file: string): Keystroke[] {
  const rows = pickColumns(file, looseCsvRows(readCorpusText(file)), ['DownTime', 'UpTime', 'DownEvent']);
  const keys: Keystroke[] = [];
  for (const { fields, line } of rows) {
    const [downTime, upTime, event] = fields;
    if (event.endsWith('click')) continue;
    const code = codeOfKeyName(event);
    const down = parseTime(downTime, file, line);
    const up =
      upTime === '' || upTime === 'NA' ? null : plausibleRelease(down, parseTime(upTime, file, line));
    const last = keys.at(-1);
    if (isModifier(code)) {
      // A held modifier is a run of zero-length rows, which never show its release.
      if (last?.code !== code) keys.push({ code, down, up: up === down ? null : up });
    } else if (last?.code === code && last.up !== null && Math.abs(down - last.up) <= REPEAT_GAP_MS) {
      keys[keys.length - 1] = { code, down: last.down, up };
    } else {
      keys.push({ code, down, up });
    }
  }
  return keys;
}

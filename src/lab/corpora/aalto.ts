import type { Keystroke } from '../../engine/keystroke';
import { codeOfVirtualKey } from '../logs/key-codes';
import { parseTime, pickColumns, plausibleRelease, readCorpusText } from './corpus-file';

const COLUMNS = ['TEST_SECTION_ID', 'PRESS_TIME', 'RELEASE_TIME', 'KEYCODE'];

/** One person's sentences, by their ids. */
export function readAalto(file: string): Map<string, Keystroke[]> {
  const rows = readCorpusText(file)
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  const sentences = new Map<string, Keystroke[]>();
  for (const { width, fields, line } of pickColumns(file, rows, COLUMNS)) {
    // Nothing is quoted, so a typed tab or line break leaves a row whose columns cannot be told apart.
    if (width !== rows[0].length) continue;
    const [section, pressTime, releaseTime, keyCode] = fields;
    const down = parseTime(pressTime, file, line);
    const up = plausibleRelease(down, Number.parseFloat(releaseTime));
    // Round ids are written like 1e+05.
    const id = String(Number(section));
    const keys = sentences.get(id) ?? [];
    keys.push({ code: codeOfVirtualKey(Number(keyCode)), down, up });
    sentences.set(id, keys);
  }
  return sentences;
}

import { ANY_DIGIT, isModifier, isShift, type Keystroke, maskDigit, type Typing } from '../keystroke';

/** A keystroke as the network and its trainer see it. Times are milliseconds, null where unusable. */
export interface Stroke {
  readonly key: number;
  readonly hold: number | null;
  /** From the previous press to this one. Null after a pause. */
  readonly gap: number | null;
}

export const SHORTEST_HOLD_MS = 5;
const LONGEST_HOLD_MS = 500;
const LONGEST_GAP_MS = 2000;

export const NO_KEY = 0;
export const SHIFT_KEY = 1;
const OTHER_KEY = 2;

// The weights depend on this order.
const NAMED_CODES = [
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
  ...['Space', 'Backspace', 'Enter', 'Period', 'Comma', 'Quote', 'Semicolon', 'Slash', 'Minus'],
  ...[ANY_DIGIT, 'CapsLock', 'Delete', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
];
const KEY_OF_CODE = new Map(NAMED_CODES.map((code, index) => [code, OTHER_KEY + 1 + index]));

export const DISTINCT_KEYS = OTHER_KEY + 1 + NAMED_CODES.length;

const within = (value: number, least: number, most: number): number | null =>
  value >= least && value <= most ? value : null;

/** Null for Control, Alt and Meta, which a browser's capture never passes on. */
export function toStroke({ code, down, up }: Keystroke, previousDown: number | null): Stroke | null {
  const gap = previousDown === null ? null : within(down - previousDown, 0, LONGEST_GAP_MS);
  // Whether Shift's release is known depends on the recording, so it is never used.
  if (isShift(code)) return { key: SHIFT_KEY, hold: null, gap };
  if (isModifier(code)) return null;
  const hold = up === null ? null : within(up - down, SHORTEST_HOLD_MS, LONGEST_HOLD_MS);
  return { key: KEY_OF_CODE.get(maskDigit(code)) ?? OTHER_KEY, hold, gap };
}

export function toStrokes(typing: Typing): Stroke[] {
  const strokes: Stroke[] = [];
  let previousDown: number | null = null;
  for (const keystroke of typing) {
    const stroke = toStroke(keystroke, previousDown);
    if (!stroke) continue;
    strokes.push(stroke);
    previousDown = keystroke.down;
  }
  return strokes;
}

export const lacksHold = (keystroke: Keystroke): boolean =>
  !isModifier(keystroke.code) && toStroke(keystroke, null)?.hold === null;

import { isModifier, type Keystroke, maskDigit, type Typing } from './keystroke';
import { CHARACTERS } from './us-layout';

/** One character for each key that free text uses, so that an n-graph is a short string such as "the". */
const SYMBOLS = new Map<string, string>([
  ...[...CHARACTERS].filter(([code]) => maskDigit(code) === code),
  ...Object.entries({
    Space: '␣',
    Backspace: '⌫',
    Delete: '⌦',
    Enter: '⏎',
    Tab: '⇥',
    CapsLock: '⇪',
    ArrowLeft: '←',
    ArrowUp: '↑',
    ArrowRight: '→',
    ArrowDown: '↓',
  }),
]);

const OTHER_KEY = '?';

export const KEY_SYMBOLS: readonly string[] = [...SYMBOLS.values(), OTHER_KEY];

/** A longer wait is a break in the typing, and no timing spans it. */
export const PAUSE_MS = 2000;

export interface SymbolKey extends Omit<Keystroke, 'code'> {
  readonly symbol: string;
}

/** Splits typing at its pauses, without the modifiers. A hold as long as a pause counts as unknown. */
export function burstsOf(typing: Typing): SymbolKey[][] {
  const bursts: SymbolKey[][] = [];
  let lastDown = Number.NEGATIVE_INFINITY;
  for (const { code, down, up } of typing) {
    const symbol =
      SYMBOLS.get(code) ?? (isModifier(code) ? null : (SYMBOLS.get(maskDigit(code)) ?? OTHER_KEY));
    if (symbol === null) continue;
    if (down - lastDown > PAUSE_MS) bursts.push([]);
    bursts[bursts.length - 1].push({ symbol, down, up: up !== null && up - down <= PAUSE_MS ? up : null });
    lastDown = down;
  }
  return bursts;
}

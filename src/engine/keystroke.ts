/** One press of a physical key. Times are milliseconds from an origin that is fixed within a session. */
export interface Keystroke {
  /** A `KeyboardEvent.code`. */
  readonly code: string;
  readonly down: number;
  /** Null where the release is unknown. */
  readonly up: number | null;
}

/** Keystrokes of one session, in the order they were pressed. */
export type Typing = readonly Keystroke[];

const MODIFIER = /^(Shift|Control|Alt|Meta)(Left|Right)?$/;
const DIGIT = /^(Digit|Numpad)\d$/;

export const isModifier = (code: string): boolean => MODIFIER.test(code);

export const isShift = (code: string): boolean => code.startsWith('Shift');

/** The one code that stands for every digit, so that numbers cannot be read from key codes. */
export const ANY_DIGIT = 'Digit0';

export const maskDigit = (code: string): string => (DIGIT.test(code) ? ANY_DIGIT : code);

/** Every count of "keys" leaves out the modifiers. */
export function countKeys(typing: Typing): number {
  let count = 0;
  for (const { code } of typing) if (!isModifier(code)) count++;
  return count;
}

export const shifted = (typing: Typing, by: number): Keystroke[] =>
  typing.map(({ code, down, up }) => ({ code, down: down + by, up: up === null ? null : up + by }));

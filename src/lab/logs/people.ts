import { isModifier, type Keystroke, type Typing } from '../../engine/keystroke';

export interface Session {
  readonly name: string;
  readonly typing: Typing;
}

/** What a typing log or a corpus holds for one person. The sessions are in the order of their names. */
export interface Person {
  readonly name: string;
  readonly sessions: readonly Session[];
}

export const typingsOf = (person: Person): Typing[] => person.sessions.map(({ typing }) => typing);

const NUMBER = /^-?\d+(\.\d+)?$/;
const naturalOrder = new Intl.Collator('en', { numeric: true });
const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Numbers first, by value; then other names, with "day 2" before "day 10". */
export function compareNames(a: string, b: string): number {
  const [aIsNumber, bIsNumber] = [NUMBER.test(a), NUMBER.test(b)];
  if (aIsNumber !== bIsNumber) return aIsNumber ? -1 : 1;
  return (aIsNumber ? Number(a) - Number(b) : naturalOrder.compare(a, b)) || compareText(a, b);
}

const byName = (a: { name: string }, b: { name: string }): number => compareNames(a.name, b.name);

/** A coarse clock gives ties. Breaking them by content makes the order of a file's rows irrelevant. */
const byPressTime = (a: Keystroke, b: Keystroke): number =>
  a.down - b.down ||
  Number(isModifier(b.code)) - Number(isModifier(a.code)) ||
  (a.up ?? Number.MAX_VALUE) - (b.up ?? Number.MAX_VALUE) ||
  compareText(a.code, b.code);

/** Keystrokes as they are read: by person, then by session. */
export type Gathered = Map<string, Map<string, Keystroke[]>>;

export const inOrder = (people: Gathered): Person[] =>
  Array.from(people, ([name, sessions]) => ({
    name,
    sessions: Array.from(sessions, ([name, keys]) => ({ name, typing: keys.sort(byPressTime) })).sort(byName),
  })).sort(byName);

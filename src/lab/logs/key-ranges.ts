import { countKeys, isModifier, type Keystroke, type Typing } from '../../engine/keystroke';

/** Like `slice`, but counting keys only. A modifier goes with the key that follows it. */
export function sliceKeys(typing: Typing, start: number, end = Number.POSITIVE_INFINITY): Typing {
  const slice: Keystroke[] = [];
  let index = 0;
  for (const key of typing) {
    if (index >= end) break;
    if (index >= start) slice.push(key);
    if (!isModifier(key.code)) index++;
  }
  return slice;
}

export const lastKeys = (typing: Typing, count: number): Typing =>
  sliceKeys(typing, countKeys(typing) - count);

/** Up to `most` windows that do not overlap, the first at the start and the last at the end. */
export function spreadWindows(typing: Typing, size: number, most: number): Typing[] {
  const keys = countKeys(typing);
  const count = Math.min(most, Math.floor(keys / size));
  return Array.from({ length: count }, (_, index) => {
    const start = Math.floor((index * (keys - size)) / Math.max(1, count - 1));
    return sliceKeys(typing, start, start + size);
  });
}

const BETWEEN_SESSIONS_MS = 60_000;

/** Puts sessions on one clock, with a pause between them. */
export function joinSessions(sessions: readonly Typing[]): Typing {
  let nextStart = 0;
  return sessions.flatMap((typing) => {
    const shift = nextStart - typing[0].down;
    nextStart = typing[typing.length - 1].down + shift + BETWEEN_SESSIONS_MS;
    return typing.map(({ code, down, up }) => ({
      code,
      down: down + shift,
      up: up === null ? null : up + shift,
    }));
  });
}

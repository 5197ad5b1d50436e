import { countKeys, isModifier, type Keystroke, shifted, type Typing } from '../../engine/keystroke';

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

/** Consecutive stretches of that many keys. What is left over is dropped. */
export function pieces(typing: Typing, keys: number): Typing[] {
  const count = Math.floor(countKeys(typing) / keys);
  return Array.from({ length: count }, (_, at) => sliceKeys(typing, at * keys, (at + 1) * keys));
}

/** On one clock, each part starting `gap` after the last press of the one before. */
export function joined(parts: readonly Typing[], gap = 60_000): Typing {
  let next = 0;
  return parts.flatMap((part) => {
    const moved = shifted(part, next - (part[0]?.down ?? 0));
    next = (moved.at(-1)?.down ?? next) + gap;
    return moved;
  });
}

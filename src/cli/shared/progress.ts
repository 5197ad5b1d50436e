/** Quick work shows nothing, and slow work is redrawn no more often than this. */
const REDRAW_MS = 200;
const ERASE_LINE = '\r\x1b[K';

let showing = false;

export function clearProgress(): void {
  if (showing) process.stderr.write(ERASE_LINE);
  showing = false;
}

/** Returns a function to call with the share done. It shows one line, and only on a terminal. */
export function progress(label: string): (share: number) => void {
  let drawnAt = performance.now();
  return (share) => {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    if (share >= 1) return clearProgress();
    if (performance.now() - drawnAt < REDRAW_MS) return;
    drawnAt = performance.now();
    showing = true;
    const line = `${String(Math.floor(share * 100)).padStart(3)}% ${label}`;
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  };
}

/** Shows progress while a loop goes through the items. */
export function* withProgress<Item>(label: string, items: readonly Item[]): Generator<Item> {
  const show = progress(label);
  for (const [index, item] of items.entries()) {
    show(index / items.length);
    yield item;
  }
  show(1);
}

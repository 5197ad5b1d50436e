import type { Browser } from 'webextension-polyfill';
import type { Reply } from '../../messaging/request';

// These functions are sent to pages as text, so they may use nothing from outside their own bodies.

declare const chrome: Partial<Browser>;

/** Each cover's way off, by token. Pages cannot see an extension's globals. */
type Covers = Record<string, (() => void) | undefined>;

/** Stops input to a frame, until the worker lifts the cover, says that it is unlocked, or is gone. */
export function blockInput(token: string): void {
  const covers = globalThis as unknown as Covers;
  if (covers[token]) return;

  const INPUT = `keydown keypress keyup beforeinput paste copy cut drop wheel touchstart
    pointerdown pointerup mousedown mouseup click dblclick auxclick contextmenu`.split(/\s+/);
  /** Long enough for an updated extension to put up its own cover. */
  const SECONDS_TO_OUTLIVE_EXTENSION = 3;

  function swallow(event: Event): void {
    // A page's own click, such as one that sends a form or starts a download, is work under way.
    if (!event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;

  function lift(): void {
    covers[token] = undefined;
    clearInterval(watchdog);
    for (const type of INPUT) window.removeEventListener(type, swallow, true);
    const root = document.documentElement;
    if (root && getComputedStyle(root).getPropertyValue('--stillyou-cover')) {
      const switchOff = () => document.documentElement?.toggleAttribute(token, true);
      // Frameworks reset the root's attributes, or replace it.
      new MutationObserver(switchOff).observe(document, {
        childList: true,
        subtree: true,
        attributeFilter: [token],
      });
      switchOff();
    }
    if (document.activeElement === document.body)
      (focused as HTMLElement | null)?.focus({ preventScroll: true });
  }

  let secondsAlone = 0;
  const watchdog = setInterval(async () => {
    // Chrome leaves both this script and the style sheet behind when the extension is removed.
    if (!chrome.runtime?.id) return ++secondsAlone >= SECONDS_TO_OUTLIVE_EXTENSION && lift();
    // A page that was frozen, or in the back/forward cache, missed the unlock.
    if (document.hidden) return;
    const reply = await chrome.runtime
      .sendMessage<unknown, Reply<{ locked: boolean }>>({ type: 'isLocked' })
      .catch(() => undefined);
    if (reply?.ok && !reply.value.locked) covers[token]?.();
  }, 1000);

  covers[token] = lift;
  for (const type of INPUT) window.addEventListener(type, swallow, { capture: true, passive: false });
  if (document.pictureInPictureElement) void document.exitPictureInPicture();
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function allowInput(token: string): void {
  (globalThis as unknown as Covers)[token]?.();
}

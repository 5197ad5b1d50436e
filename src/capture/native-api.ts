import type { Browser } from 'webextension-polyfill';

declare const chrome: Browser & { dom?: { openOrClosedShadowRoot(host: HTMLElement): ShadowRoot | null } };

/**
 * The browser's own API. The polyfill would add 10 KB to every frame, and both browsers return promises.
 * Firefox builds it at first use, so frames that nobody types in must not touch it.
 */
export const api = (): typeof chrome => chrome;

/** A `ref` that focuses its element as it appears. Browsers heed `autofocus` only once in a page's life. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();

import browser from 'webextension-polyfill';

export const RETURN_ALARM = 'return-after-suspension';
const RETURN_MS = 300;

/** Firefox runs the worker as an event page. */
export const isEventPage = 'document' in globalThis;

const reasons = new Set<string>();

function onSuspend(): void {
  if (reasons.size > 0) void browser.alarms.create(RETURN_ALARM, { when: Date.now() + RETURN_MS });
}

/**
 * Firefox wakes an event page only for the listeners that the page added as it started.
 * One that needs a later listener has to start again as soon as it is suspended.
 */
export function returnAfterSuspension(reason: string, needed: boolean): void {
  if (!isEventPage) return;
  reasons[needed ? 'add' : 'delete'](reason);
  if (needed) browser.runtime.onSuspend.addListener(onSuspend);
}

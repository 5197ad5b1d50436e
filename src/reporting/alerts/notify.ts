import browser from 'webextension-polyfill';

export async function notify(id: string, { title, body }: { title: string; body: string }): Promise<void> {
  const iconUrl = browser.runtime.getURL('icons/128.png');
  await browser.notifications.create(id, { type: 'basic', iconUrl, title, message: body });
}

/** The system keeps notifications until they are dismissed, and they tell what the history did. */
export async function clearNotifications(): Promise<void> {
  const ids = Object.keys(await browser.notifications.getAll());
  await Promise.all(ids.map((id) => browser.notifications.clear(id)));
}

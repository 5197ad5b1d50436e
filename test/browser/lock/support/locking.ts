import type { Page } from 'puppeteer-core';
import { expect } from 'vitest';
import { action, fill, press, waitUntilShown } from '../../../../src/driver/controls';
import type { Session } from '../../../../src/driver/session';
import { waitFor } from '../../../../src/driver/wait';
import { ask, extensionPage } from '../../support/ask';
import { PASSWORD } from '../../support/owner';

declare const chrome: any;

const LOCK_PAGE = '/src/ui/lock/index.html';

export interface SeenTab {
  id: number;
  windowId: number;
  url: string;
  active: boolean;
  pinned: boolean;
}

/** Calls the browser's own API from an extension page, to see or arrange what a user would. */
export async function api(session: Session, method: string, ...values: unknown[]): Promise<any> {
  const page = await extensionPage(session);
  const answer = await page.evaluate(
    async (path, json) => JSON.stringify((await chrome[path[0]][path[1]](...JSON.parse(json))) ?? null),
    method.split('.'),
    JSON.stringify(values),
  );
  return JSON.parse(answer);
}

export async function tabsOf(session: Session, query = {}): Promise<SeenTab[]> {
  const tabs: SeenTab[] = await api(session, 'tabs.query', query);
  return tabs.map(({ id, windowId, url, active, pinned }) => ({ id, windowId, url, active, pinned }));
}

export const isLockPage = ({ url }: { url: string }) => url.endsWith(LOCK_PAGE);

/** Firefox gives no address for an extension's page, so each page is asked. */
export function pageAt(session: Session, ending: string, condition = 'true'): Promise<Page> {
  return waitFor(`a page at ${ending}`, async () => {
    for (const page of await session.browser.pages()) {
      if (page.url() !== 'about:blank' && !page.url()?.endsWith(ending)) continue;
      if (await page.evaluate(`location.href.endsWith('${ending}') && ${condition}`).catch(() => false))
        return page;
    }
  });
}

export const lockPage = (session: Session, condition = 'true') =>
  pageAt(session, LOCK_PAGE, `!!document.querySelector('[data-locked=true]') && ${condition}`);

export const setPassword = (session: Session) => ask(session, 'setPassword', { password: PASSWORD });

export async function lockNow(session: Session): Promise<Page> {
  await ask(session, 'lockNow');
  return lockPage(session);
}

export const isLocked = async (session: Session) => (await ask(session, 'lockState')).locked;

export async function submitPassword(page: Page, password = PASSWORD): Promise<void> {
  await fill(page, '[name=password]', password);
  await page.keyboard.press('Enter');
}

export async function leave(session: Session, page: Page): Promise<void> {
  await waitUntilShown(page, action('leave'));
  // The page closes under the click.
  await press(page, action('leave')).catch(() => {});
  await expect.poll(async () => (await tabsOf(session)).filter(isLockPage)).toEqual([]);
}

export async function unlock(session: Session, password = PASSWORD): Promise<void> {
  const page = await lockPage(session);
  await submitPassword(page, password);
  await leave(session, page);
}

export const isCovered = (page: Page) =>
  page
    .evaluate(() => getComputedStyle(document.documentElement).visibility === 'hidden')
    .catch(() => undefined);

export const textOf = (page: Page) => page.$eval('textarea', (field) => field.value);

export const shows = (page: Page, text: string) =>
  expect.poll(() => page.evaluate(() => document.body.textContent)).toContain(text);

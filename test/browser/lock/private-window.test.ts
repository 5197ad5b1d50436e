import type { Page } from 'puppeteer-core';
import { beforeAll, expect, it } from 'vitest';
import { action, press } from '../../../src/driver/controls';
import type { Session } from '../../../src/driver/session';
import { waitFor } from '../../../src/driver/wait';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';
import { builtExtension } from '../../../src/node/built-extension';
import { playUntil } from '../pages/support';
import { ask } from '../support/ask';
import { describeBrowsers, useSession } from '../support/browsers';
import { outwaitBatch } from '../support/edges';
import { setUpOwner } from '../support/owner';
import { api, isCovered, isLocked, leave, lockPage, shows, submitPassword, textOf } from './support/locking';
import { useSite } from './support/site';

/** Does what the user's "Allow in Incognito" or "Run in Private Windows" does. */
async function installForPrivateWindows(session: Session): Promise<void> {
  const path = builtExtension(session.name);
  const browser = session.browser as any;
  if (session.name === 'chrome') {
    const cdp = await browser.target().createCDPSession();
    session.id = (await cdp.send('Extensions.loadUnpacked', { path, enableInIncognito: true })).id;
    await waitFor('the welcome page', async () => (await session.browser.pages()).length > 1);
    return;
  }
  const install = { extensionData: { type: 'path', path }, 'moz:allowPrivateBrowsing': true };
  session.id = (await browser.connection.send('webExtension.install', install)).result.extension;
}

const site = useSite();

describeBrowsers('a private window', (name) => {
  const session = useSession(name, { extension: null });
  let page: Page;
  let windowId: number;
  const windowState = async () => (await api(session(), 'windows.get', windowId)).state;

  beforeAll(async () => {
    await installForPrivateWindows(session());
    await setUpOwner(session());
    await ask(session(), 'turnOnLocking');
    windowId = (await api(session(), 'windows.create', { incognito: true, url: site.url('/private') })).id;
    page = await waitFor('its page', async () =>
      (await session().browser.pages()).find((one) => one.url().endsWith('/private')),
    );
    await press(page, 'textarea');
  });

  // Enough to learn from in an ordinary window would take minutes to type into Firefox.
  it.runIf(name === 'chrome')('recognises the owner, and keeps nothing of their typing', async () => {
    const before = await ask(session(), 'people');
    await session().play(page, simulateTyping(SIMULATED_OWNER, 1000, 1));
    await outwaitBatch(page);
    await expect.poll(() => ask(session(), 'status')).toMatchObject({ state: 'high' });
    expect(await ask(session(), 'people')).toEqual(before);
    expect(await ask(session(), 'trend')).toEqual([]);
  });

  it('locks out a stranger, and learns nothing even from "that was me"', async () => {
    await playUntil(session(), page, simulateTyping(SIMULATED_STRANGER, 200, 2), () => isLocked(session()));
    await expect.poll(() => isCovered(page)).toBe(true);
    await expect.poll(windowState).toBe('minimized');
    const text = await textOf(page);

    const lock = await lockPage(session());
    await submitPassword(lock);
    await press(lock, action('claim'));
    await shows(lock, 'Nothing was learned');
    await leave(session(), lock);
    await expect.poll(() => isCovered(page)).toBe(false);
    await expect.poll(windowState).not.toBe('minimized');
    expect(await textOf(page)).toBe(text);
  });
});

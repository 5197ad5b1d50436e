import { beforeAll, expect, it } from 'vitest';
import { waitFor } from '../../src/driver/wait';
import { isWorkerRunning } from '../../src/driver/worker';
import { ask, extensionPage } from './support/ask';
import { describeBrowsers, useSession } from './support/browsers';
import { setUpOwner } from './support/owner';
import { usePages } from './support/pages';

describeBrowsers('the sleeping worker', (name) => {
  const session = useSession(name);
  const server = usePages();
  const isAwake = () => isWorkerRunning(session());

  /** An open page of the extension would wake it. */
  async function closeOwnPages(): Promise<void> {
    await session().open('about:blank');
    const page = await extensionPage(session());
    const closeOthers = `Promise.all([chrome.tabs.getCurrent(), chrome.tabs.query({})]).then(([current, all]) =>
      chrome.tabs.remove(all.filter(({ id, url }) => id !== current.id && url.startsWith(origin)).map(({ id }) => id)))`;
    await page.evaluate(closeOthers);
    await page.close();
  }

  beforeAll(() => setUpOwner(session()));

  it('is not woken by loading pages or changing tabs', async () => {
    await closeOwnPages();
    // Firefox forgets a listener only at the next start.
    await session().killWorker();
    await ask(session(), 'status');
    await closeOwnPages();
    await session().killWorker();
    const first = await session().open(server().url('/notes'));
    await session().open(server().url('/notes'));
    await first.bringToFront();
    await first.reload();
    expect(await isAwake()).toBe(false);
  });

  it('is woken by a site that became protected since it started', async () => {
    await ask(session(), 'changeSettings', { protectedSites: ['bank.localhost'] });
    // Setting a password counts as an unlock, which would let the site open.
    await (await extensionPage(session())).evaluate(`chrome.storage.session.remove('recently-unlocked')`);
    await closeOwnPages();
    const page = await session().open(server().url('/notes'));
    await session().killWorker();
    if (name === 'firefox') {
      await waitFor('the event page to return', isAwake);
      await session().killWorker();
    }
    const tabs = async () => (await session().browser.pages()).length;
    const before = await tabs();
    await page.evaluate(`location.href = '${server().url('/notes', 'bank.localhost')}'`);
    await waitFor('the lock page', async () => (await tabs()) > before);
    expect((await ask(session(), 'status')).state).toBe('locked');
  });
});

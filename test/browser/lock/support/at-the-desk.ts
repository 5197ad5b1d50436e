import { afterAll, beforeAll, expect } from 'vitest';
import { waitUntilShown } from '../../../../src/driver/controls';
import type { BrowserName } from '../../../../src/driver/find-browser';
import { runInFirefoxWindow } from '../../../../src/driver/firefox-window';
import { Session } from '../../../../src/driver/session';
import { waitFor } from '../../../../src/driver/wait';
import { ask, extensionPage } from '../../support/ask';
import { PASSWORD } from '../../support/owner';
import { type Desktop, startDesktop } from './desktop';
import { api, isLockPage, lockPage, setPassword, tabsOf } from './locking';

/** A browser on a desktop, and what a person sitting at it can do and see. */
export function useDesk(name: BrowserName) {
  const desk = {
    desktop: undefined as unknown as Desktop,
    session: undefined as unknown as Session,
    tabStripY: name === 'chrome' ? 20 : 45,
    tabKey: (position: number) => `${name === 'chrome' ? 'ctrl' : 'alt'}+${position}`,

    titled: (title: string | RegExp) =>
      waitFor(`the title ${title}`, async () => (await desk.desktop.title()).match(title)),

    async navigateLockPage(address: string): Promise<void> {
      // Or its field would take the focus back from the address bar.
      await lockPage(desk.session, "document.activeElement.name === 'password'");
      await desk.desktop.press('ctrl+l');
      await desk.desktop.type(address);
      await desk.desktop.press('Return');
    },

    /** Opens any address in a new tab. Firefox lets only its own window open the unusual ones. */
    async open(address: string, title: string): Promise<void> {
      const { session } = desk;
      const script = `void (gBrowser.selectedTab = gBrowser.addTrustedTab(${JSON.stringify(address)}))`;
      await (name === 'chrome'
        ? api(session, 'tabs.create', { url: address })
        : runInFirefoxWindow(session.browser, script));
      await desk.titled(title);
    },

    /** The lock page is in front in every window and has the keyboard, and no web page is on the screen. */
    async expectHeld(): Promise<void> {
      const look = async () => ({
        exposed: (await tabsOf(desk.session, { active: true, windowType: 'normal' })).filter(
          (tab) => !isLockPage(tab),
        ),
        title: (await desk.desktop.title()).slice(0, 6),
        magenta: desk.desktop.magentaPixels(),
      });
      await expect.poll(look).toEqual({ exposed: [], title: 'Unlock', magenta: 0 });
    },

    /** Waits for the browser's event first, or the check could pass before the input had done anything. */
    async expectHeldAfter(event: string, input: () => Promise<unknown>): Promise<void> {
      const page = await extensionPage(desk.session);
      await page.evaluate(
        `globalThis.happened = false; chrome.${event}.addListener(() => { happened = true })`,
      );
      await input();
      await expect.poll(() => page.evaluate('happened'), { message: event }).toBe(true);
      await desk.expectHeld();
    },

    /** A window that is still settling can drop a key, so it is pressed until a tab changes. */
    expectHeldAfterSwitchingTab: (): Promise<void> =>
      desk.expectHeldAfter('tabs.onActivated', async () => {
        const page = await extensionPage(desk.session);
        await waitFor('a change of tab', async () => {
          await desk.desktop.press('ctrl+Next');
          return page.evaluate('happened');
        });
      }),

    async unlockByHand(): Promise<void> {
      await desk.expectHeld();
      await desk.desktop.xdotool('mousemove', 20, 600, 'click', 1);
      const page = await lockPage(desk.session, 'document.hasFocus()');
      await page.focus('input[name=password]');
      await desk.desktop.type(PASSWORD);
      await desk.desktop.press('Return');
      // A window that comes back has the focus for a moment. The unlock is recorded after that.
      await expect
        .poll(async () => (await ask(desk.session, 'history').catch(() => [])).at(-1)?.type)
        .toBe('unlocked');
      await desk.titled('Unlock');
      await waitUntilShown(page, '[data-action=leave]:focus');
      await desk.desktop.press('Return');
      await expect.poll(async () => (await tabsOf(desk.session)).filter(isLockPage)).toEqual([]);
    },
  };

  beforeAll(async () => {
    desk.desktop = await startDesktop();
    desk.session = await Session.start(name, desk.desktop.sessionOptions);
    await setPassword(desk.session);
  });
  afterAll(async () => {
    await desk.session?.close();
    await desk.desktop?.close();
  });
  return desk;
}

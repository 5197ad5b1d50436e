import browser from 'webextension-polyfill';
import { hasPass } from './pass';
import {
  changeScene,
  lockPageUrl,
  type OpenWindow,
  openWindows,
  type Scene,
  showsLockPage,
  unminimise,
} from './scene';

/** Chrome opens no extension page in a private window, and a popup has room for only its own tab. */
const canShowLockPage = ({ type, incognito }: OpenWindow): boolean => type === 'normal' && !incognito;

const noteLockTab = (id: number) => changeScene(({ lockTabs }) => ({ lockTabs: [...lockTabs, id] }));

async function showLockPage(window: OpenWindow, { lockTabs }: Scene): Promise<unknown> {
  const own = window.tabs.filter((tab) => lockTabs.includes(tab.id) || showsLockPage(tab));
  const tab = own.find(({ active }) => active) ?? own[0];
  if (!tab) {
    // With an opener, the right tab comes back even if an update closes this one.
    const openerTabId = window.tabs.find(({ active }) => active)?.id;
    const place = { windowId: window.id, index: window.tabs.length, openerTabId };
    return noteLockTab((await browser.tabs.create({ url: lockPageUrl(), ...place })).id as number);
  }
  if (!lockTabs.includes(tab.id)) await noteLockTab(tab.id);
  // Firefox shows a new tab as blank until its page arrives.
  const isOpening = tab.url === 'about:blank' && tab.status === 'loading';
  if (!showsLockPage(tab) && !isOpening) await browser.tabs.update(tab.id, { url: lockPageUrl() });
  if (!tab.active) await browser.tabs.update(tab.id, { active: true });
}

async function minimise({ id, state = 'normal' }: OpenWindow): Promise<void> {
  if (state === 'minimized') return;
  await changeScene(({ minimised }) => ({ minimised: { [id]: state, ...minimised } }));
  await browser.windows.update(id, { state: 'minimized' });
}

/** Chrome refuses to touch tabs while one is being dragged, and not every page can be covered. */
async function holdWindow(window: OpenWindow, scene: Scene): Promise<void> {
  try {
    await showLockPage(window, scene);
  } catch (error) {
    const front = window.tabs.find(({ active }) => active);
    const isExposed = front && !front.url?.startsWith('http') && !showsLockPage(front);
    // Other errors, such as a tab that has just closed, are gone by the next try.
    if (isExposed && String(error).includes('dragging')) await minimise(window);
    throw error;
  }
  const state = scene.minimised[window.id];
  if (!state) return;
  await unminimise(window.id, state);
  await changeScene(({ minimised: { [window.id]: _, ...minimised } }) => ({ minimised }));
}

/** Puts a lock page in front in every window that can have one, and minimises the rest. */
export async function bringLockPagesForward(scene: Scene): Promise<void> {
  const all = await openWindows();
  const hosts = all.filter(canShowLockPage);
  const others = all.filter((window) => !canShowLockPage(window) && !hasPass(window));
  const results = await Promise.allSettled([
    ...hosts.map((window) => holdWindow(window, scene)),
    ...others.map(minimise),
  ]);
  if (hosts.length === 0 && others.length > 0) await browser.windows.create({ url: lockPageUrl() });
  // The focus is taken only from the browser's own windows, never from another program.
  else if (others.some(({ focused }) => focused))
    await browser.windows.update(hosts[0].id, { focused: true });
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

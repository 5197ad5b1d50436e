import browser, { type Tabs } from 'webextension-polyfill';
import { sessionValue } from '../../storage/session';
import { changeScene, type OpenTab, openTabs, type Scene, unminimise } from './scene';

/** Chrome's new tab may come from a search engine, and once that load is stopped it looks like any other. */
export async function noteNewTab({ id, pendingUrl, url }: Tabs.Tab): Promise<void> {
  if (id === undefined || !/^\w+:\/\/newtab\/$/.test(pendingUrl || url || '')) return;
  await changeScene(({ newTabs }) => ({ newTabs: [...newTabs, id] }));
}

/** Firefox leaves a tab blank when its load is stopped, and such a tab is waiting for its page. */
function isEmpty({ id, url = '', pendingUrl }: OpenTab, { newTabs, stoppedLoads }: Scene): boolean {
  return newTabs.includes(id) || (/^about:(newtab|home|blank)$/.test(pendingUrl || url) && !stoppedLoads[id]);
}

/** The lock page that stayed open after the last unlock, and the tab that it had interrupted. */
const wayBack = sessionValue<{ from?: number; to?: number }>('way-back', {});

/** The last tab is left open, since closing it would quit the browser. */
async function close(closing: OpenTab[], tabs: OpenTab[]): Promise<void> {
  const ids = closing.slice(0, tabs.length - 1).map(({ id }) => id);
  await Promise.allSettled(ids.map((id) => browser.tabs.remove(id)));
}

async function returnDraggedTabs(before: Scene['tabs'], tabs: OpenTab[]): Promise<void> {
  const layout = (some: Scene['tabs'], among: Scene['tabs']) => {
    const ids = new Set(among.map(({ id }) => id));
    return some.flatMap(({ id, windowId }) => (ids.has(id) ? `${windowId}:${id}` : [])).join();
  };
  if (layout(before, tabs) === layout(tabs, before)) return;
  for (const { id, windowId, index } of before) {
    // It fails if the tab or its window has been closed, and the tab then stays where it is.
    await browser.tabs.move(id, { windowId, index }).catch(() => undefined);
  }
}

/** Puts tabs and windows back as they were, but for the lock page that is in use. */
export async function restoreScene(scene: Scene, keptTabId?: number): Promise<void> {
  const tabs = await openTabs();
  const kept = tabs.find(({ id }) => id === keptTabId && scene.lockTabs.includes(id));
  const isStrayBlank = (tab: OpenTab) => isEmpty(tab, scene) && !scene.tabs.some(({ id }) => id === tab.id);
  const leftovers = tabs.filter(
    (tab) => tab !== kept && (scene.lockTabs.includes(tab.id) || isStrayBlank(tab)),
  );
  const front = scene.tabs.filter(({ active }) => active);
  const interrupted = front.find(({ windowId }) => windowId === kept?.windowId);

  await wayBack.set({ from: kept?.id, to: interrupted?.id });
  await returnDraggedTabs(scene.tabs, tabs);
  await Promise.allSettled([
    ...front.filter((tab) => tab !== interrupted).map(({ id }) => browser.tabs.update(id, { active: true })),
    ...Object.entries(scene.minimised).map(([id, state]) => unminimise(Number(id), state)),
  ]);
  await close(leftovers, tabs);
  // A window that comes back takes the focus with it.
  if (kept && Object.keys(scene.minimised).length > 0)
    await browser.windows.update(kept.windowId, { focused: true });
}

/** Closes a lock page that has had its say, and returns to the tab that it interrupted or came from. */
export async function leaveLockPage({ id, openerTabId }: Tabs.Tab): Promise<void> {
  const [tabs, { from, to }] = await Promise.all([openTabs(), wayBack.get()]);
  const previous = tabs.find((tab) => tab.id === (id === from ? to : openerTabId));
  if (previous) await browser.tabs.update(previous.id, { active: true });
  if (tabs.length === 1) await browser.tabs.create({});
  await browser.tabs.remove(id as number);
}

import browser, { type Tabs, type Windows } from 'webextension-polyfill';
import { sessionValue } from '../../storage/session';

/** How the browser was when it locked, and what the lock has done to it since. Addresses stay in memory. */
export interface Scene {
  /** The name of this lock's covers. */
  token: string;
  tabs: { id: number; windowId: number; index: number; active: boolean }[];
  lockTabs: number[];
  /** Empty tabs that were opened during the lock. */
  newTabs: number[];
  /** The state to give back to each window that was minimised. */
  minimised: Record<number, Windows.WindowState>;
  /** The address that each tab was kept from loading. */
  stoppedLoads: Record<number, string>;
}

/** Null unless the browser is being held. */
export const scene = sessionValue<Scene | null>('lock-scene', null);

export const changeScene = (change: (current: Scene) => Partial<Scene>) =>
  scene.update((current) => current && { ...current, ...change(current) });

export type OpenTab = Tabs.Tab & { id: number; windowId: number };
export type OpenWindow = Omit<Windows.Window, 'tabs'> & { id: number; tabs: OpenTab[] };

export const openTabs = () => browser.tabs.query({}) as Promise<OpenTab[]>;

export const openWindows = () =>
  browser.windows.getAll({
    populate: true,
    windowTypes: ['normal', 'popup', 'app', 'devtools'],
  }) as Promise<OpenWindow[]>;

/** Firefox brings back a window that was maximised only if it is also given the focus. */
export const unminimise = (id: number, state: Windows.WindowState) =>
  browser.windows.update(id, { state, focused: true });

export const lockPageUrl = (): string => browser.runtime.getURL('src/ui/lock/index.html');

export const showsLockPage = (tab: Tabs.Tab): boolean => (tab.pendingUrl || tab.url) === lockPageUrl();

export function newScene(tabs: OpenTab[]): Scene {
  return {
    token: `data-stillyou-${crypto.randomUUID()}`,
    tabs: tabs
      .filter((tab) => !showsLockPage(tab))
      .map(({ id, windowId, index, active }) => ({ id, windowId, index, active })),
    lockTabs: [],
    newTabs: [],
    minimised: {},
    stoppedLoads: {},
  };
}

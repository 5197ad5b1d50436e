import browser, { type Tabs } from 'webextension-polyfill';
import { matchesSite } from '../../capture/switch';
import { currentSettings, settingsChanged } from '../../settings/current';
import type { Settings } from '../../settings/declaration';
import { isConfidenceHigh } from '../../watch/monitor';
import { lock } from '../lock';
import { recentlyUnlocked } from '../recent-unlock';
import { RETURN_ALARM } from '../suspension';
import { optionalListeners } from './optional-listeners';

async function guard(tabId: number, destination?: string): Promise<void> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  // A background tab that refreshes itself is nobody opening it. It is checked when it comes to the front.
  if (!tab?.active) return;
  const address = (destination ?? (tab.pendingUrl || tab.url) ?? '').replace(/^view-source:/, '');
  const { protectedSites } = await currentSettings();
  if (!URL.canParse(address) || !matchesSite(new URL(address).hostname, protectedSites)) return;
  if (!(await recentlyUnlocked.isOpen()) && !(await isConfidenceHigh())) await lock('protected-site');
}

const onNavigation = ({ tabId, frameId, url }: { tabId: number; frameId: number; url: string }) =>
  frameId === 0 && guard(tabId, url);

const onActivated = ({ tabId }: Tabs.OnActivatedActiveInfoType) => guard(tabId);

/** Tabs can load before the worker is listening: in a restored session, or before it returns from suspension. */
async function guardFrontTabs(): Promise<void> {
  for (const { id } of await browser.tabs.query({ active: true })) await guard(id as number);
}

/** Asks for an unlock when a protected site is opened and nothing shows that the owner is there. */
export function startProtectedSites(): void {
  const setListening = optionalListeners('protected-sites', (change) => {
    browser.webNavigation.onBeforeNavigate[change](onNavigation);
    // Only this one shows where a redirect led.
    browser.webNavigation.onCommitted[change](onNavigation);
    browser.tabs.onActivated[change](onActivated);
  });
  const follow = ({ protectedSites }: Settings) => setListening(protectedSites.length > 0);

  browser.runtime.onStartup.addListener(guardFrontTabs);
  browser.alarms.onAlarm.addListener(({ name }) => name === RETURN_ALARM && guardFrontTabs());
  settingsChanged.listen(follow);
  currentSettings().then(follow, console.error);
}

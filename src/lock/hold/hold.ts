import browser, { type Events, type WebNavigation } from 'webextension-polyfill';
import { createQueue } from '../../async/queue';
import { returnAfterSuspension } from '../suspension';
import { cover, coverFrame, uncover } from './cover';
import { allowLoadsFrom, forgetStoppedLoad, noteStoppedLoad, resumeLoads, stopLoads } from './loads';
import { bringLockPagesForward } from './lock-pages';
import { signInWindow } from './pass';
import { noteNewTab, restoreScene } from './restore';
import { newScene, openTabs, scene } from './scene';

/** Catches whatever raised no event, and keeps the worker awake while it holds. */
const PATROL_MS = 5000;
const RETRY_MS = 100;
/** The tabs in sight get to draw their cover before other tabs and a lock page compete for the processor. */
const HEAD_START_MS = 60;
/** Wakes a worker that was killed. Waking is all that it takes to hold again. */
const WAKE_ALARM = 'hold';

const inOrder = createQueue();
let holding = false;
let patrolQueued = false;
let nextPatrol: ReturnType<typeof setTimeout> | undefined;

/** Looks at every window afresh, so it does not matter which event called it or whether one was missed. */
async function patrol(): Promise<void> {
  if (patrolQueued) return;
  patrolQueued = true;
  await inOrder(async () => {
    patrolQueued = false;
    const current = await scene.get();
    if (!holding || !current) return;

    const delay = await bringLockPagesForward(current).then(
      () => PATROL_MS,
      () => RETRY_MS,
    );
    clearTimeout(nextPatrol);
    nextPatrol = setTimeout(patrol, delay);
  });
}

/** Some pages arrive despite the rule: a form's answer, a page from a service worker or a cache, a frame. */
async function coverNewPage({ tabId, frameId }: WebNavigation.OnCommittedDetailsType): Promise<void> {
  const current = await scene.get();
  const isSigningIn = (await signInWindow())?.tabs.some(({ id }) => id === tabId);
  if (!current || isSigningIn || !holding) return;
  if (frameId !== 0) return coverFrame(tabId, frameId, current.token);
  cover(tabId, current.token);
  await forgetStoppedLoad(tabId);
}

/** These would wake the worker all day, so they are there only while it holds. */
function setListeners(change: 'addListener' | 'removeListener'): void {
  const { tabs, windows, webNavigation } = browser;
  const disturbances: Events.Event<() => void>[] = [
    tabs.onActivated,
    tabs.onCreated,
    tabs.onRemoved,
    tabs.onAttached,
    windows.onCreated,
    windows.onFocusChanged,
    webNavigation.onCommitted,
    webNavigation.onErrorOccurred,
  ];
  for (const event of disturbances) event[change](patrol);
  tabs.onCreated[change](noteNewTab);
  webNavigation.onCommitted[change](coverNewPage);
  webNavigation.onErrorOccurred[change](noteStoppedLoad);
  returnAfterSuspension('hold', change === 'addListener');
}

/** Covers every tab, keeps a lock page in front and stops new loads. No one of them holds alone. */
export async function hold(): Promise<void> {
  if (holding) return;
  holding = true;
  setListeners('addListener');
  const tabs = await openTabs();
  const current = (await scene.get()) ?? newScene(tabs);
  const saved = scene.set(current);
  for (const { id, active } of tabs) if (active) cover(id, current.token);
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  for (const { id, active, discarded } of tabs) if (!active && !discarded) cover(id, current.token);
  await Promise.all([
    saved.then(patrol),
    stopLoads(),
    // A sign-in that died with an earlier worker would have left its pass behind.
    allowLoadsFrom([]),
    browser.alarms.create(WAKE_ALARM, { periodInMinutes: 0.5 }),
  ]);
}

/** Undoes `hold`, even one by an earlier worker. Does nothing if there was none. */
export function release(keptTabId?: number): Promise<void> {
  holding = false;
  return inOrder(async () => {
    const current = await scene.get();
    if (!current) return;
    setListeners('removeListener');
    clearTimeout(nextPatrol);
    for (const { id, discarded } of await openTabs()) if (!discarded) uncover(id, current.token);
    await resumeLoads(current);
    await restoreScene(current, keptTabId).catch(console.error);
    await Promise.all([scene.set(null), browser.alarms.clear(WAKE_ALARM)]);
  });
}

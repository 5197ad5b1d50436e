import * as v from 'valibot';
import type { Runtime } from 'webextension-polyfill';
import { matchesSite } from '../capture/switch';
import { type KeyEdge, MAX_EDGES_PER_BATCH, pairEdges } from '../engine/capture/edges';
import { countKeys, type Keystroke } from '../engine/keystroke';
import { isConfidence, type Monitor } from '../engine/monitor/types';
import { noteTrend } from '../journal/trend';
import { lock } from '../lock/lock';
import { isLocked } from '../lock/state';
import { request } from '../messaging/request';
import { currentSettings } from '../settings/current';
import { setFault } from '../storage/faults';
import { currentSwitch } from '../watch/capture-switch';
import { changeMonitor } from '../watch/monitor';
import { keyCode, keyTime } from '../watch/requests';
import { keepHouse } from './housekeeping';
import { readVerdicts, respond } from './respond';

const NO_PENDING = { keys: [] as Keystroke[], isPrivate: false };
/** Keys that are still down, or wait behind one that is. They are in order, so no storage may hold them. */
let waiting = NO_PENDING;

export function forgetPendingKeys(): void {
  waiting = NO_PENDING;
}

/** A frame belongs to its own site and to that of the page around it. */
function isOnSite({ tab, url }: Runtime.MessageSender, sites: string[]): boolean {
  return [tab?.url, url].some((address) => matchesSite(URL.parse(address ?? '')?.hostname ?? '', sites));
}

async function judge(monitor: Monitor, edges: KeyEdge[], sender: Runtime.MessageSender): Promise<void> {
  // Checked in turn, since a batch ahead of this one may have locked.
  const [locked, capture, settings] = await Promise.all([isLocked(), currentSwitch(), currentSettings()]);
  if (locked || !capture.enabled || isOnSite(sender, capture.excludedSites)) return;

  const { ready, pending } = pairEdges(waiting.keys, edges);
  // Firefox names no tab for the last batch of one that is closing, so that may have been private too.
  const isPrivate = sender.tab?.incognito ?? true;
  const options = {
    method: settings.method,
    sensitivity: isOnSite(sender, settings.protectedSites) ? 'strict' : settings.sensitivity,
    learn: !isPrivate && !waiting.isPrivate,
    stopAtLock: settings.response === 'lock',
  } as const;
  const events = monitor.observe(ready, options);
  // Before the monitor is saved: if the worker dies between the two, the next batch decides again.
  await respond(events, settings, isPrivate);
  const { state, level, reason } = monitor.status(ready.at(-1)?.down ?? Date.now(), options);
  // An incident raises one event, which may have come before locking was turned on.
  if (state === 'low' && options.stopAtLock && ready.length > 0)
    await lock('low-confidence', reason ?? undefined);
  waiting = pending.length === 0 || (await isLocked()) ? NO_PENDING : { keys: pending, isPrivate };

  // Not awaited: protection depends on neither.
  if (isConfidence(state) && !isPrivate) {
    noteTrend(countKeys(ready), state, level ?? 0)
      .then((written) => (written ? keepHouse() : undefined))
      .catch(console.error);
  }
}

const edges = v.pipe(
  v.array(v.strictTuple([keyCode, keyTime, v.picklist([0, 1])])),
  v.maxLength(MAX_EDGES_PER_BATCH),
);

const lockState = async () => ({ locked: await isLocked() });

export const typingRequests = {
  keys: request('content', v.object({ edges }), async ({ edges }, sender) => {
    try {
      await changeMonitor((monitor) => judge(monitor, edges, sender));
      await setFault('cannot-score', false);
    } catch (error) {
      console.error(error);
      await setFault('cannot-score', true);
    }
    return lockState();
  }),
  /** Lets a cover that missed the unlock take itself off. */
  isLocked: request('content', v.undefined(), lockState),
  recentVerdicts: request('page', v.undefined(), readVerdicts),
};

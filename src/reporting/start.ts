import browser from 'webextension-polyfill';
import { entryRecorded, retentionStart } from '../journal/journal';
import { currentSettings, settingsChanged } from '../settings/current';
import { erasing } from '../storage/erase';
import { faultChanged } from '../storage/faults';
import { sessionValue } from '../storage/session';
import { clearNotifications } from './alerts/notify';
import { destinationsOf } from './destinations';
import { reportFault } from './faults';
import { beat, HEARTBEAT_ALARM, scheduleHeartbeat } from './heartbeat';
import { changeOutbox, deliver, RETRY_ALARM } from './outbox/deliver';
import { erase, followDestinations } from './outbox/outbox';
import type { Protection } from './report';
import { routeEntry } from './route-entry';

/** Alarms can be lost whenever this is: with a restart, an update, or the extension being switched off. */
const resumed = sessionValue('reporting-resumed', false);

export function startReporting(readProtection: () => Promise<Protection>): void {
  async function followSettings({ restart }: { restart: boolean }): Promise<void> {
    const keepFrom = await retentionStart();
    const destinations = destinationsOf(await currentSettings());
    await changeOutbox((outbox) => followDestinations(outbox, destinations, keepFrom));
    if (await scheduleHeartbeat({ restart })) await beat(await readProtection());
  }

  async function resume(): Promise<void> {
    if (await resumed.get()) return;
    await followSettings({ restart: true });
    await resumed.set(true);
  }

  entryRecorded.listen(routeEntry);
  faultChanged.listen(reportFault);
  settingsChanged.listen(() => followSettings({ restart: false }));
  erasing.listen(() => changeOutbox(erase));
  erasing.listen(clearNotifications);
  browser.alarms.onAlarm.addListener(async ({ name }) => {
    if (name === RETRY_ALARM) await deliver();
    if (name === HEARTBEAT_ALARM) await beat(await readProtection());
  });
  resume().catch(console.error);
}

import browser from 'webextension-polyfill';
import { currentSettings } from '../settings/current';
import { activeFaults } from '../storage/faults';
import { destinationsOf } from './destinations';
import { changeOutbox } from './outbox/deliver';
import { addReport } from './outbox/outbox';
import { newReport, type Protection } from './report';

export const HEARTBEAT_ALARM = 'heartbeat';

export async function beat({ state, locked }: Protection): Promise<void> {
  const settings = await currentSettings();
  const report = newReport({
    type: 'heartbeat',
    state,
    locked,
    faults: await activeFaults(),
    response: settings.response,
    sensitivity: settings.sensitivity,
    privateWindows: await browser.extension.isAllowedIncognitoAccess(),
  });
  const company = destinationsOf(settings).filter(({ audience }) => audience === 'company');
  await changeOutbox((outbox) => addReport(outbox, report, company));
}

/** Keeps the alarm in step with policy, and resolves to whether it has just been set. */
export async function scheduleHeartbeat({ restart }: { restart: boolean }): Promise<boolean> {
  const { receivers, heartbeatMinutes } = await currentSettings();
  if (receivers.length === 0) {
    await browser.alarms.clear(HEARTBEAT_ALARM);
    return false;
  }
  const alarm = await browser.alarms.get(HEARTBEAT_ALARM);
  if (!restart && alarm?.periodInMinutes === heartbeatMinutes) return false;
  // A random phase, so that a fleet that starts work together does not beat together all day.
  const delayInMinutes = 1 + Math.random() * (heartbeatMinutes - 1);
  await browser.alarms.create(HEARTBEAT_ALARM, { delayInMinutes, periodInMinutes: heartbeatMinutes });
  return true;
}

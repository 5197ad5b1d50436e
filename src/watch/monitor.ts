import * as v from 'valibot';
import { createQueue } from '../async/queue';
import { createSignal } from '../async/signal';
import { createMonitor, profilesSchema } from '../engine/monitor/monitor';
import type { Monitor, MonitorSnapshot, MonitorStatus } from '../engine/monitor/types';
import { currentSettings } from '../settings/current';
import { cachedRecord } from '../storage/record';
import { sessionValue } from '../storage/session';

const profiles = cachedRecord<unknown>('profiles', v.nullable(profilesSchema), null);
const doubt = cachedRecord('doubt', v.number(), 0);
const recent = sessionValue<unknown>('recent-typing', null);

const inOrder = createQueue();
let running: Monitor | undefined;
/** A monitor may copy the profiles that it is given, so the stored object cannot show whether they changed. */
let savedProfiles: unknown;

export const monitorChanged = createSignal();

async function load(): Promise<Monitor> {
  const [storedProfiles, storedDoubt, storedRecent] = await Promise.all([
    profiles.get(),
    doubt.get(),
    recent.get(),
  ]);
  // Recent typing means nothing without the profiles that it was judged against.
  const monitor = createMonitor(
    storedProfiles === null
      ? {}
      : { profiles: storedProfiles, doubt: storedDoubt, recent: storedRecent ?? undefined },
  );
  savedProfiles = storedProfiles === null ? undefined : monitor.snapshot().profiles;
  return monitor;
}

async function save(snapshot: MonitorSnapshot): Promise<void> {
  if (snapshot.profiles !== savedProfiles) await profiles.set(snapshot.profiles);
  savedProfiles = snapshot.profiles;
  await Promise.all([doubt.set(snapshot.doubt), recent.set(snapshot.recent)]);
  void monitorChanged.emit();
}

export function readMonitor<Result>(read: (monitor: Monitor) => Result | Promise<Result>): Promise<Result> {
  return inOrder(async () => {
    running ??= await load();
    return read(running);
  });
}

/** Runs one change at a time and saves it. One that throws is forgotten whole. */
export function changeMonitor<Result>(
  change: (monitor: Monitor) => Result | Promise<Result>,
): Promise<Result> {
  return readMonitor(async (monitor) => {
    try {
      const result = await change(monitor);
      await save(monitor.snapshot());
      return result;
    } catch (error) {
      running = undefined;
      throw error;
    }
  });
}

/** Starts again from these profiles, or from none, with no doubt and no recent typing. */
export function replaceProfiles(replacement?: unknown): Promise<void> {
  return inOrder(async () => {
    running = createMonitor({ profiles: replacement });
    // Gone first, so that no later worker joins the old typing to the new profiles.
    await recent.set(null);
    await save(running.snapshot());
  });
}

export async function monitorStatus(): Promise<MonitorStatus> {
  const settings = await currentSettings();
  return readMonitor((monitor) => monitor.status(Date.now(), settings));
}

export const isConfidenceHigh = async (): Promise<boolean> => (await monitorStatus()).state === 'high';

export const monitorUnlocked = (): Promise<void> => changeMonitor((monitor) => monitor.unlocked());

import type { Runtime } from 'webextension-polyfill';
import { createMonitor } from '../engine/monitor/monitor';
import type { EnrolmentKeystroke, Monitor, MonitorStatus } from '../engine/monitor/types';
import { record } from '../journal/journal';
import { Refusal } from '../messaging/request';
import { currentSettings } from '../settings/current';
import { sessionValue } from '../storage/session';
import { hasConsent } from './consent';
import { changeMonitor, readMonitor } from './monitor';
import { requirePerson } from './people';

/** A test outlasts the unlock that allowed it, but only in its own tab and while the typing goes on. */
const MAX_SILENCE_MS = 120_000;

interface Test {
  tabId: number | undefined;
  /** Null in the practice box, where nothing is learned. */
  personId: string | null;
  lastActiveAt: number;
}

const openTest = sessionValue<Test | null>('typing-test', null);
let practice: Monitor | undefined;

/** Starts enrolment, or with null the practice box. */
export async function startTest(personId: string | null, { tab }: Runtime.MessageSender): Promise<void> {
  if (!(await hasConsent())) throw new Refusal('errorNoConsent');
  if (personId !== null) await requirePerson(personId);
  if (personId !== null && tab?.incognito) throw new Refusal('errorPrivateWindow');
  practice = undefined;
  await openTest.set({ tabId: tab?.id, personId, lastActiveAt: Date.now() });
}

export async function endTest(): Promise<void> {
  practice = undefined;
  await openTest.set(null);
}

async function continueTest({ tab }: Runtime.MessageSender): Promise<Test> {
  const now = Date.now();
  const test = await openTest.update((test) =>
    test && test.tabId === tab?.id && Math.abs(now - test.lastActiveAt) <= MAX_SILENCE_MS
      ? { ...test, lastActiveAt: now }
      : test,
  );
  if (test?.lastActiveAt !== now || test.tabId !== tab?.id) throw new Refusal('errorVerify');
  return test;
}

/** Returns the person's progress, from 0 to 1. */
export async function enrolKeys(keys: EnrolmentKeystroke[], sender: Runtime.MessageSender): Promise<number> {
  const { personId } = await continueTest(sender);
  if (personId === null) throw new Refusal('errorVerify');
  return changeMonitor(async (monitor) => {
    const events = monitor.enrol(personId, keys);
    if (events.some(({ type }) => type === 'enrolled')) await record({ type: 'enrolled', personId });
    return monitor.people().find(({ id }) => id === personId)?.progress ?? 0;
  });
}

/** Moves on to the practice box, so that whoever types there cannot go back and enrol. */
export async function finishEnrolment(sender: Runtime.MessageSender): Promise<void> {
  await continueTest(sender);
  await changeMonitor((monitor) => monitor.endEnrolment());
  await startTest(null, sender);
}

/** Judges the keys on a throwaway copy of the profiles: nothing locks and nothing is learned. */
export async function practiseKeys(
  keys: EnrolmentKeystroke[],
  restart: boolean,
  sender: Runtime.MessageSender,
): Promise<MonitorStatus> {
  await continueTest(sender);
  const { method, sensitivity } = await currentSettings();
  return readMonitor((monitor) => {
    if (restart || !practice)
      practice = createMonitor({ profiles: structuredClone(monitor.snapshot().profiles) });
    practice.observe(keys, { method, sensitivity, learn: false, stopAtLock: false });
    return practice.status(keys.at(-1)?.down ?? Date.now(), { method, sensitivity });
  });
}

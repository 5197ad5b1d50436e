import { afterEach, beforeEach, expect, vi } from 'vitest';
import { browser, freshInstall, inSession, killWorker } from '../support/fake-browser';
import { startReceiver, type TestReceiver } from '../support/receiver';

export const SECRET = `whsec_${Buffer.from('a key that only the tests use').toString('base64')}`;

export const TAKEOVER = { type: 'locked', cause: 'low-confidence', reason: 'slower' } as const;

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

/** Starts a new worker with the settings, the journal and reporting in it. */
export async function wake(state = 'watching') {
  killWorker();
  browser.extension.isAllowedIncognitoAccess.mockResolvedValue(false);
  const { startSettings, changeSettings } = await import('../../src/settings/current');
  const { startReporting } = await import('../../src/reporting/start');
  const { reportingRequests } = await import('../../src/reporting/requests');
  const { record, readHistory } = await import('../../src/journal/journal');
  const { erasing } = await import('../../src/storage/erase');
  const { setFault } = await import('../../src/storage/faults');
  const { storedOutbox } = await import('../../src/reporting/outbox/outbox');
  startSettings();
  startReporting(async () => ({ state, locked: false }) as any);
  await eventually(() => expect(inSession('reporting-resumed')).toBe(true));

  const ask = (type: string, input?: unknown) => reportingRequests[type].handle(input, {});
  const status = async (index = 0) => (await ask('receivers')).all[index];
  const drained = () =>
    eventually(async () => expect((await ask('receivers')).all.filter(({ waiting }) => waiting)).toEqual([]));
  return { record, readHistory, changeSettings, erasing, setFault, storedOutbox, ask, status, drained };
}

export function passTime(ms: number): Promise<unknown> {
  vi.setSystemTime(Date.now() + ms);
  return browser.alarms.onAlarm.fire({ name: 'outbox' });
}

/** A fresh installation and a fresh receiver for each case, with a clock that only `passTime` moves. */
export function useReceiver(): () => TestReceiver {
  let receiver: TestReceiver;
  beforeEach(async () => {
    freshInstall();
    // Timers too, or a worker that a test has killed would still retry.
    vi.stubGlobal('setTimeout', withoutRetryTimers);
    vi.setSystemTime(Date.now());
    receiver = await startReceiver();
  });
  afterEach(() => {
    receiver.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return () => receiver;
}

const realSetTimeout = setTimeout;
const withoutRetryTimers = (task, ms, ...rest) =>
  task.name === 'deliver' ? undefined : realSetTimeout(task, ms, ...rest);

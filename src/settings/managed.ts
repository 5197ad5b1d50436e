import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { createQueue } from '../async/queue';
import { createSignal } from '../async/signal';
import { cachedRecord } from '../storage/record';
import { sessionValue } from '../storage/session';
import { isObject, NO_POLICY, type Policy, type PolicyProblem, readPolicy } from './policy';

/** Managed storage is also empty while a policy is on its way, so only a long silence means "withdrawn". */
const WITHDRAWN_AFTER_MS = 10 * 60_000;
const WITHDRAWAL_ALARM = 'policy-withdrawal';
const FIRST_READ_PATIENCE_MS = 1000;

/** The last good policy. Null where the browser is not managed. */
const held = cachedRecord('policy', v.nullable(v.custom<Policy>(isObject)), null);

/** What managed storage last held, as JSON. Null until this browser session's first reading. */
const lastRead = sessionValue<string | null>('policy-last-read', null);

/** Kept for the session, so that time for which the browser was closed never counts as silence. */
const emptySince = sessionValue<number | null>('policy-empty-since', null);

export const policyChanged = createSignal();

/** Emitted once when a problem appears, not each time that the policy is read. */
export const policyProblemFound = createSignal<PolicyProblem>();

async function readManagedStorage(): Promise<Record<string, unknown>> {
  try {
    return await browser.storage.managed.get(null);
  } catch {
    // Firefox rejects where there is no policy.
    return {};
  }
}

/** Starts or continues the count, and arranges to look again when it is up. */
async function hasStayedEmpty(): Promise<boolean> {
  const now = Date.now();
  const since = Math.min((await emptySince.get()) ?? now, now);
  if (now - since >= WITHDRAWN_AFTER_MS) return true;
  await emptySince.set(since);
  await browser.alarms.create(WITHDRAWAL_ALARM, { when: since + WITHDRAWN_AFTER_MS });
  return false;
}

async function nextPolicy(raw: Record<string, unknown>, previous: Policy | null): Promise<Policy | null> {
  const isEmpty = Object.keys(raw).length === 0;
  if (isEmpty && previous && !(await hasStayedEmpty())) return previous;
  await emptySince.set(null);
  return isEmpty ? null : readPolicy(raw, previous ?? NO_POLICY);
}

const readingInOrder = createQueue();

interface Change {
  previous: Policy | null;
  next: Policy | null;
}

async function takeInPolicy(): Promise<Change | undefined> {
  const raw = await readManagedStorage();
  const json = JSON.stringify(raw);
  // Checking long site lists again would slow every wake.
  if (json === (await lastRead.get()) && (await emptySince.get()) === null) return undefined;
  const previous = await held.get();
  const next = await nextPolicy(raw, previous);
  const changed = JSON.stringify(next) !== JSON.stringify(previous);
  if (changed) await held.set(next);
  await lastRead.set(json);
  return changed ? { previous, next } : undefined;
}

async function announce(change: Change | undefined): Promise<void> {
  if (!change) return;
  await policyChanged.emit();
  for (const found of change.next?.problems ?? []) {
    const same = ({ setting, problem }: PolicyProblem) =>
      setting === found.setting && problem === found.problem;
    if (!change.previous?.problems.some(same)) await policyProblemFound.emit(found);
  }
}

const refresh = (): Promise<void> => readingInOrder(takeInPolicy).then(announce).catch(console.error);

let starting: Promise<unknown> | undefined;

/** Answers from the stored copy. Only as the browser starts does it wait, briefly, for managed storage. */
export async function currentPolicy(): Promise<Policy | null> {
  await starting;
  return held.get();
}

async function waitUnlessReadBefore(reading: Promise<unknown>): Promise<void> {
  if ((await lastRead.get()) !== null) return;
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, FIRST_READ_PATIENCE_MS))]);
}

export function followPolicy(): void {
  browser.storage.onChanged.addListener((_changes, area) => area === 'managed' && refresh());
  browser.alarms.onAlarm.addListener(({ name }) => name === WITHDRAWAL_ALARM && refresh());
  // Each wake reads again, in case the last worker died with a change unsaved.
  const reading = readingInOrder(takeInPolicy);
  // Listeners ask for the settings, so the wait must not include them.
  starting = waitUnlessReadBefore(reading).catch(console.error);
  reading.then(announce).catch(console.error);
}

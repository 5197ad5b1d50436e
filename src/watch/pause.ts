import * as v from 'valibot';
import { createSignal } from '../async/signal';
import { record } from '../journal/journal';
import { Refusal } from '../messaging/request';
import { currentSettings } from '../settings/current';
import { cachedRecord } from '../storage/record';

const pause = cachedRecord('pause', v.nullable(v.object({ from: v.number(), until: v.number() })), null);

export const pauseChanged = createSignal();

/** Null unless paused. Turning the clock back past its start ends a pause, and so does a policy against pausing. */
export async function pausedUntil(): Promise<number | null> {
  const [span, { allowPause }] = await Promise.all([pause.get(), currentSettings()]);
  const now = Date.now();
  return span && allowPause && span.from <= now && now < span.until ? span.until : null;
}

export async function pauseFor(minutes: number): Promise<void> {
  if (!(await currentSettings()).allowPause) throw new Refusal('errorManaged');
  const from = Date.now();
  const until = from + minutes * 60_000;
  await pause.set({ from, until });
  await pauseChanged.emit();
  await record({ type: 'paused', until });
}

export async function resume(): Promise<void> {
  await pause.set(null);
  await pauseChanged.emit();
}

import * as v from 'valibot';
import { createSignal } from '../async/signal';
import { record } from '../journal/journal';
import { erasing } from '../storage/erase';
import { cachedRecord } from '../storage/record';

const consent = cachedRecord(
  'consent',
  v.picklist(['not-asked', 'given', 'withdrawing', 'declined']),
  'not-asked',
);

export const consentChanged = createSignal<boolean>();

export const consentState = consent.get;

export const hasConsent = async (): Promise<boolean> => (await consent.get()) === 'given';

export async function giveConsent(): Promise<void> {
  if (await hasConsent()) return;
  await consent.set('given');
  await consentChanged.emit(true);
  await record({ type: 'consent-given' });
}

/** Declining and withdrawing are the same: capture stops, the company hears of it, and everything is erased. */
export async function withdrawConsent(): Promise<void> {
  await consent.set('withdrawing');
  await consentChanged.emit(false);
  await record({ type: 'consent-withdrawn' });
  await erasing.emit();
  await consent.set('declined');
}

/** Finishes a withdrawal that the end of the worker or the browser cut short. */
export async function resumeWithdrawal(): Promise<void> {
  if ((await consent.get()) === 'withdrawing') await withdrawConsent();
}

import * as v from 'valibot';
import { t } from '../i18n/text';
import { announceChange } from '../messaging/changes';
import { notify } from '../reporting/alerts/notify';
import { currentSettings } from '../settings/current';
import { storedRecord } from '../storage/record';

const TRIAL_MS = 3 * 86_400_000;

/** Null until the first verdicts. */
const trial = storedRecord(
  'locking-offer',
  v.nullable(
    v.object({
      since: v.number(),
      wouldHaveLocked: v.number(),
      stage: v.picklist(['counting', 'offered', 'answered']),
    }),
  ),
  null,
);

const newTrial = () => ({ since: Date.now(), stage: 'counting', wouldHaveLocked: 0 }) as const;

/** Counted here, because the history may be cleared or kept for less than three days. */
export const countWouldBeLock = () =>
  trial.update((current) => {
    const { since, stage, wouldHaveLocked } = current ?? newTrial();
    return stage === 'answered' ? current : { since, stage, wouldHaveLocked: wouldHaveLocked + 1 };
  });

/** What to tell someone who chose alerts, from three days on until they answer. */
export async function lockingOffer(): Promise<{ wouldHaveLocked: number } | null> {
  const [current, { response }] = await Promise.all([trial.get(), currentSettings()]);
  if (current?.stage !== 'offered' || response !== 'alert') return null;
  return { wouldHaveLocked: current.wouldHaveLocked };
}

export async function answerLockingOffer(): Promise<void> {
  await trial.update((current) => current && { ...current, stage: 'answered' });
  announceChange();
}

export const forgetLockingOffer = () => trial.set(null);

/** Starts the three days, or makes the offer once they have passed. */
export async function advanceLockingOffer(): Promise<void> {
  const { response, desktopNotifications, quietAlerts } = await currentSettings();
  if (response !== 'alert') return;
  const current = await trial.update((current) => current ?? newTrial());
  if (current?.stage !== 'counting' || Date.now() - current.since < TRIAL_MS) return;
  await trial.set({ ...current, stage: 'offered' });
  announceChange();
  if (!desktopNotifications || quietAlerts) return;
  await notify('locking-offer', { title: t('offerTitle'), body: t('offerMessage', current.wouldHaveLocked) });
}

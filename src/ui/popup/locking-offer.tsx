import { t } from '../../i18n/text';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { ErrorNotice, Notice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { useLive } from '../shared/use-live';

export function LockingOffer() {
  const { value: offer } = useLive('lockingOffer');
  const { run, error } = useAction();
  if (!offer) return null;

  async function answer(lock: boolean): Promise<void> {
    if (lock) await ask('turnOnLocking');
    await ask('answerLockingOffer');
  }

  return (
    <Notice icon="lock" tone="good" title={t('offerQuestion')}>
      <p>{offer.wouldHaveLocked === 0 ? t('offerNever') : t('offerCount', offer.wouldHaveLocked)}</p>
      <div class="row">
        <Button data-action="accept-offer" onClick={() => run(() => answer(true))}>
          {t('offerAccept')}
        </Button>
        <Button kind="quiet" data-action="refuse-offer" onClick={() => run(() => answer(false))}>
          {t('offerRefuse')}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </Notice>
  );
}

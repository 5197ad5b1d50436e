import { useEffect } from 'preact/hooks';
import { t } from '../../../i18n/text';
import { ask } from '../../shared/ask';
import { Button } from '../../shared/button';
import { ErrorNotice, Notice } from '../../shared/notice';
import { useAction } from '../../shared/use-action';
import type { MethodProps } from './props';

export function CompanyUnlock({ state, onProved }: MethodProps) {
  const { run, busy, error } = useAction();
  const signIn = () => run(() => ask('unlockWithCompany').then(onProved));

  // Where another method is offered first, this is shown only because it was chosen.
  useEffect(() => {
    if (state.methods[0] !== 'company') void signIn();
  }, []);

  return (
    <>
      <ErrorNotice error={error} />
      {busy && <Notice>{t('companyWaiting')}</Notice>}
      <Button kind="primary" icon="key" data-action="use-company" busy={busy} onClick={signIn}>
        {t('companyUnlock')}
      </Button>
    </>
  );
}

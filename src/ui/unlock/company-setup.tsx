import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { useLive } from '../shared/use-live';
import { askVerified } from './ask-verified';

/** Links the account that will unlock. Shows nothing unless policy offers company sign-in. */
export function CompanySetup() {
  const { value: setup } = useLive('companySetup');
  const { run, busy, error } = useAction();
  if (!setup) return null;
  const state = setup.bound ? 'companyBound' : 'companyUnbound';
  return (
    <div class="stack tight" data-company-bound={String(setup.bound)}>
      <div class="control-row">
        <div class="grow">
          <div class="label">{t('companyTitle')}</div>
          <div class="hint" aria-live="polite">
            {t(busy ? 'companyWaiting' : state, setup.host)}
          </div>
        </div>
        <Button
          data-action="bind-company"
          busy={busy}
          onClick={() => run(() => askVerified('bindCompanyAccount'))}
        >
          {t(setup.bound ? 'companyRebind' : 'companyBind')}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </div>
  );
}

import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { Item } from '../shared/item';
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
      <Item
        label={t('companyTitle')}
        hint={<span aria-live="polite">{t(busy ? 'companyWaiting' : state, setup.host)}</span>}
      >
        <Button
          data-action="bind-company"
          busy={busy}
          onClick={() => run(() => askVerified('bindCompanyAccount'))}
        >
          {t(setup.bound ? 'companyRebind' : 'companyBind')}
        </Button>
      </Item>
      <ErrorNotice error={error} />
    </div>
  );
}

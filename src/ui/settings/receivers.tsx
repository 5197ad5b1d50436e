import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { Card } from '../shared/card';
import { Managed } from '../shared/managed';
import { ErrorNotice } from '../shared/notice';
import { useLive } from '../shared/use-live';
import { AddReceiver } from './receivers-add';
import { ReceiverList } from './receivers-list';

export function Receivers() {
  const { value, error } = useLive('receivers');
  const [adding, setAdding] = useState(false);
  if (!value) return <ErrorNotice error={error} />;

  const personal = value.all.filter(({ audience }) => audience === 'personal');
  const company = value.all.filter(({ audience }) => audience === 'company');
  const managed = <Managed organisation={value.organisation} />;
  return (
    <>
      <Card title={t('receiversTitle')} description={t('receiversIntro')} action={!value.mayAdd && managed}>
        <ReceiverList receivers={personal} />
        <div class="row">
          <Button
            icon="plus"
            data-action="add-receiver"
            disabled={!value.mayAdd}
            onClick={() => setAdding(true)}
          >
            {t('receiversAdd')}
          </Button>
        </div>
        {adding && <AddReceiver onClose={() => setAdding(false)} />}
      </Card>
      {company.length > 0 && (
        <Card title={t('receiversCompanyTitle')} description={t('companyHears')} action={managed}>
          <ReceiverList receivers={company} />
        </Card>
      )}
    </>
  );
}

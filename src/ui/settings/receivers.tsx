import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import type { AnswerTo } from '../shared/ask';
import { Button } from '../shared/button';
import { Card } from '../shared/card';
import { Loaded } from '../shared/loaded';
import { Managed } from '../shared/managed';
import { useLive } from '../shared/use-live';
import { AddReceiver } from './add-receiver';
import { ReceiverList } from './receiver-list';

function Cards({ all, mayAdd, organisation }: AnswerTo<'receivers'>) {
  const [adding, setAdding] = useState(false);
  const personal = all.filter(({ audience }) => audience === 'personal');
  const company = all.filter(({ audience }) => audience === 'company');
  const managed = <Managed organisation={organisation} />;
  return (
    <>
      <Card title={t('receiversTitle')} description={t('receiversIntro')} action={!mayAdd && managed}>
        <ReceiverList receivers={personal} />
        <div class="row">
          <Button icon="plus" data-action="add-receiver" disabled={!mayAdd} onClick={() => setAdding(true)}>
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

export const Receivers = () => <Loaded live={useLive('receivers')}>{(value) => <Cards {...value} />}</Loaded>;

import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { changeResponse, responseOptions } from '../actions/response';
import { Button } from '../shared/button';
import { Choices } from '../shared/choices';
import { Form } from '../shared/form';
import { Managed } from '../shared/managed';
import { ErrorNotice } from '../shared/notice';
import type { PageSettings } from '../shared/page-settings';
import { useAction } from '../shared/use-action';
import { Step } from './steps';

export function ResponseStep({
  settings: { values, enforced },
  onDone,
}: {
  settings: PageSettings;
  onDone(): void;
}) {
  const [picked, setPicked] = useState(values.response);
  const { run, busy, error } = useAction();
  const managed = enforced.includes('response');
  const response = managed ? values.response : picked;

  async function save(): Promise<void> {
    if (response !== values.response) await changeResponse(response);
    onDone();
  }

  return (
    <Step name="response" title={t('responseTitle')} lead={t(managed ? 'errorManaged' : 'responseLead')}>
      <Form onSubmit={() => run(save)}>
        <Choices
          name="response"
          label={t('responseTitle')}
          hideLabel
          options={responseOptions().filter(({ value }) => value !== 'watch' || value === values.response)}
          value={response}
          disabled={managed}
          onChange={setPicked}
        />
        {managed ? (
          <Managed organisation={values.organisation} />
        ) : (
          <p class="hint">{t('responseOfferHint')}</p>
        )}
        <ErrorNotice error={error} />
        <div>
          <Button type="submit" kind="primary" data-action="save-response" busy={busy}>
            {t('continue')}
          </Button>
        </div>
      </Form>
    </Step>
  );
}

import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type TextKey, t } from '../../i18n/text';
import { Refusal } from '../../messaging/request';
import { askToSendAlerts } from '../../reporting/alerts/data-consent';
import { type PersonalReceiver, personalReceiver } from '../../settings/receivers';
import { Button } from '../shared/button';
import { Dialog } from '../shared/dialog';
import { Field } from '../shared/field';
import { Form } from '../shared/form';
import { ErrorNotice } from '../shared/notice';
import { Select } from '../shared/select';
import { Switch } from '../shared/switch';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

type Draft = Required<PersonalReceiver>;

function receiverFrom({ type, url, token, secret, unusualRhythm }: Draft): PersonalReceiver {
  const address = url.trim();
  return {
    type,
    // The ntfy app shows a topic's address without its scheme.
    url: address.includes('://') ? address : `https://${address}`,
    token: token.trim() || undefined,
    secret: (type === 'webhook' && secret.trim()) || undefined,
    unusualRhythm,
  };
}

export function AddReceiver({ onClose }: { onClose(): void }) {
  const [draft, setDraft] = useState<Draft>({
    type: 'ntfy',
    url: '',
    token: '',
    secret: '',
    unusualRhythm: false,
  });
  const [wrongFields, setWrongFields] = useState<(string | null)[]>([]);
  const action = useAction();
  const isNtfy = draft.type === 'ntfy';
  const change = (changes: Partial<Draft>) => setDraft((current) => ({ ...current, ...changes }));

  const textField = (name: 'url' | 'token' | 'secret', error: TextKey) => ({
    name,
    value: draft[name],
    autocomplete: 'off',
    spellcheck: false,
    error: wrongFields.includes(name) ? t(error) : undefined,
    onValue: (value: string) => change({ [name]: value }),
  });

  function submit(): void {
    const result = v.safeParse(personalReceiver, receiverFrom(draft));
    setWrongFields(result.issues?.map((issue) => v.getDotPath(issue)) ?? []);
    if (!result.success) return;
    void action.run(async () => {
      if (!(await askToSendAlerts())) throw new Refusal('receiversNeedConsent');
      await askVerified('addReceiver', result.output);
      onClose();
    });
  }

  return (
    <Dialog title={t('receiversAdd')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Select
          name="type"
          label={t('receiversKind')}
          value={draft.type}
          options={[
            { value: 'ntfy', label: t('receiversNtfy') },
            { value: 'webhook', label: t('receiversWebhook') },
          ]}
          onChange={(type) => change({ type })}
        />
        <Field
          label={t('receiversAddress')}
          hint={t(isNtfy ? 'receiversNtfyHint' : 'receiversWebhookHint')}
          {...textField('url', isNtfy ? 'receiversBadTopic' : 'receiversBadAddress')}
        />
        <Field label={t('receiversToken')} {...textField('token', 'receiversBadToken')} />
        {!isNtfy && <Field label={t('receiversSecret')} {...textField('secret', 'receiversBadSecret')} />}
        <Switch
          name="unusualRhythm"
          label={t('receiversRhythm')}
          hint={t('receiversRhythmHint')}
          checked={draft.unusualRhythm}
          onChange={(unusualRhythm) => change({ unusualRhythm })}
        />
        <ErrorNotice error={action.error} />
        <div class="row end">
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button kind="primary" type="submit" busy={action.busy}>
            {t('add')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

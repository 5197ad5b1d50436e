import { useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/text';
import { Refusal } from '../../messaging/request';
import { RestoreBackup } from '../actions/restore-backup';
import { Card } from '../shared/card';
import { download } from '../shared/download';
import { Field } from '../shared/field';
import { FormDialog } from '../shared/form-dialog';
import { formatUnit, isoDay } from '../shared/format';
import { Item } from '../shared/item';
import { Managed } from '../shared/managed';
import { Notice } from '../shared/notice';
import { PAGES } from '../shared/paths';
import { askVerified } from '../unlock/ask-verified';
import { type SectionProps, SettingAmount } from './setting-controls';

async function backUp(fields: FormData): Promise<void> {
  const password = fields.get('backupPassword') as string;
  if (password !== fields.get('backupRepeat')) throw new Refusal('errorPasswordsDiffer');
  const { file } = await askVerified('backUp', { password });
  download(`stillyou-backup-${isoDay(Date.now())}.json`, file, 'application/json');
}

export function Data({ settings }: SectionProps) {
  const { allowExport, organisation, minimumPasswordLength } = settings.values;
  const [outcome, setOutcome] = useState<TextKey>();

  return (
    <Card
      title={t('sectionData')}
      description={<a href={`${PAGES.insights}#stored`}>{t('seeWhatIsStored')}</a>}
    >
      {outcome && <Notice tone="good">{t(outcome)}</Notice>}
      <div class="list">
        <SettingAmount
          settings={settings}
          name="retentionDays"
          label="retention"
          hint="retentionHint"
          amounts={[1, 7, 30, 90, 180, 365]}
          format={(days) => formatUnit(days, 'day')}
        />
        <Item label={t('backupLabel')} hint={t('backupHint')}>
          {!allowExport && <Managed organisation={organisation} />}
          <FormDialog
            label={t('backUp')}
            title={t('backUp')}
            opener={{ disabled: !allowExport, 'data-action': 'back-up' }}
            onSubmit={(fields) => backUp(fields).then(() => setOutcome('backupSaved'))}
          >
            <p class="muted">{t('backupDetail')}</p>
            <Field
              label={t('backupPassword')}
              hint={t('backupPasswordShort', minimumPasswordLength)}
              name="backupPassword"
              type="password"
              autocomplete="off"
              required
            />
            <Field
              label={t('passwordRepeat')}
              name="backupRepeat"
              type="password"
              autocomplete="off"
              required
            />
          </FormDialog>
        </Item>
        <Item label={t('restoreLabel')} hint={t('restoreHint')}>
          <RestoreBackup onRestored={() => setOutcome('backupRestored')} />
        </Item>
        <Item label={t('withdrawLabel')} hint={t('withdrawHint')}>
          <FormDialog
            label={t('eraseEverything')}
            title={t('withdrawTitle')}
            opener={{ kind: 'danger', 'data-action': 'withdraw' }}
            destructive
            onSubmit={() => askVerified('withdrawConsent').then(() => location.assign(PAGES.welcome))}
          >
            <p>{t('withdrawDetail')}</p>
            {settings.values.receivers.length > 0 && <p>{t('withdrawReported')}</p>}
          </FormDialog>
        </Item>
      </div>
    </Card>
  );
}

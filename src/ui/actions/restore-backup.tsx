import { MAX_BACKUP_BYTES } from '../../backup/file';
import { t } from '../../i18n/text';
import { Refusal } from '../../messaging/request';
import { Field } from '../shared/field';
import { FormDialog } from '../shared/form-dialog';
import { askVerified } from '../unlock/ask-verified';

async function restore(fields: FormData): Promise<void> {
  const file = fields.get('backup') as File;
  // Before reading it, since a file picked by mistake could fill the memory.
  if (file.size > MAX_BACKUP_BYTES) throw new Refusal('backupOversized', MAX_BACKUP_BYTES / 1e6);
  await askVerified('restore', { file: await file.text(), password: fields.get('backupPassword') as string });
}

export const RestoreBackup = ({ kind, onRestored }: { kind?: 'quiet'; onRestored(): void }) => (
  <FormDialog
    label={t('restore')}
    title={t('restore')}
    opener={{ kind, 'data-action': 'restore' }}
    onSubmit={(fields) => restore(fields).then(onRestored)}
  >
    <p class="muted">{t('restoreDetail')}</p>
    <Field label={t('backupFile')} name="backup" type="file" required />
    <Field label={t('backupPassword')} name="backupPassword" type="password" autocomplete="off" required />
  </FormDialog>
);

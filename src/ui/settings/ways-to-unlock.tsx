import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { Card } from '../shared/card';
import { formatDateTime } from '../shared/format';
import { Item } from '../shared/item';
import { Loaded } from '../shared/loaded';
import { Managed } from '../shared/managed';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { useLive } from '../shared/use-live';
import { AddPasskey } from '../unlock/add-passkey';
import { askVerified } from '../unlock/ask-verified';
import { CompanySetup } from '../unlock/company-setup';
import { type Setup, type Task, UnlockTaskDialog } from './unlock-task-dialog';

function Ways({ setup }: { setup: Setup }) {
  const [task, setTask] = useState<Task>();
  const { run, error } = useAction();

  const opener = (next: Task, label: string) => (
    <Button
      data-action={next}
      onClick={() => run(() => askVerified('confirmIdentity').then(() => setTask(next)))}
    >
      {label}
    </Button>
  );
  const passwordHint = setup.allowed.includes('password') ? 'passwordSaved' : 'passwordLastResort';
  const managed = <Managed organisation={setup.organisation} />;

  return (
    <>
      <ErrorNotice error={error} />
      <div class="list">
        <Item label={t('passwordLabel')} hint={t(setup.hasPassword ? passwordHint : 'errorNoPassword')}>
          {setup.hasPassword
            ? opener('change-password', t('passwordChange'))
            : opener('set-up', t('passwordSet'))}
        </Item>
        {setup.hasPassword && (
          <>
            <Item
              label={t('recoveryLabel')}
              hint={t(setup.hasRecoveryCode ? 'recoveryReplaces' : 'recoveryNone')}
            >
              {setup.allowed.includes('recovery-code')
                ? opener('new-recovery-code', t('recoveryNew'))
                : managed}
            </Item>
            <Item label={t('phraseTitle')} hint={t('phraseExplanation')}>
              {setup.hasPhrase ? (
                <Button
                  data-action="remove-phrase"
                  onClick={() => run(() => askVerified('setPhrase', { samples: null }))}
                >
                  {t('phraseTurnOff')}
                </Button>
              ) : (
                opener('enrol-phrase', t('phraseTurnOn'))
              )}
            </Item>
            <Item label={t('passkeysLabel')} hint={t('passkeyExplanation')}>
              <div class="stack tight">{setup.allowed.includes('passkey') ? <AddPasskey /> : managed}</div>
            </Item>
            {setup.passkeys.map(({ id, createdAt }, index) => (
              <Item
                key={id}
                label={t('passkeyName', index + 1)}
                hint={t('passkeyDate', formatDateTime(createdAt))}
              >
                <Button
                  data-action="remove-passkey"
                  onClick={() => run(() => askVerified('removePasskey', { id }))}
                >
                  {t('remove')}
                </Button>
              </Item>
            ))}
            <CompanySetup />
          </>
        )}
      </div>
      {task && <UnlockTaskDialog task={task} setup={setup} onEnd={() => setTask(undefined)} />}
    </>
  );
}

export const WaysToUnlock = () => (
  <Card title={t('unlockSettingsTitle')} description={t('unlockSettingsDescription')}>
    <Loaded live={useLive('unlockSetup')}>{(setup) => <Ways setup={setup} />}</Loaded>
  </Card>
);

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { Card } from '../shared/card';
import { Dialog } from '../shared/dialog';
import { Managed } from '../shared/managed';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { useLive } from '../shared/use-live';
import { AddPasskey } from '../unlock/add-passkey';
import { askVerified } from '../unlock/ask-verified';
import { CompanySetup } from '../unlock/company-setup';
import { NewPassword } from '../unlock/new-password';
import { RenewRecoveryCode } from '../unlock/renew-recovery-code';
import { UnlockSetup } from '../unlock/unlock-setup';
import { PhraseEnrolment } from './phrase-enrolment';

const Row = ({ label, hint, children }: { label: string; hint: string; children: ComponentChildren }) => (
  <div class="control-row">
    <div class="grow">
      <div class="label">{label}</div>
      <div class="hint">{hint}</div>
    </div>
    {children}
  </div>
);

type Task = 'set-up' | 'change-password' | 'new-recovery-code' | 'enrol-phrase';

export function UnlockSettings() {
  const { value: setup, error: readError } = useLive('unlockSetup');
  const [task, setTask] = useState<Task>();
  const { run, error } = useAction();
  if (!setup) return <ErrorNotice error={readError} />;

  const end = () => setTask(undefined);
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
    <Card title={t('unlockSettingsTitle')} description={t('unlockSettingsDescription')}>
      <ErrorNotice error={error} />
      <div class="list">
        <Row label={t('passwordLabel')} hint={t(setup.hasPassword ? passwordHint : 'errorNoPassword')}>
          {setup.hasPassword
            ? opener('change-password', t('passwordChange'))
            : opener('set-up', t('passwordSet'))}
        </Row>
        {setup.hasPassword && (
          <>
            <Row
              label={t('recoveryLabel')}
              hint={t(setup.hasRecoveryCode ? 'recoveryReplaces' : 'recoveryNone')}
            >
              {setup.allowed.includes('recovery-code')
                ? opener('new-recovery-code', t('recoveryNew'))
                : managed}
            </Row>
            <Row label={t('phraseTitle')} hint={t('phraseExplanation')}>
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
            </Row>
            <Row label={t('passkeysLabel')} hint={t('passkeyExplanation')}>
              <div class="stack tight">{setup.allowed.includes('passkey') ? <AddPasskey /> : managed}</div>
            </Row>
            {setup.passkeys.map(({ id, createdAt }, index) => (
              <Row
                key={id}
                label={t('passkeyName', index + 1)}
                hint={t('passkeyDate', new Date(createdAt).toLocaleString())}
              >
                <Button
                  data-action="remove-passkey"
                  onClick={() => run(() => askVerified('removePasskey', { id }))}
                >
                  {t('remove')}
                </Button>
              </Row>
            ))}
            <CompanySetup />
          </>
        )}
      </div>
      {task === 'set-up' && (
        <Dialog title={t('passwordSet')} onClose={end}>
          <UnlockSetup onDone={end} />
        </Dialog>
      )}
      {task === 'change-password' && (
        <Dialog title={t('passwordChange')} onClose={end}>
          <NewPassword
            minimumLength={setup.minimumPasswordLength}
            submitLabel={t('save')}
            save={(password) => askVerified('setPassword', { password }).then(end)}
          />
          <Button onClick={end}>{t('cancel')}</Button>
        </Dialog>
      )}
      {task === 'enrol-phrase' && (
        <Dialog title={t('phraseTitle')} onClose={end}>
          <PhraseEnrolment onDone={end} />
          <Button onClick={end}>{t('cancel')}</Button>
        </Dialog>
      )}
      {task === 'new-recovery-code' && (
        <Dialog title={t('recoveryLabel')} onClose={end}>
          <RenewRecoveryCode onDone={end} />
        </Dialog>
      )}
    </Card>
  );
}

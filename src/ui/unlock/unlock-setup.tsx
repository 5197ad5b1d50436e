import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import type { AnswerTo } from '../shared/ask';
import { Button } from '../shared/button';
import { Loaded } from '../shared/loaded';
import { Notice } from '../shared/notice';
import { useLive } from '../shared/use-live';
import { AddPasskey } from './add-passkey';
import { askVerified } from './ask-verified';
import { CompanySetup } from './company-setup';
import { NewPassword } from './new-password';
import { RenewRecoveryCode } from './renew-recovery-code';

function Steps({ setup, onDone }: { setup: AnswerTo<'unlockSetup'>; onDone(): void }) {
  const [saved, setSaved] = useState(false);

  if (!saved) {
    return (
      <NewPassword
        minimumLength={setup.minimumPasswordLength}
        submitLabel={t('passwordSet')}
        save={(password) => askVerified('setPassword', { password }).then(() => setSaved(true))}
      />
    );
  }

  const extras = (
    <>
      <CompanySetup />
      {setup.allowed.includes('passkey') && (
        <>
          <p class="muted">{t('passkeyExplanation')}</p>
          {setup.passkeys.length > 0 ? <Notice tone="good">{t('passkeyAdded')}</Notice> : <AddPasskey />}
        </>
      )}
    </>
  );
  if (setup.allowed.includes('recovery-code'))
    return <RenewRecoveryCode onDone={onDone}>{extras}</RenewRecoveryCode>;
  return (
    <div class="stack">
      <Notice tone="good">{t('passwordSaved')}</Notice>
      {extras}
      <Button kind="primary" data-action="finish-unlock-setup" onClick={onDone}>
        {t('continue')}
      </Button>
    </div>
  );
}

/** Onboarding: a password, then the recovery code and whatever else is allowed. */
export const UnlockSetup = ({ onDone }: { onDone(): void }) => (
  <Loaded live={useLive('unlockSetup')}>{(setup) => <Steps setup={setup} onDone={onDone} />}</Loaded>
);

import { t } from '../../i18n/text';
import type { AnswerTo } from '../shared/ask';
import { Button } from '../shared/button';
import { Dialog } from '../shared/dialog';
import { askVerified } from '../unlock/ask-verified';
import { NewPassword } from '../unlock/new-password';
import { RenewRecoveryCode } from '../unlock/renew-recovery-code';
import { UnlockSetup } from '../unlock/unlock-setup';
import { PhraseEnrolment } from './phrase-enrolment';

export type Setup = AnswerTo<'unlockSetup'>;

export type Task = 'set-up' | 'change-password' | 'new-recovery-code' | 'enrol-phrase';

export function UnlockTaskDialog({ task, setup, onEnd }: { task: Task; setup: Setup; onEnd(): void }) {
  const cancel = <Button onClick={onEnd}>{t('cancel')}</Button>;
  switch (task) {
    case 'set-up':
      return (
        <Dialog title={t('passwordSet')} onClose={onEnd}>
          <UnlockSetup onDone={onEnd} />
        </Dialog>
      );
    case 'change-password':
      return (
        <Dialog title={t('passwordChange')} onClose={onEnd}>
          <NewPassword
            minimumLength={setup.minimumPasswordLength}
            submitLabel={t('save')}
            save={(password) => askVerified('setPassword', { password }).then(onEnd)}
          />
          {cancel}
        </Dialog>
      );
    case 'enrol-phrase':
      return (
        <Dialog title={t('phraseTitle')} onClose={onEnd}>
          <PhraseEnrolment onDone={onEnd} />
          {cancel}
        </Dialog>
      );
    case 'new-recovery-code':
      return (
        <Dialog title={t('recoveryLabel')} onClose={onEnd}>
          <RenewRecoveryCode onDone={onEnd} />
        </Dialog>
      );
  }
}

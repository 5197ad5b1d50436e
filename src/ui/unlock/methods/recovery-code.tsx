import { useState } from 'preact/hooks';
import { t } from '../../../i18n/text';
import { ask } from '../../shared/ask';
import { Field } from '../../shared/field';
import { NewPassword } from '../new-password';
import type { MethodProps } from './props';

export function RecoveryCodeUnlock({ state, onProved }: MethodProps) {
  const [code, setCode] = useState('');
  return (
    <NewPassword
      minimumLength={state.minimumPasswordLength}
      submitLabel={t('recoverySubmit')}
      save={(newPassword) => ask('unlockWithRecoveryCode', { code, newPassword }).then(onProved)}
    >
      <Field
        name="code"
        label={t('recoveryLabel')}
        hint={t('recoveryHint')}
        autocomplete="off"
        spellcheck={false}
        required
        value={code}
        onValue={setCode}
      />
    </NewPassword>
  );
}

import { useState } from 'preact/hooks';
import { t } from '../../../i18n/text';
import { ask } from '../../shared/ask';
import { ErrorNotice } from '../../shared/notice';
import { useLive } from '../../shared/use-live';
import { NewPassword } from '../new-password';
import type { MethodProps } from './props';

export function HelpDeskUnlock({ state, onProved }: MethodProps) {
  const { value: challenge, error } = useLive('helpDeskChallenge');
  const [response, setResponse] = useState('');
  if (!challenge) return <ErrorNotice error={error} />;
  return (
    <NewPassword
      minimumLength={state.minimumPasswordLength}
      submitLabel={t('helpDeskUnlock')}
      save={(newPassword) => ask('unlockWithHelpDesk', { response, newPassword }).then(onProved)}
    >
      <p>{t('helpDeskChallenge')}</p>
      <p class="recovery-code" translate={false} data-challenge>
        {challenge}
      </p>
      {state.helpContact && <p class="hint">{state.helpContact}</p>}
      {/* Several lines, so that someone who copies it by hand can check all of it. */}
      <label class="field">
        <span class="label">{t('helpDeskResponse')}</span>
        <textarea
          class="input"
          name="response"
          rows={5}
          autocomplete="off"
          spellcheck={false}
          required
          value={response}
          onInput={(event) => setResponse(event.currentTarget.value)}
        />
        <span class="hint">{t('helpDeskResponseHint')}</span>
      </label>
    </NewPassword>
  );
}

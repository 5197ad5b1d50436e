import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/text';
import { ask } from '../../shared/ask';
import { Button } from '../../shared/button';
import { Form } from '../../shared/form';
import { ErrorNotice, Notice } from '../../shared/notice';
import { useAction } from '../../shared/use-action';
import { PasswordFields } from '../password-fields';
import { PhraseField } from '../phrase-field';
import type { MethodProps } from './props';

/** Shown only: the worker keeps the real count, and says when it is over. */
function Countdown({ milliseconds }: { milliseconds: number }) {
  const [seconds, setSeconds] = useState(Math.ceil(milliseconds / 1000));
  useEffect(() => {
    const end = performance.now() + milliseconds;
    const timer = setInterval(
      () => setSeconds(Math.max(1, Math.round((end - performance.now()) / 1000))),
      1000,
    );
    return () => clearInterval(timer);
  }, [milliseconds]);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <Notice tone="warning" icon="clock">
      <span role="timer">{t('passwordWait', clock)}</span>
    </Notice>
  );
}

export function PasswordUnlock({ state, onProved }: MethodProps) {
  const [password, setPassword] = useState('');
  const [phrase, setPhrase] = useState<number[]>();
  const [attempts, setAttempts] = useState(0);
  const { run, busy, error } = useAction();
  const hint = state.mayBeMidSentence && !password && attempts === 0 && t('passwordClickFirst');
  const waiting = state.waitMs > 0;

  async function submit(typedPhrase?: number[]): Promise<void> {
    if (busy || waiting) return;
    if (await run(() => ask('unlockWithPassword', { password, phrase: typedPhrase }))) return onProved();
    setPassword('');
    setAttempts(attempts + 1);
  }

  return (
    <Form onSubmit={() => submit(phrase)}>
      <PasswordFields
        fields={[
          { name: 'password', label: t('passwordLabel'), hint, value: password, onValue: setPassword },
        ]}
        // The rest of an interrupted sentence must land nowhere, or it would count as a wrong password.
        takesFocus={!state.mayBeMidSentence}
      >
        {state.needsPhrase && <PhraseField key={attempts} onTyped={setPhrase} />}
      </PasswordFields>
      <ErrorNotice error={error} />
      {waiting && <Countdown milliseconds={state.waitMs} />}
      <Button type="submit" kind="primary" busy={busy || waiting}>
        {t(state.locked ? 'unlockButton' : 'confirmButton')}
      </Button>
      {state.needsPhrase && password && (
        <Button kind="quiet" data-action="skip-phrase" onClick={() => submit()}>
          {t('phraseSkip')}
        </Button>
      )}
    </Form>
  );
}

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { Refusal } from '../../messaging/request';
import { Button } from '../shared/button';
import { Form } from '../shared/form';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { PasswordFields } from './password-fields';
import { passwordStrength } from './password-strength';

const STRENGTHS = {
  weak: { tone: 'danger', label: 'strengthWeak' },
  fair: { tone: 'warning', label: 'strengthFair' },
  strong: { tone: 'good', label: 'strengthStrong' },
} as const;

function StrengthHint({ password, minimumLength }: { password: string; minimumLength: number }) {
  const { tone, label } = STRENGTHS[passwordStrength(password)];
  return (
    <span aria-live="polite">
      {[...password].length >= minimumLength && (
        <span class="tag" data-tone={tone}>
          {t(label)}
        </span>
      )}{' '}
      {t('passwordAdvice', minimumLength)}
    </span>
  );
}

interface NewPasswordProps {
  minimumLength: number;
  submitLabel: string;
  save(password: string): Promise<unknown>;
  /** Fields that go above the password. */
  children?: ComponentChildren;
}

export function NewPassword({ minimumLength, submitLabel, save, children }: NewPasswordProps) {
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const { run, busy, error } = useAction();

  const hint = <StrengthHint password={password} minimumLength={minimumLength} />;

  function submit(): Promise<unknown> {
    if (password !== repeated) throw new Refusal('errorPasswordsDiffer');
    return save(password);
  }

  return (
    <Form onSubmit={() => busy || run(submit)}>
      {children}
      <PasswordFields
        fields={[
          { name: 'password', label: t('passwordNew'), hint, value: password, onValue: setPassword },
          { name: 'confirm', label: t('passwordRepeat'), value: repeated, onValue: setRepeated },
        ]}
      />
      <ErrorNotice error={error} />
      <Button type="submit" kind="primary" busy={busy}>
        {submitLabel}
      </Button>
    </Form>
  );
}

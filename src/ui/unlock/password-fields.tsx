import './unlock.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { Field } from '../shared/field';
import { takeFocus } from '../shared/take-focus';

interface PasswordFieldsProps {
  fields: {
    name: string;
    label: string;
    hint?: ComponentChildren;
    value: string;
    onValue(value: string): void;
  }[];
  takesFocus?: boolean;
  /** Fields that follow. */
  children?: ComponentChildren;
}

/** One button reveals them all. It comes last, so that Tab goes from one field straight to the next. */
export function PasswordFields({ fields, takesFocus, children }: PasswordFieldsProps) {
  const [revealed, setRevealed] = useState(false);
  return (
    <div class="password-fields stack">
      {fields.map((field, index) => (
        <Field
          key={field.name}
          ref={takesFocus && index === 0 ? takeFocus : undefined}
          {...field}
          {...(revealed ? { type: 'text' } : { type: 'password' })}
          // A password that the browser saved would be filled in for a stranger too.
          autocomplete="off"
          spellcheck={false}
          maxLength={1024}
          required
        />
      ))}
      {children}
      <Button kind="quiet" onClick={() => setRevealed(!revealed)}>
        {t(revealed ? 'passwordHide' : 'passwordShow')}
      </Button>
    </div>
  );
}

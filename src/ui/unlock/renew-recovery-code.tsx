import './unlock.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';

interface RenewProps {
  onDone(): void;
  /** Goes above the button that ends the step. */
  children?: ComponentChildren;
}

/**
 * Makes a new recovery code and shows it, for the only time. The user must have just proved who they are.
 * It must stay mounted through a lock: each mounting replaces the code that they may have written down.
 */
export function RenewRecoveryCode({ onDone, children }: RenewProps) {
  const [code, setCode] = useState<string>();
  const { run, error } = useAction();
  useEffect(() => void run(async () => setCode(await ask('newRecoveryCode'))), []);
  if (!code && !error) return null;
  return (
    <div class="stack">
      <ErrorNotice error={error} />
      {code && (
        <>
          <p>{t('recoveryExplanation')}</p>
          <p class="recovery-code" translate={false}>
            {code}
          </p>
          <p class="hint">{t('recoveryKeepElsewhere')}</p>
        </>
      )}
      {children}
      <Button kind="primary" data-action="finish-unlock-setup" onClick={onDone}>
        {t(code ? 'recoverySaved' : 'continue')}
      </Button>
    </div>
  );
}

import { useEffect } from 'preact/hooks';
import { t } from '../../../i18n/text';
import { ask } from '../../shared/ask';
import { Button } from '../../shared/button';
import { ErrorNotice } from '../../shared/notice';
import { useAction } from '../../shared/use-action';
import { signWithPasskey } from '../webauthn';
import type { MethodProps } from './props';

export function PasskeyUnlock({ state, onProved }: MethodProps) {
  const { run, busy, error } = useAction();

  async function prove(): Promise<void> {
    if (await run(async () => ask('unlockWithPasskey', await signWithPasskey()))) onProved();
  }

  // Where the password is offered first, this is shown only because it was chosen.
  useEffect(() => {
    if (state.methods.includes('password')) void prove();
  }, []);

  return (
    <>
      <ErrorNotice error={error} />
      <Button kind="primary" icon="key" data-action="use-passkey" busy={busy} onClick={prove}>
        {t('usePasskey')}
      </Button>
    </>
  );
}

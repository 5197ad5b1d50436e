import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from './ask-verified';
import { createPasskey } from './webauthn';

async function addPasskey(): Promise<void> {
  // Confirming comes first: doing it afterwards, with a passkey, would use up the new one's challenge.
  await askVerified('confirmIdentity');
  await askVerified('addPasskey', await createPasskey());
}

export function AddPasskey() {
  const { run, busy, error } = useAction();
  return (
    <>
      <ErrorNotice error={error} />
      <div class="row">
        <Button icon="key" data-action="add-passkey" busy={busy} onClick={() => run(addPasskey)}>
          {t('passkeyAdd')}
        </Button>
      </div>
    </>
  );
}

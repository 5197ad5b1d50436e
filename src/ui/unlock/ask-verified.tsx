import { render } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../i18n/text';
import { Refusal } from '../../messaging/request';
import { type AnswerTo, ask, type RequestType } from '../shared/ask';
import { Button } from '../shared/button';
import { Dialog } from '../shared/dialog';
import { ErrorNotice } from '../shared/notice';
import { CONFIRM_PATH } from '../shared/paths';
import { useLive } from '../shared/use-live';
import { Prove } from './prove';
import { RenewRecoveryCode } from './renew-recovery-code';

const isPopup = (): boolean => browser.extension.getViews({ type: 'popup' }).includes(window);

/** The popup closes when another window opens, as one does for a passkey or a sign-in. */
async function confirmInTab(): Promise<void> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  await browser.tabs.create({ url: CONFIRM_PATH, openerTabId: tab?.id });
}

function ConfirmDialog({ onEnd }: { onEnd(confirmed: boolean): void }) {
  const { value: state, error } = useLive('lockState');
  const [recovered, setRecovered] = useState(false);
  return (
    <Dialog title={t('confirmTitle')} onClose={() => onEnd(recovered)}>
      <ErrorNotice error={error} />
      {recovered ? (
        <div hidden={state?.locked}>
          <RenewRecoveryCode onDone={() => onEnd(true)} />
        </div>
      ) : (
        <>
          <p class="muted">{t('confirmWhy')}</p>
          {state && (
            <Prove
              state={state}
              onProved={(name) => (name === 'recovery-code' ? setRecovered(true) : onEnd(true))}
              onOtherMethod={isPopup() ? confirmInTab : undefined}
            />
          )}
          <Button onClick={() => onEnd(false)}>{t('cancel')}</Button>
        </>
      )}
    </Dialog>
  );
}

let openDialog: Promise<boolean> | undefined;

function confirmIdentity(): Promise<boolean> {
  openDialog ??= new Promise((resolve) => {
    const host = document.body.appendChild(document.createElement('div'));
    function end(confirmed: boolean): void {
      render(null, host);
      host.remove();
      openDialog = undefined;
      resolve(confirmed);
    }
    render(<ConfirmDialog onEnd={end} />, host);
  });
  return openDialog;
}

/** Like `ask`, but if the worker wants proof, asks the user for it and tries again. Rejects if they decline. */
export async function askVerified<Type extends RequestType>(
  ...request: Parameters<typeof ask<Type>>
): Promise<AnswerTo<Type>> {
  try {
    return await ask<Type>(...request);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'errorVerify' && (await confirmIdentity()))) throw error;
    return ask<Type>(...request);
  }
}

import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { Brand } from '../shared/brand';
import { Emblem } from '../shared/icon';
import { ErrorNotice } from '../shared/notice';
import { CONFIRM_PATH } from '../shared/paths';
import { useLive } from '../shared/use-live';
import type { LockState } from '../unlock/methods/props';
import { Prove } from '../unlock/prove';
import { RenewRecoveryCode } from '../unlock/renew-recovery-code';
import { AfterUnlock } from './after-unlock';
import { LeaveButton } from './leave-button';
import { LostAccess } from './lost-access';

const isConfirming = location.href.endsWith(CONFIRM_PATH);

function Heading({ open, title, text }: { open: boolean; title: string; text?: string }) {
  return (
    <div class="stack tight">
      <span class="lock-emblem">
        <Emblem name={open ? 'unlock' : 'lock'} tone={open ? 'good' : 'neutral'} />
      </span>
      <h1>{title}</h1>
      {text && <p class="muted">{text}</p>}
    </div>
  );
}

function Step({ state }: { state: LockState }) {
  const [step, setStep] = useState<'proving' | 'renewing-code' | 'proved'>('proving');
  useEffect(() => {
    if (state.locked) setStep('proving');
  }, [state.locked]);

  // The answer to a proof can come after the news that the lock is open, so `Prove` reports even then.
  const prove = (
    <Prove
      state={state}
      onProved={(name) => setStep(name === 'recovery-code' ? 'renewing-code' : 'proved')}
    />
  );

  if (state.locked) {
    return (
      <>
        <Heading open={false} title={t('lockHeading')} text={t('lockReassurance')} />
        {prove}
        <LostAccess state={state} />
      </>
    );
  }
  if (step === 'renewing-code') {
    return (
      <>
        <Heading open title={t('recoveryPasswordSet')} />
        <RenewRecoveryCode onDone={() => setStep('proved')} />
      </>
    );
  }
  if (!isConfirming) {
    return (
      <>
        <Heading open title={t('lockOpenHeading')} />
        <AfterUnlock />
      </>
    );
  }
  const proved = step === 'proved';
  return (
    <>
      <Heading
        open={proved}
        title={t(proved ? 'confirmDone' : 'confirmTitle')}
        text={t(proved ? 'confirmGoBack' : 'confirmWhy')}
      />
      {proved ? <LeaveButton /> : prove}
    </>
  );
}

export function LockPage() {
  const { value: state, error } = useLive('lockState');
  return (
    <main class="centred stack loose">
      <Brand />
      <div class="card stack" data-locked={state?.locked.toString()}>
        <ErrorNotice error={error} />
        {state && <Step state={state} />}
      </div>
    </main>
  );
}

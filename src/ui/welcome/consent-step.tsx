import { useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/text';
import { Button } from '../shared/button';
import { CompanyNotice } from '../shared/company-notice';
import { Icon, type IconName, type Tone } from '../shared/icon';
import { ErrorNotice, Notice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';
import { UnlockSetup } from '../unlock/unlock-setup';
import { Step } from './steps';
import type { SetUp } from './use-set-up';

const Facts = ({
  title,
  icon,
  tone,
  facts,
}: {
  title: TextKey;
  icon: IconName;
  tone: Tone;
  facts: TextKey[];
}) => (
  <section class="facts stack tight" data-tone={tone}>
    <h2>{t(title)}</h2>
    <ul class="stack tight">
      {facts.map((fact) => (
        <li key={fact}>
          <Icon name={icon} />
          {t(fact)}
        </li>
      ))}
    </ul>
  </section>
);

/** Policy may lock an idle browser in place of watching it, and that needs a way back in. */
function IdleLockSetup({ canUnlock }: { canUnlock: boolean }) {
  // A password is enough to unlock, but the recovery code that follows it must still be shown.
  const [done, setDone] = useState(canUnlock);
  return done ? null : <UnlockSetup onDone={() => setDone(true)} />;
}

export function ConsentStep({ setUp: { settings, consent, canUnlock } }: { setUp: SetUp }) {
  const declined = consent === 'declined';
  const { run, busy, error } = useAction();
  return (
    <Step name="consent" title={t('consentTitle')} lead={t('consentLead')}>
      {declined && <Notice title={t('declinedTitle')}>{t('declinedDetail')}</Notice>}
      <div class="columns">
        <Facts
          title="records"
          icon="check"
          tone="good"
          facts={['recordsTiming', 'recordsProfile', 'recordsHistory']}
        />
        <Facts
          title="neverRecords"
          icon="cross"
          tone="neutral"
          facts={['neverText', 'neverSecrets', 'neverSites']}
        />
      </div>
      <div class="stack tight small-print">
        <p>{t('consentKeys')}</p>
        <p>{t(settings.managed ? 'consentDataManaged' : 'consentData')}</p>
      </div>
      {settings.managed && <CompanyNotice values={settings.values} />}
      {declined && settings.values.idleLockWithoutConsentMinutes > 0 && (
        <IdleLockSetup canUnlock={canUnlock} />
      )}
      <ErrorNotice error={error} />
      <div class="row">
        <Button
          kind="primary"
          data-action="consent"
          busy={busy}
          onClick={() => run(() => askVerified('giveConsent'))}
        >
          {t('agree')}
        </Button>
        <Button
          data-action="decline"
          busy={busy || declined}
          onClick={() => run(() => askVerified('withdrawConsent'))}
        >
          {t('decline')}
        </Button>
      </div>
    </Step>
  );
}

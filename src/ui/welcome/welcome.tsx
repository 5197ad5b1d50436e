import { useState } from 'preact/hooks';
import { FIRST_PERSON } from '../../engine/monitor/types';
import { t } from '../../i18n/text';
import { Brand } from '../shared/brand';
import { Loaded } from '../shared/loaded';
import { PAGES } from '../shared/paths';
import { UnlockSetup } from '../unlock/unlock-setup';
import { ConsentStep } from './consent-step';
import { EnrolmentStep } from './enrolment-step';
import { ReadyStep } from './ready-step';
import { ResponseStep } from './response-step';
import { Step, type StepName, Stepper } from './steps';
import { type SetUp, useSetUp } from './use-set-up';

/** Set when the page was opened only to learn this person's typing. */
const onlyPerson = new URLSearchParams(location.search).get('person');

/** Someone who left half-way carries on from what is still missing. */
function firstStep({ canUnlock, people }: SetUp): StepName {
  if (!canUnlock) return 'unlock';
  return onlyPerson || people.every(({ progress }) => progress < 1) ? 'enrolment' : 'ready';
}

function StepsAfterConsent({ setUp }: { setUp: SetUp }) {
  const [step, setStep] = useState(firstStep(setUp));
  const afterEnrolment = () =>
    onlyPerson ? location.assign(`${PAGES.settings}#people`) : setStep('response');

  return (
    <>
      {!onlyPerson && <Stepper current={step} />}
      {step === 'unlock' && (
        <Step name="unlock" title={t('unlockStepTitle')} lead={t('unlockStepLead')}>
          <UnlockSetup onDone={() => setStep('enrolment')} />
        </Step>
      )}
      {step === 'enrolment' && (
        <EnrolmentStep people={setUp.people} personId={onlyPerson ?? FIRST_PERSON} onDone={afterEnrolment} />
      )}
      {step === 'response' && <ResponseStep settings={setUp.settings} onDone={() => setStep('ready')} />}
      {step === 'ready' && <ReadyStep setUp={setUp} onEnrol={() => setStep('enrolment')} />}
    </>
  );
}

export const Welcome = () => (
  <div class="welcome stack loose">
    <header>
      <Brand />
    </header>
    <main class="stack loose">
      <Loaded live={useSetUp()}>
        {(setUp) =>
          setUp.consent === 'given' ? (
            <StepsAfterConsent setUp={setUp} />
          ) : (
            <>
              <Stepper current="consent" />
              <ConsentStep setUp={setUp} />
            </>
          )
        }
      </Loaded>
    </main>
  </div>
);

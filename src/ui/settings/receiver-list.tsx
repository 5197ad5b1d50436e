import { useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/text';
import { askToSendAlerts } from '../../reporting/alerts/data-consent';
import type { Problem } from '../../reporting/receivers/post';
import { type AnswerTo, ask } from '../shared/ask';
import { Button } from '../shared/button';
import { formatDateTime } from '../shared/format';
import { ErrorNotice, Notice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

type Receiver = AnswerTo<'receivers'>['all'][number];

const TYPES: Record<Receiver['type'], TextKey> = {
  ntfy: 'receiversNtfy',
  webhook: 'receiversWebhook',
  otlp: 'receiversOtlp',
  'splunk-hec': 'receiversSplunk',
};

const PROBLEMS: Record<Problem['kind'], TextKey> = {
  unreachable: 'receiversUnreachable',
  unavailable: 'receiversUnavailable',
  throttled: 'receiversThrottled',
  refused: 'receiversRefused',
  error: 'receiversError',
  'no-consent': 'receiversNoConsent',
};

function explain({ kind, status }: Problem): string {
  // Browsers hide the status of a redirect that is not followed.
  if (status === 0) return t('receiversRedirected');
  return t(status === 401 || status === 403 ? 'receiversDenied' : PROBLEMS[kind], status ?? '');
}

function progress({ deliveredAt, waiting, dropped }: Receiver): string {
  const last = deliveredAt && t('receiversLastSent', formatDateTime(deliveredAt));
  return [
    last || t('receiversNothingSent'),
    waiting > 0 && t('receiversWaiting', waiting),
    dropped > 0 && t('receiversDropped', dropped),
  ]
    .filter(Boolean)
    .join(' ');
}

function Row({ receiver }: { receiver: Receiver }) {
  const { key, audience, url } = receiver;
  const action = useAction();
  const [test, setTest] = useState<{ problem: Problem | null; deliveredAt: number | null }>();

  const sendTest = () =>
    action.run(async () => {
      setTest(undefined);
      if (audience === 'personal') await askToSendAlerts();
      setTest({ problem: await ask('testReceiver', key), deliveredAt: receiver.deliveredAt });
    });

  // A later delivery shows that the receiver has recovered since the test.
  const testProblem = test?.deliveredAt === receiver.deliveredAt ? test.problem : null;
  const problem = testProblem ?? receiver.problem;
  return (
    <li class="stack tight">
      <div class="row spread">
        <div class="grow">
          <strong>{t(TYPES[receiver.type])}</strong>{' '}
          {receiver.unusualRhythm && (
            <span class="tag" data-tone="neutral">
              {t('receiversRhythmTag')}
            </span>
          )}
          <p style={{ overflowWrap: 'anywhere' }}>{url}</p>
          <p class="hint">{progress(receiver)}</p>
        </div>
        <Button
          data-action="test-receiver"
          aria-label={t('receiversTestNamed', url)}
          busy={action.busy}
          onClick={sendTest}
        >
          {t('receiversTest')}
        </Button>
        {audience === 'personal' && (
          <Button
            kind="quiet"
            data-action="remove-receiver"
            aria-label={t('removeNamed', url)}
            onClick={() => action.run(() => askVerified('removeReceiver', key))}
          >
            {t('remove')}
          </Button>
        )}
      </div>
      {problem && (
        <Notice tone="warning" title={t(testProblem ? 'receiversTestFailed' : 'receiversFailing')}>
          {explain(problem)}
        </Notice>
      )}
      {!problem && test?.problem === null && <Notice tone="good">{t('receiversTestSent')}</Notice>}
      <ErrorNotice error={action.error} />
    </li>
  );
}

export const ReceiverList = ({ receivers }: { receivers: Receiver[] }) =>
  receivers.length === 0 ? null : (
    <ul class="list">
      {receivers.map((receiver) => (
        <Row key={receiver.key} receiver={receiver} />
      ))}
    </ul>
  );
